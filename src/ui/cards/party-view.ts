import { counted } from "../../host/text";
import type { PartyCard } from "../../models/cards/party";
import type { Change } from "../../rules/small-fortune/tally";
import { effectsOf } from "../change-view";
import { undoView } from "./steps";

/** Who took part and what each got. One actor's part can be undone from its history, apart from the rest. */
export function partyView(card: PartyCard) {
  const members = card.members.flatMap(({ uuid, name, secret }) => {
    const entry = card.answer<Change>(uuid);
    if (!entry || (secret && !game.user.isGM)) return [];
    const healed = entry.mends.length ? [{ text: counted("SF.Downtime.Cleared", entry.mends.length) }] : [];
    // Eligibility is for the character's own sheet: it can rest on a roll that the others did not see.
    const effects = [...effectsOf({ ...entry, ruling: null, recharge: entry.recharge && secret }), ...healed];
    return [{ name, effects, undone: card.isUndone(uuid) }];
  });
  const undo = undoView(card);
  return { members, undo: { ...undo, undone: undo.undone && !undo.may && members.every(({ undone }) => undone) } };
}
