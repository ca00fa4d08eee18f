// Items as creation and development see and change them: by their stored levels, never those under an Active Effect.
import { sortedItems } from "../models/items/facet";
import type { OwnPiece } from "../rules/small-fortune/development";

export function pieceOf(item: Item.Implementation): OwnPiece {
  const { level, specialties } = item._source.system as Pick<OwnPiece, "level" | "specialties">;
  return { id: item.id ?? "", type: item.type, name: item.name, level, specialties };
}

export const piecesOf = (actor: Actor.Implementation): OwnPiece[] => sortedItems(actor).map(pieceOf);
