import { deletion } from "../host/generation";
import { announce } from "../host/hooks";
import { refuse } from "../host/text";
import { fortuneData } from "../models/actors/fortune-actor";
import { SessionCard } from "../models/cards/party";
import { isUndone, type Entry } from "../rules/ledger";
import { readNumber } from "../rules/numbers";
import { allowanceFor, DRAMA_PER_HOUR, MAX_HOURS, openingOf } from "../rules/small-fortune/fold";
import { stamp } from "./commit";
import { ownData, requireGM } from "./guards";
import { insist } from "./insist";
import { playerCharacters } from "./party";
import { holdEvent, knownEvents, partyCards, readParty } from "./party-event";
import { keepReceipts } from "./receipts";
import { updateActors, type ActorUpdate } from "./update-actors";
import { foldedKeys, watching } from "./watch";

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
  const opening = stamp(data, { reason: "opening" });
  // Of two that cross, the one that has folded more must be the later, whatever the clocks say.
  const seq = opening.seq + Object.keys(folded).length;
  const entries = (ledger: typeof folded) => {
    const balance = openingOf(ledger);
    const session = { reason: "session", seq: seq + 1, allowance, drama: allowance - balance.drama };
    return { [openingKey]: { ...opening, ...balance, seq }, [key]: { ...opening, ...session } };
  };
  const update: ActorUpdate = [actor, { system: { ledger: { ...deletion(Object.keys(folded)), ...entries(folded) } } }];

  /** What was folded, as it stood when the fold arrived: an entry may just have been corrected, withdrawn or undone. */
  let actual = folded;
  function see(): void {
    const { ledger } = fortuneData(actor) ?? data;
    if (openingKey in ledger || foldedKeys(actor).some((other) => other in folded && !(other in ledger))) return;
    const undoes = (other: string, entry: Entry) =>
      entry.reason === "undo" && Object.keys(folded).some((old) => isUndone({ [other]: entry }, old));
    actual = Object.fromEntries(Object.entries(ledger).filter(([one, entry]) => one in folded || undoes(one, entry)));
  }
  const refold = (): ActorUpdate[] =>
    JSON.stringify(actual) === JSON.stringify(folded) ? [] : [[actor, { system: { ledger: entries(actual) } }]];
  const receipts = () => ({ ...Object.fromEntries(Object.keys(folded).map((old) => [old, undefined])), ...actual });
  return { update, see, refold, receipts };
}

async function foldAll(actors: Actor.Implementation[], key: string, allowance: number): Promise<void> {
  // What is folded must be what the cards keep, so both are read in the same instant.
  const folds = new Map(actors.map((actor) => [actor, fold(actor, key, allowance)]));
  await watching(
    actors,
    (_ledger, actor) => folds.get(actor)?.see(),
    async () => {
      await keepReceipts(actors);
      await updateActors([...folds.values()].map(({ update }) => update));
    },
  );
  await Promise.all([
    insist(() =>
      updateActors(
        [...folds.values()].flatMap(({ refold }) => refold()),
        { diff: false },
      ),
    ),
    // A card can arrive a moment after its entry, and a withdrawn answer must open its step again.
    insist(() => keepReceipts(actors, (actor) => folds.get(actor)?.receipts() ?? {})),
  ]);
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
  const message = await holdEvent({ type: "session", system: { hours }, actors, known }, (key) =>
    foldAll(actors, key, allowanceFor(hours)),
  );
  if (message) announce("smallFortune.startSession", actors, hours, message);
  return message;
}
