import { signed } from "../../common/numbers";
import { requireGM } from "../../foundry/guards";
import { callHook } from "../../foundry/hooks";
import { parseInteger, plural, t } from "../../foundry/text";
import { summary } from "../../ledger/post";
import type { FortuneActorData } from "../actors/actor-model";
import { woundEdit } from "../damage/wounds";
import { MINOR } from "../rules/damage";
import { looksSignificant } from "../rules/development/growth";
import { MAX_POINTS, type Draft } from "../rules/record/entry";
import { knownEvents, readParty, runPartyEvent } from "./party-event";

declare module "../../foundry/hooks" {
  interface FortuneHooks {
    "smallFortune.downtime": (actors: Actor.Implementation[], message: ChatMessage.Implementation) => void;
  }
}

export const readPoints = (given: unknown): number => parseInteger(given, "SF.Term.development.name", 0, MAX_POINTS);

/** What a Downtime could do for an actor as things stand. */
export function downtimeProposal({ parent, tally, wounds }: FortuneActorData) {
  const held = (item: string) => parent.items.has(item) && !tally.lost.has(item);
  return {
    uses: [...tally.spent].reduce((total, [item, count]) => total + (held(item) ? count : 0), 0),
    drama: Math.max(0, tally.allowance - tally.drama),
    wounds: wounds.filter(({ level }) => level <= MINOR),
    evidence: [...tally.evidence.values()].filter(({ item }) => held(item)),
  };
}

/** Where the GM departs from the proposal for one actor. `ticks` is by "uses", "drama", a wound's id or an item's id. */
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
    woundEdits: rest.wounds.filter(({ id }) => ticked(id)).map(({ id }) => woundEdit(id, { level: 0 })),
    ruling: { eligible: rest.evidence.filter((proof) => ticked(proof.item, looksSignificant(proof))), prices: [] },
  };
}

export interface DowntimeOptions {
  developmentPoints?: unknown;
  /** Characters get all of it; NPCs only recharge. */
  actors?: unknown;
}

/** Downtime for many actors, in one write beside the card. `judgments` is by actor uuid. */
export async function takeDowntime(
  { developmentPoints = 0, actors: chosen }: DowntimeOptions = {},
  judgments: ReadonlyMap<string, DowntimeChoices> = new Map(),
  known = knownEvents(),
): Promise<ChatMessage.Stored | null> {
  requireGM();
  const development = readPoints(developmentPoints);
  const actors = readParty(chosen);
  const content = summary(
    t("TYPES.ChatMessage.downtime"),
    development && plural("SF.Count.development", development, { count: signed(development) }),
  );
  const message = await runPartyEvent({ type: "downtime", system: { development }, content }, actors, known, (data) =>
    entryFor(data, development, judgments.get(data.parent.uuid)),
  );
  if (message) callHook("smallFortune.downtime", actors, message);
  return message;
}
