import { comparable } from "../common/words";
import { refTo } from "../foundry/actors";
import { audienceFor, gmIds, ownersOf, readVisibility } from "../foundry/audience";
import { refuse, shortText, t } from "../foundry/text";
import { isHidden } from "../foundry/token-face";
import { ledgerModelOf } from "../ledger/ledger-model";
import { summary } from "../ledger/post";
import { nextSeq } from "../ledger/rules/entries";
import { NEEDS, type Need } from "./rules/group";

export const readNeed = (given: unknown): Need =>
  NEEDS.find((need) => need === comparable(String(given))) ??
  refuse("SF.Refusal.Need", { value: String(given).slice(0, 40) });

export interface Side {
  actor: Actor.Implementation;
  difficulty?: number;
}

/** What every request's card has, to be spread into `postCard` with the game's own type and fields. */
export function requestCardData(
  sides: readonly Side[],
  given: { note?: unknown; visibility?: unknown; need?: unknown },
) {
  if (!sides.length) refuse("SF.Refusal.NobodyAsked");
  const asked = [...new Map(sides.map((side) => [side.actor.uuid, side])).values()].map(({ actor, difficulty }) => ({
    ...refTo(actor),
    difficulty,
    hidden: isHidden(actor),
    seq: nextSeq(ledgerModelOf(actor)?.ledger ?? {}),
  }));
  const note = shortText(given.note ?? "");
  const visibility = readVisibility(given.visibility ?? "public");
  const names = asked.filter(({ hidden }) => !hidden).map(({ name }) => name);
  const whisper = [...new Set([...gmIds(), ...sides.flatMap(({ actor }) => ownersOf(actor).whisper)])];
  return {
    content: summary(t("TYPES.ChatMessage.request"), note, names.join(", ")),
    audience: visibility === "public" && names.length ? audienceFor(visibility) : { whisper, blind: false },
    system: { asked, note, visibility, need: readNeed(given.need ?? "") },
  };
}
