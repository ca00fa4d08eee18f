// One combatant as the board sees it: an actor, an actor's Stuff, or a name with a few numbers.
import { publicName } from "../../foundry/actors";
import { fortuneData, type FortuneActorData } from "../actors/actor-model";
import { NpcData } from "../actors/npc-model";
import { trackNamed } from "../campaign/house-rules";
import { contestBearer } from "../damage/bearers";
import { cascades, defaultTrack } from "../damage/settings";
import { baseLevel, detailsOf } from "../items/details";
import { CRITICAL, landDamage, type Track } from "../rules/damage";
import { BASE_DICE, type Roller } from "../rules/rolls/plan";
import { RANKS } from "../rules/rolls/rank";
import type { Side } from "./board";
import { fighterData, type FightData, type Numbers, type Stance } from "./fight-model";

const USUAL_RANK = RANKS.indexOf("fair");

export interface Fighter {
  id: string;
  name: string;
  number: number;
  combatant: Combatant.Implementation;
  /** Its actor's, which for Stuff is the owner. */
  data: FortuneActorData | null;
  stuff: Item.Implementation | null;
  numbers: Numbers | null;
  mob: string;
  inContest: boolean;
  /** What bears its wounds in its actor's ledger. Null if they belong to the fight. */
  bearer: string | null;
  track: Track;
  /** The level of each wound. */
  wounds: number[];
  quitsAt: number;
  /** The burn that it makes unless told otherwise. */
  burn: string;
  /** Declares for itself, where an NPC is always ready. */
  player: boolean;
  /** It is on the party's side. */
  friend: boolean;
  /** Can only ever be a target: an object, or an actor of another game. */
  inert: boolean;
  /** The rank of an unopposed target. */
  rank: number | null;
  out: "" | "gone" | "defeated" | "down" | "quit";
  standsAside: boolean;
  stances: Record<string, Stance>;
  sides: Side[];
}

type FightHit = FightData["hits"][string] & { key: string };

/** The map of hits is made anew with every change, and each fighter asks about it. */
const hitIndexes = new WeakMap<object, Map<string, FightHit[]>>();

/** The hits on a fighter that the fight itself keeps, oldest first. */
export function hitsInFight({ hits }: FightData, id: string): FightHit[] {
  let index = hitIndexes.get(hits);
  if (!index) {
    hitIndexes.set(hits, (index = new Map()));
    for (const [key, hit] of Object.entries(hits).sort(([, a], [, b]) => a.seq - b.seq)) {
      index.set(hit.fighter, [...(index.get(hit.fighter) ?? []), { ...hit, key }]);
    }
  }
  return index.get(id) ?? [];
}

function woundsFrom(hits: readonly FightHit[], track: Track): number[] {
  const marked: number[] = [];
  for (const { level } of hits) marked.push(landDamage({ track, marked, level, cascade: cascades() }).level);
  return marked;
}

/** Stuff that has a track and does not act alone, such as a barge, is there to be hit. */
export const isPassiveStuff = (stuff: Item.Implementation): boolean =>
  detailsOf(stuff).mode !== "alone" && detailsOf(stuff).track !== "none";

function bearerOf(fight: FightData, data: FortuneActorData | null, stuff: string): string | null {
  if (stuff) return !fight.isContest && data?.trackOf(stuff) ? stuff : null;
  return fight.isContest ? contestBearer(fight.parent.id ?? "") : "";
}

export function readFighter(fight: FightData, combatant: Combatant.Implementation): Fighter {
  const { actor, token } = combatant;
  const id = combatant.id ?? "";
  const own = fighterData(combatant);
  const { number = 0, stances = {}, numbers = null, mob = "", standsAside = false, stuff: stuffId = "" } = own ?? {};
  const data = fortuneData(actor);
  const stuff = (stuffId && !data?.tally.lost.has(stuffId) && actor?.items.get(stuffId)) || null;
  const npc = !stuffId && data instanceof NpcData ? data : null;

  const inert = !numbers && !stuff && (!data || actor?.type === "object");
  const ruled = fight.unopposed[id];
  const usualRank = inert || (!ruled && stuff && isPassiveStuff(stuff)) ? USUAL_RANK : null;
  const rank = ruled?.rank ?? usualRank;

  const bearer = numbers ? null : bearerOf(fight, data, stuffId);
  const given = numbers?.track === "default" ? null : numbers?.track;
  const track = data?.trackOf(stuffId) ?? trackNamed(given ?? defaultTrack());
  const wounds =
    bearer === null
      ? woundsFrom(hitsInFight(fight, id), track)
      : (data?.woundsOf(bearer).map(({ level }) => level) ?? []);
  const quitsAt = (rank === null && (numbers ?? npc)?.quitsAt) || CRITICAL;
  const worst = Math.max(0, ...wounds);

  let out: Fighter["out"] = "";
  if (stuffId ? !stuff : !actor && !numbers) out = "gone";
  else if (combatant.defeated || (!stuff && actor?.statuses.has(CONFIG.specialStatusEffects.DEFEATED)))
    out = "defeated";
  else if (worst >= CRITICAL || (!data && !numbers && combatant.isDefeated)) out = "down";
  else if (worst >= quitsAt) out = "quit";

  const isOfParty = actor?.type === "character" || !!actor?.hasPlayerOwner;
  const goesByActor = actor && !token && !combatant._source.name;
  return {
    id,
    name: stuff?.name ?? (goesByActor ? publicName(actor) : (combatant.name ?? "")),
    number,
    combatant,
    data,
    stuff,
    numbers,
    mob,
    inContest: fight.isContest,
    bearer,
    track,
    wounds,
    quitsAt,
    burn: numbers?.burn ?? npc?.standingBurn ?? "",
    player: isOfParty && !inert && !stuffId,
    friend: isOfParty || !!numbers?.ally || token?.disposition === CONST.TOKEN_DISPOSITIONS.FRIENDLY,
    inert,
    rank,
    out,
    standsAside,
    stances,
    sides: [],
  };
}

/** What a fighter rolls and pays from. Stuff has paid its point on joining. */
export function rollerOf({ data, stuff, numbers }: Fighter): Roller {
  if (data && !stuff) return data.roller();
  const dice = stuff ? BASE_DICE + baseLevel(stuff) : (numbers?.dice ?? 0);
  return { rollItems: [], drama: 0, dice, bonusDice: 0, extraUse: 0 };
}

/** Whether the user may know a fighter's pool, Drama and whole track. */
export const observes = ({ combatant }: Fighter): boolean =>
  game.user.isGM || !!combatant.actor?.testUserPermission(game.user, "OBSERVER");
