// The actors, laid out on the table so that they and the chat log are in view together.
import { ApplicationV2 } from "../../stand-in/ui/application.js";
import { byName, entryRow, redrawOnListChange } from "../../stand-in/ui/directories.js";
import { h } from "../../stand-in/ui/dom.js";
import { Drawn } from "../../stand-in/ui/sidebar-tab.js";

class Cast extends Drawn(ApplicationV2) {
  static DEFAULT_OPTIONS = {
    id: "cast",
    tag: "section",
    classes: ["core-ui"],
    window: { frame: false, positioned: false },
  };

  async _renderHTML() {
    const partyFirst = (a, b) => b.hasPlayerOwner - a.hasPlayerOwner || byName(a, b);
    const actors = game.actors.filter((actor) => actor.visible).toSorted(partyFirst);
    const hint = actors.length
      ? "Click anyone to open their sheet."
      : "No actors yet. The GM creates them in the sidebar's Actors tab, or imports them from Compendium Packs.";
    return [
      h("h2", {}, "Cast"),
      h("p", { class: "core-hint" }, hint),
      h(
        "ul",
        { class: "core-scroll" },
        actors.map((actor) => entryRow(actor)),
      ),
    ];
  }
}

export async function showCast() {
  document.getElementById("board").before(h("template", { id: "cast" }));
  const cast = await new Cast().render({ force: true });
  cast.element.setAttribute("aria-label", "Cast");
  redrawOnListChange(cast, "Actor");
}
