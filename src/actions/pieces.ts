// Items as creation and development see and change them: by their stored levels, never those under an Active Effect.
import { fortuneData } from "../models/actors/fortune-actor";
import { sortedItems } from "../models/items/facet";
import { caughtUp, type Advances, type OwnPiece } from "../rules/small-fortune/development";
import { insist } from "./insist";
import { foldedKeys } from "./watch";

export function pieceOf(item: Item.Implementation): OwnPiece {
  const { level, specialties } = item._source.system as Pick<OwnPiece, "level" | "specialties">;
  return { id: item.id ?? "", type: item.type, name: item.name, level, specialties };
}

export const piecesOf = (actor: Actor.Implementation): OwnPiece[] => sortedItems(actor).map(pieceOf);

const itemUpdate = ({ id, type, level, specialties }: OwnPiece) => ({
  _id: id,
  system: { level, ...(type === "skill" && { specialties }) },
});

const MOST_MENDS = 5;

/** Follows a piece from now on, through whatever advances anyone makes on it, takes back or undoes. */
export function track(actor: Actor.Implementation, piece: OwnPiece) {
  const ledgerNow = () => fortuneData(actor)?.ledger ?? {};
  const before = ledgerNow();
  const due = (ledger: Advances) => caughtUp(piece, before, ledger, foldedKeys(actor));
  const isAskew = () => {
    const item = actor.items.get(piece.id);
    return !!item && piece.type !== "trait" && pieceOf(item).level !== due(ledgerNow()).level;
  };
  /**
   * The part of the actor's update that stores the piece, so that a level changes in the same write as its ledger
   * entry. An unlinked token's update cannot change part of an item that it inherits, so there `mend` does it.
   */
  const storing = (next: OwnPiece): Actor.UpdateData =>
    actor.isToken || piece.type === "trait" || !actor.items.has(piece.id) ? {} : { items: [itemUpdate(next)] };
  return {
    storing,
    alongside: (ledger: Advances) => storing(due(ledger)),
    /** A level is stored as a number, so of two writes that cross, the later one overwrites the other's. */
    async mend(): Promise<void> {
      for (let mends = 0; mends < MOST_MENDS && isAskew(); mends++) {
        await insist(() => actor.updateEmbeddedDocuments("Item", [itemUpdate(due(ledgerNow()))]));
      }
    },
  };
}
