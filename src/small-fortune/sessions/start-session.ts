import { plainSigns, readNumber } from "../../common/numbers";
import { requireGM } from "../../foundry/guards";
import { callHook } from "../../foundry/hooks";
import { plural, refuse, t } from "../../foundry/text";
import { summary } from "../../ledger/post";
import { ownData } from "../actors/actor-model";
import { playerCharacters } from "../actors/party";
import { houseRules } from "../campaign/house-rules";
import { allowanceFor, MAX_HOURS } from "../rules/prices";
import { SessionCard } from "./party-card-model";
import { knownEvents, partyCards, readParty, runPartyEvent } from "./party-event";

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
  (Math.max(0, ...playerCharacters().map((actor) => ownData(actor).tally.allowance)) / houseRules().dramaPerHour ||
    USUAL_HOURS);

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

/** Sets Drama for the hours to come, clears eligibility, closes the entries so far and compacts older ones. */
export async function startSession(
  { hours: given, actors: chosen }: SessionOptions = {},
  known = knownEvents(),
): Promise<ChatMessage.Stored | null> {
  requireGM();
  const hours = readHours(given ?? lastHours());
  const actors = readParty(chosen);
  const allowance = allowanceFor(hours, houseRules());
  const content = summary(t("TYPES.ChatMessage.session"), plural("SF.Session.Each", allowance));
  const message = await runPartyEvent({ type: "session", system: { hours }, content }, actors, known, ({ tally }) => ({
    reason: "session",
    allowance,
    refill: true,
    drama: allowance - tally.drama,
  }));
  if (message) callHook("smallFortune.startSession", actors, hours, message);
  return message;
}
