import { notify, t } from "../../foundry/text";
import { handlers, part } from "../../ui/application";
import type { Actions } from "../../ui/view";
import { FortuneWindow, watchActor } from "../../ui/window";
import { exportCharacter } from "./character-text";

const actions: Actions<ExportWindow> = {
  async copy({ actor }) {
    await game.clipboard.copyPlainText(exportCharacter(actor));
    notify(t("SF.Export.Copied"));
  },
  save: ({ actor }) => foundry.utils.saveDataToFile(exportCharacter(actor), "text/plain", `${actor.name}.txt`),
};

class ExportWindow extends FortuneWindow {
  static override DEFAULT_OPTIONS = {
    window: { icon: "fa-solid fa-file-export" },
    position: { width: 560 },
    actions: handlers(actions),
  };

  static override PARTS = { form: part("small-fortune/stat-blocks/export-window") };

  constructor(readonly actor: Actor.Implementation) {
    super();
  }

  override get title(): string {
    return t("SF.Export.Title", { name: this.actor.name });
  }

  protected override get watched() {
    return watchActor(this.actor);
  }

  protected override async _prepareContext() {
    return { text: exportCharacter(this.actor) };
  }
}

export const openExport = (actor: Actor.Implementation, opener: object): Promise<unknown> =>
  new ExportWindow(actor).open(opener);
