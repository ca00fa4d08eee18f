import { t } from "../../foundry/text";
import { mayPost, postItem } from "../../ui/cards/post-item";
import { optionsOf } from "../../ui/options";
import { documentActions, documentContext } from "../../ui/sheets/document";
import type { FortuneItemSheet } from "../../ui/sheets/sheets";
import type { View } from "../../ui/view";
import { TRACKS } from "../rules/damage";
import { STUFF_MODES } from "../rules/rolls/plan";
import { baseLevel, detailsOf } from "./details";
import { specialtyNote } from "./item-lists";

export const itemView: View<FortuneItemSheet> = {
  template: "small-fortune/items/item-sheet",

  async context(sheet) {
    const { item } = sheet;
    const { level, specialties, mode, track } = detailsOf(item);
    return {
      ...(await documentContext(sheet)),
      kind: item.type,
      limited: item.limited,
      hint: t(`SF.Term.${item.type}.hint`),
      hasLevel: level !== undefined,
      specialties: specialties?.join(", "),
      specialtyNote: specialties && specialtyNote(baseLevel(item), specialties),
      modes: optionsOf(STUFF_MODES, "SF.Mode", mode),
      tracks: optionsOf(["none", ...TRACKS], "SF.Track", track),
      mayPost: mayPost(item),
    };
  },

  actions: { ...documentActions, post: ({ item }) => postItem(item) },
};
