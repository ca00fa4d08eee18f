import { deletion } from "../host/generation";
import { announce } from "../host/hooks";
import { refuse } from "../host/text";
import { SessionCard } from "../models/cards/party";
import { isUndone, undoKey } from "../rules/ledger";
import { readNumber } from "../rules/numbers";
import { allowanceFor, DRAMA_PER_HOUR, MAX_HOURS, openingOf } from "../rules/small-fortune/fold";
import { stamp } from "./commit";
import { ownData, requireGM } from "./guards";
import { playerCharacters } from "./party";
import { holdEvent, knownEvents, partyCards, readParty } from "./party-event";
import { keepReceipts } from "./receipts";
import { updateActors, type ActorUpdate } from "./update-actors";

declare module "../host/hooks" {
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

/** Hours as people type them: "3", "2.5", "2,5" or "2:30". */
export function readHours(given: unknown): number {
  const text = typeof given === "string" ? given.normalize("NFKC").trim() : "";
  const [, full, minutes] = /^(\d+):([0-5]\d)$/.exec(text) ?? [];
  const decimal = text ? text.replace(",", ".").replace(/^\./, "0.") : given;
  const hours = minutes ? Number(full) + Number(minutes) / 60 : readNumber(decimal);
  if (hours > 0 && hours <= MAX_HOURS) return hours;
  return refuse("SF.Session.BadHours", { max: MAX_HOURS, value: String(given).slice(0, 40) });
}

/** Replaces an actor's ledger with an opening balance and the session's own entry, which can be undone. */
function fold(actor: Actor.Implementation, key: string, allowance: number) {
  const data = ownData(actor);
  const folded = { ...data.ledger };
  const openingKey = foundry.utils.randomID();
  const opening = stamp(data, { reason: "opening", ...openingOf(folded) });
  const session = { ...stamp(data, { reason: "session", allowance }), seq: opening.seq + 1 };
  const entries = (ledger: typeof folded) => {
    const balance = openingOf(ledger);
    return { [openingKey]: { ...opening, ...balance }, [key]: { ...session, drama: allowance - balance.drama } };
  };
  const update: ActorUpdate = [actor, { system: { ledger: { ...deletion(Object.keys(folded)), ...entries(folded) } } }];

  /** An undo that was stored just ahead of the fold has lost its target, so the balance is worked out again with it. */
  function refold(): ActorUpdate[] {
    const arrived = Object.entries(ownData(actor).ledger).filter(([other]) => !(other in folded));
    const undos = Object.fromEntries(arrived.filter(([, { reason }]) => reason === "undo"));
    if (!Object.keys(folded).some((old) => isUndone(undos, old) && !(undoKey(old) in folded))) return [];
    return [[actor, { system: { ledger: entries({ ...folded, ...undos }) } }]];
  }
  return { update, refold };
}

export interface SessionOptions {
  hours?: unknown;
  actors?: unknown;
}

/** Sets Drama for the hours to come, clears eligibility and folds the old ledger entries. */
export async function startSession(
  { hours: given, actors: chosen }: SessionOptions = {},
  known = knownEvents(),
): Promise<ChatMessage.Stored | null> {
  requireGM();
  const hours = readHours(given ?? lastHours());
  const actors = readParty(chosen).map(({ parent }) => parent);
  const message = await holdEvent({ type: "session", system: { hours }, actors, known }, async (key) => {
    // What is folded must be what the cards keep, so both are read in the same instant.
    const folds = actors.map((actor) => fold(actor, key, allowanceFor(hours)));
    await keepReceipts(actors);
    await updateActors(folds.map(({ update }) => update));
    await updateActors(folds.flatMap(({ refold }) => refold()));
  });
  if (message) announce("smallFortune.startSession", actors, hours, message);
  return message;
}
