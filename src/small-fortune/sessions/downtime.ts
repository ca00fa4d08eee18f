import { signed } from "../../common/numbers";
import { requireGM } from "../../foundry/guards";
import { callHook } from "../../foundry/hooks";
import { parseInteger, plural, t } from "../../foundry/text";
import { summary } from "../../ledger/post";
import { activeEntries } from "../../ledger/rules/entries";
import { ownData, type FortuneActorData } from "../actors/actor-model";
import { allCharacters, partyActors, withUnlinkedTokens } from "../actors/party";
import { houseRules } from "../campaign/house-rules";
import { woundEdit } from "../damage/wounds";
import { evidenceToJudge, storedEvidence } from "../development/evidence-view";
import { COMPLETE, MINOR } from "../rules/damage";
import { MAX_POINTS, type Draft } from "../rules/record/entry";
import { keepChronicle } from "./chronicle/page";
import { knownEvents, readParty, runPartyEvent } from "./party-event";

declare module "../../foundry/hooks" {
  interface FortuneHooks {
    "smallFortune.downtime": (actors: Actor.Implementation[], message: ChatMessage.Implementation) => void;
  }
}

export const readPoints = (given: unknown): number => parseInteger(given, "SF.Term.development.name", 0, MAX_POINTS);

/** The Development Points that most characters got at the last Downtime. */
export function lastPoints(): number {
  const entries = allCharacters().flatMap((actor) => activeEntries(ownData(actor).ledger));
  const downtimes = entries.filter(({ reason }) => reason === "downtime").sort((a, b) => a.time - b.time);
  const shares = downtimes.filter(({ key }) => key === downtimes.at(-1)?.key).map(({ development }) => development);
  const count = (points: number) => shares.filter((share) => share === points).length;
  return shares.toSorted((a, b) => count(b) - count(a))[0] ?? houseRules().developmentPrices.level;
}

/** What a Downtime could do for an actor now. */
export function downtimeProposal(data: FortuneActorData) {
  const { parent, tally, wounds } = data;
  const isHeld = (item: string) => parent.items.has(item) && !tally.lost.has(item);
  return {
    uses: [...tally.spent].reduce((total, [item, count]) => total + (isHeld(item) ? count : 0), 0),
    drama: Math.max(0, tally.allowance - tally.drama),
    wounds: wounds.filter(({ level }) => level < COMPLETE).map((wound) => ({ ...wound, clears: wound.level <= MINOR })),
    evidence: [...evidenceToJudge(data).values()].filter(({ item }) => isHeld(item)),
  };
}

/** Where the GM departs from the proposal for one actor. `ticks` is by "in" (it takes part), "uses", "drama", a wound's id or an item's id. */
export interface DowntimeChoices {
  ticks?: ReadonlyMap<string, boolean>;
  points?: number;
}

function entryFor(
  data: FortuneActorData,
  points: number,
  { ticks, points: share = points }: DowntimeChoices = {},
): Draft<"downtime"> {
  const rest = downtimeProposal(data);
  const ticked = (what: string, usual = true) => ticks?.get(what) ?? usual;
  if (data.parent.type !== "character") return { reason: "downtime", recharge: true };
  return {
    reason: "downtime",
    recharge: ticked("uses"),
    refill: ticked("drama"),
    drama: ticked("drama") ? rest.drama : 0,
    development: share,
    woundEdits: rest.wounds.filter(({ id, clears }) => ticked(id, clears)).map(({ id }) => woundEdit(id, { level: 0 })),
    ruling: {
      eligible: rest.evidence.filter(({ item, significant }) => ticked(item, significant)).map(storedEvidence),
      prices: [],
    },
  };
}

export interface DowntimeOptions {
  developmentPoints?: unknown;
  /** Characters get all of it; other actors only recharge. */
  actors?: unknown;
}

/** Downtime for many actors, in one write beside the card. `choices` is by actor uuid. */
export async function takeDowntime(
  { developmentPoints = 0, actors: chosen = partyActors() }: DowntimeOptions = {},
  choices: ReadonlyMap<string, DowntimeChoices> = new Map(),
  known = knownEvents(),
): Promise<ChatMessage.Stored | null> {
  requireGM();
  const development = readPoints(developmentPoints);
  const actors = withUnlinkedTokens(readParty(chosen)).filter(
    ({ uuid }) => choices.get(uuid)?.ticks?.get("in") ?? true,
  );
  const content = summary(
    t("TYPES.ChatMessage.downtime"),
    development && plural("SF.Count.development", development, { count: signed(development) }),
  );
  const message = await runPartyEvent({ type: "downtime", system: { development }, content }, actors, known, (data) =>
    entryFor(data, development, choices.get(data.parent.uuid)),
  );
  if (!message) return null;
  callHook("smallFortune.downtime", actors, message);
  await keepChronicle();
  return message;
}
