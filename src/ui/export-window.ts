import { notify, t } from "../foundry/text";
import { handlers, part } from "./application";
import type { Actions } from "./view";
import { FortuneWindow, watchActor } from "./window";

type TextOf = (actor: Actor.Implementation) => string;

const actions: Actions<ExportWindow> = {
  async copy({ actor, textOf }) {
    await game.clipboard.copyPlainText(textOf(actor));
    notify(t("SF.Export.Copied"));
  },
  save: ({ actor, textOf }) => foundry.utils.saveDataToFile(textOf(actor), "text/plain", `${actor.name}.txt`),
};

class ExportWindow extends FortuneWindow {
  static override DEFAULT_OPTIONS = {
    window: { icon: "fa-solid fa-file-export" },
    position: { width: 560 },
    actions: handlers(actions),
  };

  static override PARTS = { form: part("ui/export-window") };

  constructor(
    readonly actor: Actor.Implementation,
    readonly textOf: TextOf,
  ) {
    super();
  }

  override get title(): string {
    return t("SF.Export.Title", { name: this.actor.name });
  }

  protected override get watched() {
    return watchActor(this.actor);
  }

  protected override async _prepareContext() {
    return { text: this.textOf(this.actor) };
  }
}

/** Shows an actor as text, to copy or save. */
export const openExport = (actor: Actor.Implementation, textOf: TextOf, opener: object): Promise<unknown> =>
  new ExportWindow(actor, textOf).open(opener);
