import { plainSigns, readNumber } from "../../common/numbers";
import { requireGM } from "../../foundry/guards";
import { callHook } from "../../foundry/hooks";
import { notify, plural, refuse, t } from "../../foundry/text";
import { summary } from "../../ledger/post";
import { ownData } from "../actors/actor-model";
import { allCharacters, playerCharacters, withUnlinkedTokens } from "../actors/party";
import { houseRules } from "../campaign/house-rules";
import { allowanceFor, DEFAULT_RULES, MAX_HOURS } from "../rules/prices";
import type { Session } from "../rules/record/entry";
import { keepChronicle, previously } from "./chronicle/page";
import { isPresent, latestSession, nextSessionNumber, sessionEntry, sessionUnderWay } from "./current-session";
import { knownEvents, readParty, runPartyEvent } from "./party-event";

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

/** The hours of the last session. A world from an older release has only the allowance to go by. */
export function lastHours(): number {
  const allowance = Math.max(0, ...playerCharacters().map((actor) => ownData(actor).tally.allowance));
  return latestSession()?.hours ?? (allowance / DEFAULT_RULES.dramaPerHour || USUAL_HOURS);
}

/** Hours as people type them: "3", "2.5", "2,5", "2:30", "2h30" or "3 hours". */
export function readHours(given: unknown): number {
  const text = typeof given === "string" ? plainSigns(given).replace(/(?<=\d) ?(?:h|hrs?|hours?)$/i, "") : "";
  const [, full, minutes] = /^(\d+)(?::| ?h ?)([0-5]\d)$/i.exec(text) ?? [];
  const decimal = text ? text.replace(",", ".").replace(/^\./, "0.") : given;
  const hours = minutes ? Number(full) + Number(minutes) / 60 : readNumber(decimal);
  if (hours > 0 && hours <= MAX_HOURS) return hours;
  return refuse("SF.Session.BadHours", { max: MAX_HOURS, value: String(given).slice(0, 40) });
}

export interface SessionOptions {
  hours?: unknown;
  actors?: unknown;
}

/** The session under way, if these actors would start over in it; null if none of them has begun. */
export function restartedSession(actors: readonly Actor.Implementation[]): Session | null {
  const session = sessionUnderWay();
  return session && actors.some((actor) => isPresent(actor, session)) ? session : null;
}

export const begunWarning = ({ began }: Session): string =>
  t("SF.Session.Begun", { time: new Intl.DateTimeFormat(game.i18n.lang, { timeStyle: "short" }).format(began) });

/**
 * Sets Drama for the hours to come, clears eligibility, closes the entries so far and compacts older ones. For
 * latecomers alone it continues the session under way; otherwise it ends the last session's chronicle.
 */
export async function startSession(
  { hours: given, actors: chosen = allCharacters() }: SessionOptions = {},
  known = knownEvents(),
): Promise<ChatMessage.Stored | null> {
  requireGM();
  const hours = readHours(given ?? lastHours());
  const actors = withUnlinkedTokens(readParty(chosen));
  const allowance = allowanceFor(hours, houseRules());
  const joined = restartedSession(actors) ? null : sessionUnderWay();
  const session = joined ?? { number: nextSessionNumber(), hours, allowance, began: Date.now() };
  // Written before the start, since the chronicle tells only of what is still open.
  if (!joined) await keepChronicle();
  const system = { hours, allowance, previously: joined ? [] : previously() };
  const content = summary(t("TYPES.ChatMessage.session"), plural("SF.Session.Each", allowance));
  const message = await runPartyEvent({ type: "session", system, content }, actors, known, (data) =>
    sessionEntry(data, session, allowance),
  );
  if (message) callHook("smallFortune.startSession", actors, hours, message);
  return message;
}

/** For macros, which cannot be asked first: a second start goes through, with a warning. */
export async function startSessionWithWarning(options: SessionOptions = {}): Promise<ChatMessage.Stored | null> {
  requireGM();
  const restarted = restartedSession(readParty(options.actors ?? allCharacters()));
  const message = await startSession(options);
  if (message && restarted) notify(`${begunWarning(restarted)} ${t("SF.Session.Restarted")}`, "warn");
  return message;
}
