// Items as creation and development see and change them: by their stored levels, never those under an Active Effect.
import { sortedItems } from "../models/items/facet";
import type { OwnPiece } from "../rules/small-fortune/development";
import { isLost } from "./guards";

export function pieceOf(item: Item.Implementation): OwnPiece {
  const { level, specialties } = item._source.system as Pick<OwnPiece, "level" | "specialties">;
  return { id: item.id ?? "", type: item.type, name: item.name, level, specialties };
}

/** Without what is lost or traded in. */
export const piecesOf = (actor: Actor.Implementation): OwnPiece[] =>
  sortedItems(actor)
    .filter((item) => !isLost(item))
    .map(pieceOf);
