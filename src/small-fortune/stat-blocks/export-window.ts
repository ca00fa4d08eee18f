import { notify, t } from "../../foundry/text";
import type { View } from "../../ui/view";
import { showWindow, watchActor, type FortuneWindow } from "../../ui/window";
import { exportCharacter } from "./character-text";

const view: View<FortuneWindow<Actor.Implementation>> = {
  template: "small-fortune/stat-blocks/export-window",
  context: ({ held }) => ({ text: exportCharacter(held) }),

  actions: {
    async copy({ held }) {
      await game.clipboard.copyPlainText(exportCharacter(held));
      notify(t("SF.Export.Copied"));
    },
    save: ({ held }) => foundry.utils.saveDataToFile(exportCharacter(held), "text/plain", `${held.name}.txt`),
  },
};

export const openExport = (actor: Actor.Implementation, opener: object): Promise<unknown> =>
  showWindow({
    title: t("SF.Export.Title", { name: actor.name }),
    icon: "fa-solid fa-file-export",
    width: 560,
    view,
    state: actor,
    watch: watchActor(actor),
    opener,
  });
