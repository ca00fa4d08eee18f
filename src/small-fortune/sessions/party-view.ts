import { plural } from "../../foundry/text";
import { undoView } from "../../ledger/undo-view";
import { pointEffects } from "../actors/entry-view";
import type { FortuneEntry } from "../rules/record/entry";
import type { PartyCard } from "./party-card-model";

/** Who took part and what each got. One actor's part can be undone from its history, apart from the rest. */
export function partyView(card: PartyCard) {
  const members = card.members
    .filter(({ secret }) => game.user.isGM || !secret)
    .map((member) => {
      // Cards from older releases store no amounts.
      const entry = card.entry<FortuneEntry>(member.uuid);
      const cleared = entry?.woundEdits.length ?? member.cleared;
      const healed = cleared ? [{ text: plural("SF.Downtime.Cleared", cleared) }] : [];
      return {
        name: member.name,
        effects: [...pointEffects(entry ?? member), ...healed],
        undone: card.isUndone(member.uuid),
      };
    });
  const undo = undoView(card);
  return { members, undo: { ...undo, undone: undo.undone && !undo.may && members.every(({ undone }) => undone) } };
}
