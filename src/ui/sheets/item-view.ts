import { mayPost, postItem } from "../../actions/post-item";
import { t } from "../../host/text";
import { baseLevel, detailsOf } from "../../models/items/facet";
import { TRACKS } from "../../rules/small-fortune/damage";
import { STUFF_MODES } from "../../rules/small-fortune/plan";
import { optionsOf } from "../options";
import type { View } from "../view";
import { documentActions, documentContext } from "./document";
import { specialtyNote } from "./items";
import type { FortuneItemSheet } from "./sheets";

export const view: View<FortuneItemSheet> = {
  template: "sheets/item",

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
