import { part } from "../../ui/application";
import { SmallFortuneSheet } from "./actor-sheet";

export class ObjectSheet extends SmallFortuneSheet {
  static override DEFAULT_OPTIONS = {
    window: { contentClasses: ["sf-object"] },
    position: { width: 560, height: 440 },
  };

  static override PARTS = {
    header: part("small-fortune/actors/object-header"),
    strips: part("small-fortune/actors/object-strips"),
    body: part("small-fortune/actors/object-body"),
    footer: part("ui/sheet-foot"),
  };
}
