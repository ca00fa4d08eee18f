import { plural } from "../../foundry/text";
import { undoView } from "../../ledger/undo-view";
import { effectsOf } from "../actors/entry-view";
import type { FortuneEntry } from "../rules/record/entry";
import type { PartyCard } from "./party-card-model";

/** Who took part and what each got. One actor's part can be undone from its history, apart from the rest. */
export function partyView(card: PartyCard) {
  const members = card.members.flatMap(({ uuid, name, secret }) => {
    const entry = card.entry<FortuneEntry>(uuid);
    if (!entry || (secret && !game.user.isGM)) return [];
    const healed = entry.woundEdits.length ? [{ text: plural("SF.Downtime.Cleared", entry.woundEdits.length) }] : [];
    // Eligibility is for the character's own sheet: it can rest on a roll that the others did not see.
    const effects = [...effectsOf({ ...entry, ruling: null, recharge: entry.recharge && secret }), ...healed];
    return [{ name, effects, undone: card.isUndone(uuid) }];
  });

  const undo = undoView(card);
  return {
    members,

    undo: { ...undo, undone: undo.undone && !undo.may && members.every(({ undone }) => undone) },
  };
}
