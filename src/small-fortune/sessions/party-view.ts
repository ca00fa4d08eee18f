import { plural, t } from "../../foundry/text";
import { undoView } from "../../ledger/undo-view";
import { effectsOf } from "../actors/entry-view";
import type { Change } from "../rules/tally";
import type { PartyCard } from "./party-card-model";

/** Who took part and what each got. One actor's part can be undone from its history, apart from the rest. */
export function partyView(card: PartyCard) {
  const members = card.members.flatMap(({ uuid, name, secret }) => {
    const entry = card.answer<Change>(uuid);
    if (!entry || (secret && !game.user.isGM)) return [];
    const healed = entry.mends.length ? [{ text: plural("SF.Downtime.Cleared", entry.mends.length) }] : [];
    // Eligibility is for the character's own sheet: it can rest on a roll that the others did not see.
    const effects = [...effectsOf({ ...entry, ruling: null, recharge: entry.recharge && secret }), ...healed];
    return [{ name, effects, undone: card.isUndone(uuid) }];
  });
  // A card is posted a moment ahead of its entries, so nobody is missed until someone has theirs.
  const left = card.members.filter(({ uuid, secret }) => card.isOpen(uuid) && (!secret || game.user.isGM));
  const names = left.map(({ name }) => name).join(", ");
  const missed = members.length > 0 && names && t("SF.Party.Missed", { names });
  const undo = undoView(card);
  return {
    members,
    missed,
    undo: { ...undo, undone: undo.undone && !undo.may && members.every(({ undone }) => undone) },
  };
}
