import { requireGM } from "../../foundry/guards";
import { callHook } from "../../foundry/hooks";
import { parseInteger } from "../../foundry/text";
import type { Draft } from "../../ledger/append";
import { noteErrand, type Errands } from "../../ledger/errands";
import type { FortuneActorData } from "../actors/actor-model";
import { woundEdit } from "../damage/wounds";
import { MINOR } from "../rules/damage";
import { looksSignificant } from "../rules/development/growth";
import { MAX_POINTS, type Change } from "../rules/tally";
import { finishEvent, knownEvents, readParty, runPartyEvent } from "./party-event";

declare module "../../foundry/hooks" {
  interface FortuneHooks {
    "smallFortune.downtime": (actors: Actor.Implementation[], message: ChatMessage.Implementation) => void;
  }
}

declare module "../../ledger/errands" {
  interface Errands {
    /** `judged` is the GM's judgments, by actor uuid, as JSON can hold them. */
    downtime: {
      id: string;
      development: number;
      judged: Record<string, { ticks: [string, boolean][]; points?: number }>;
    };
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

function entryFor(data: FortuneActorData, points: number, { ticks, points: share = points }: DowntimeChoices = {}) {
  const rest = downtimeProposal(data);
  const ticked = (what: string, usual = true) => ticks?.get(what) ?? usual;
  if (data.parent.type !== "character") return { reason: "downtime", recharge: true };
  return {
    reason: "downtime",
    recharge: ticked("uses"),
    drama: ticked("drama") ? rest.drama : 0,
    development: share,
    mends: rest.wounds.filter(({ id }) => ticked(id)).map(({ id }) => woundEdit(id, { level: 0 })),
    ruling: { eligible: rest.evidence.filter((proof) => ticked(proof.item, looksSignificant(proof))), prices: [] },
  } satisfies Draft<Change>;
}

const shareOf =
  ({ development, judged }: Omit<Errands["downtime"], "id">) =>
  (data: FortuneActorData, key: string) => {
    const { ticks, points } = judged[data.parent.uuid] ?? {};
    return { entries: { [key]: entryFor(data, development, { ticks: new Map(ticks), points }) } };
  };

export const finishDowntime = (errand: Errands["downtime"]): Promise<void> => finishEvent(errand.id, shareOf(errand));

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
  const actors = readParty(chosen).map(({ parent }) => parent);
  const judged = Object.fromEntries(
    [...judgments].map(([uuid, { ticks = [], points }]) => [uuid, { ticks: [...ticks], points }]),
  );
  const note = (id: string) => noteErrand("downtime", { id, development, judged });
  const event = { type: "downtime", system: { development }, actors, known, note } as const;
  const message = await runPartyEvent(event, shareOf({ development, judged }));
  if (message) callHook("smallFortune.downtime", actors, message);
  return message;
}
