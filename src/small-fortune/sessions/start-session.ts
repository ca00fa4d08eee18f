import { plainSigns, readNumber } from "../../common/numbers";
import { requireGM } from "../../foundry/guards";
import { callHook } from "../../foundry/hooks";
import { refuse } from "../../foundry/text";
import { noteErrand, type Errands } from "../../ledger/errands";
import { ownData, type FortuneActorData } from "../actors/actor-model";
import { playerCharacters } from "../actors/party";
import { allowanceFor, DRAMA_PER_HOUR, MAX_HOURS } from "../rules/prices";
import { planFolds } from "./compact";
import { SessionCard } from "./party-card-model";
import { finishEvent, knownEvents, partyCards, readParty, runPartyEvent } from "./party-event";

declare module "../../ledger/errands" {
  interface Errands {
    session: { id: string; hours: number };
  }
}

declare module "../../foundry/hooks" {
  interface FortuneHooks {
    "smallFortune.startSession": (
      actors: Actor.Implementation[],
      hours: number,
      message: ChatMessage.Implementation,
    ) => void;
  }
}

const USUAL_HOURS = 3;

/** The hours of the last session: from its card or, if the chat has been cleared, from the party's allowance. */
export const lastHours = (): number =>
  partyCards(SessionCard).at(-1)?.hours ??
  (Math.max(0, ...playerCharacters().map((actor) => ownData(actor).tally.allowance)) / DRAMA_PER_HOUR || USUAL_HOURS);

/** Hours as people type them: "3", "2.5", "2,5", "2:30", "2h30" or "3 hours". */
export function readHours(given: unknown): number {
  const text = typeof given === "string" ? plainSigns(given).replace(/(?<=\d) ?(?:h|hrs?|hours?)$/i, "") : "";
  const [, full, minutes] = /^(\d+)(?::| ?h ?)([0-5]\d)$/i.exec(text) ?? [];
  const decimal = text ? text.replace(",", ".").replace(/^\./, "0.") : given;
  const hours = minutes ? Number(full) + Number(minutes) / 60 : readNumber(decimal);
  if (hours > 0 && hours <= MAX_HOURS) return hours;
  return refuse("SF.Session.BadHours", { max: MAX_HOURS, value: String(given).slice(0, 40) });
}

/** The session's own entry, which can be undone. It closes every entry before it. */
function entriesFor({ tally }: FortuneActorData, key: string, hours: number) {
  const allowance = allowanceFor(hours);
  return { [key]: { reason: "session", allowance, drama: allowance - tally.drama } };
}

export const finishSession = ({ id, hours }: Errands["session"]): Promise<void> =>
  finishEvent(id, (data, key) => ({ entries: entriesFor(data, key, hours) }));

export interface SessionOptions {
  hours?: unknown;
  actors?: unknown;
}

/** Sets Drama for the hours to come, clears eligibility, closes the cards so far and folds older entries. */
export async function startSession(
  { hours: given, actors: chosen }: SessionOptions = {},
  known = knownEvents(),
): Promise<ChatMessage.Stored | null> {
  requireGM();
  const hours = readHours(given ?? lastHours());
  const actors = readParty(chosen).map(({ parent }) => parent);
  const folds = planFolds(actors);
  const note = (id: string) => noteErrand("session", { id, hours });
  const event = { type: "session", system: { hours }, actors, known, note, prepare: folds.keepReceipts } as const;
  const message = await runPartyEvent(event, (data, key) => ({
    entries: entriesFor(data, key, hours),
    stored: folds.take(data.parent),
  }));
  if (message) callHook("smallFortune.startSession", actors, hours, message);
  return message;
}
