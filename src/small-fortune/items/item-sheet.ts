import { t } from "../../foundry/text";
import { handlers, part, type AppOptions, type RenderOptions } from "../../ui/application";
import { optionsOf } from "../../ui/options";
import { ItemSheetBase } from "../../ui/sheets/item-sheet";
import { setLevel } from "../development/develop";
import { TRACKS } from "../rules/damage";
import { STUFF_MODES } from "../rules/rolls/plan";
import { baseLevel, detailsOf } from "./details";
import { specialtyNote } from "./item-lists";

export class SmallFortuneItemSheet extends ItemSheetBase {
  static override DEFAULT_OPTIONS: AppOptions = {
    actions: handlers<ItemSheetBase>({ setLevel: ({ item }, { value }) => setLevel(item, value) }),
  };

  static override PARTS = { header: part("ui/item-head"), body: part("small-fortune/items/item-sheet") };

  protected override async _prepareContext(options: RenderOptions) {
    const { item } = this;
    const { level, specialties, mode, track } = detailsOf(item);
    return {
      ...(await super._prepareContext(options)),
      kind: item.type,
      term: item.type,
      hint: t(`SF.Term.${item.type}.hint`),
      hasLevel: level !== undefined,
      specialties: specialties?.join(", "),
      specialtyNote: specialties && specialtyNote(baseLevel(item), specialties),
      modes: optionsOf(STUFF_MODES, "SF.Mode", mode),
      tracks: optionsOf(["none", ...TRACKS], "SF.Track", track),
    };
  }
}
