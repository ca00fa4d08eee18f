import { isIntegerBetween, range, readNumber } from "../../common/numbers";
import { comparable } from "../../common/words";
import { refTo } from "../../foundry/actors";
import { requireGM } from "../../foundry/guards";
import { callHook } from "../../foundry/hooks";
import { findItem, type ItemRef } from "../../foundry/items";
import { parseInteger, refuse, refuseWord, shortText, t } from "../../foundry/text";
import { postAfterEntries, summary } from "../../ledger/post";
import { answersTo, nextSeq } from "../../ledger/rules/entries";
import { addEntry, writeLedgers } from "../../ledger/write";
import { actOn, ownData, type FortuneActorData } from "../actors/actor-model";
import { CharacterData } from "../actors/character-model";
import { NpcData } from "../actors/npc-model";
import { houseRules } from "../campaign/house-rules";
import { spendDrama } from "../drama/drama";
import { levelName } from "../rank-names";
import { levelsToStay } from "../rules/combat/staying";
import { COMPLETE, landDamage, LEVELS, TRIVIAL } from "../rules/damage";
import type { Draft } from "../rules/record/entry";
import type { Tally } from "../rules/record/tally";
import { isWaiting, waitingEntries } from "../rules/record/waiting";
import { trackOf } from "./bearers";
import { cascades } from "./settings";

declare module "../../foundry/hooks" {
  interface FortuneHooks {
    "smallFortune.hit": (actor: Actor.Implementation, level: number, message: ChatMessage.Implementation) => void;
    /** `level` is what was left of the hit after Drama, before any overflow. */
    "smallFortune.takeHit": (actor: Actor.Implementation, level: number) => void;
  }
}

/** Damage to an actor or, with `item`, to its Stuff. `label` is the name that the wound will carry. */
export interface Damage {
  item: string;
  level: number;
  label: string;
}

/** A level by number or by its name in English or on the screen. Anything past Complete is Complete. */
export function readLevel(given: unknown): number {
  const word = typeof given === "string" && comparable(given);
  const named = LEVELS.findIndex((name, level) => name === word || comparable(levelName(level)) === word);
  if (named < 0) refuseWord(given, "SF.Term.damage.name", range(TRIVIAL, COMPLETE).map(levelName));
  if (isIntegerBetween(readNumber(given), COMPLETE, Infinity)) return COMPLETE;
  return parseInteger(named > 0 ? named : given, "SF.Term.damage.name", TRIVIAL, COMPLETE);
}

/** Where a hit on an actor, or on its Stuff, would land now. */
export function landing(data: FortuneActorData, state: Tally, item: string, level: number) {
  const track = trackOf(data, item) ?? refuse("SF.Refusal.NoTrack");
  const marked = data.woundsOf(item, state).map((wound) => wound.level);
  return landDamage({ track, marked, level, cascade: cascades() });
}

/** The entry for taking a hit, less the levels bought off with Drama. `key` becomes the wound's id. */
function takenEntry(data: FortuneActorData, state: Tally, key: string, hit: Damage, boughtOff = 0): Draft<"hit"> {
  const { item, label } = hit;
  const { level } = landing(data, state, item, hit.level - boughtOff);
  const wounds = level ? [{ id: key, level, name: label, item, confirmed: false }] : [];
  return { reason: "hit", label, drama: spendDrama(state, boughtOff * houseRules().dramaPrices.damage), wounds };
}

/** How many levels are bought off without asking anyone; null if the hit waits for an answer. */
function automaticAnswer(data: FortuneActorData, state: Tally, hit: Damage, inFight: boolean): number | null {
  if (data instanceof CharacterData) {
    // One that would overflow is no longer Trivial.
    const { level, excess } = landing(data, state, hit.item, hit.level);
    return data.takesTrivialHits && level === TRIVIAL && !excess ? 0 : null;
  }
  if (data.parent.hasPlayerOwner) return null;
  if (state.drama <= 0) return 0;
  if (!(data instanceof NpcData)) return null;
  if (data.spendsDrama === "never") return 0;
  if (data.spendsDrama === "ask" || !inFight) return null;
  const landsAt = (level: number) => landing(data, state, hit.item, level).level;
  return levelsToStay(
    hit.level,
    landsAt,
    { quitsAt: data.quitsAt, drama: state.drama },
    houseRules().dramaPrices.damage,
  );
}

/** The entries that deal a hit under a key: the hit itself, and its answer if nobody needs to be asked. */
export function hitEntries(
  data: FortuneActorData,
  state: Tally,
  key: string,
  hit: Damage,
  inFight = false,
): Record<string, Draft<"hitDealt" | "hit">> {
  const dealt: Draft<"hitDealt"> = { reason: "hitDealt", label: hit.label, hit: { level: hit.level, item: hit.item } };
  const boughtOff = automaticAnswer(data, state, hit, inFight);
  if (boughtOff === null) return { [key]: dealt };
  const answer = answersTo({}, key).next;
  return { [key]: dealt, [answer]: takenEntry(data, state, answer, hit, boughtOff) };
}

/** How many levels of a hit an answer bought off. */
export const levelsBoughtOff = ({ drama = 0 }: { drama?: number }): number =>
  -drama / (houseRules().dramaPrices.damage || 1);

/** Whether the hit at a key is still to be answered, and still has a track to land on. */
export function hitAwaits(data: FortuneActorData, key: string): boolean {
  const hit = data.ledger[key]?.hit;
  return !!hit && isWaiting(data.ledger, key) && !!trackOf(data, hit.item);
}

export interface HitOptions {
  /** The wound's name. */
  name?: string;
  /** The Stuff that is hit, if not the actor. */
  stuff?: ItemRef;
}

/** Deals a hit, and posts its card. */
export function dealHit(
  actor: Actor.Implementation,
  given: unknown,
  { name = "", stuff }: HitOptions = {},
): Promise<ChatMessage.Stored> {
  return actOn(actor, async (data) => {
    const target = stuff ? findItem(actor, "stuff", stuff) : { id: "", name: "" };
    const hit = { item: target.id, level: readLevel(given), label: shortText(name) };
    if (!trackOf(data, hit.item)) refuse("SF.Refusal.NoTrack");
    const id = foundry.utils.randomID();
    await writeLedgers([[data, { entries: hitEntries(data, data.tally, id, hit) }]]);
    const isTaken = !isWaiting(ownData(actor).ledger, id);
    const system = {
      actor: refTo(actor),
      stuff: { id: target.id, name: target.name },
      level: hit.level,
      label: hit.label,
    };
    const content = summary(
      system.actor.name,
      target.name,
      t("SF.Damage.Hit", { level: levelName(hit.level) }),
      hit.label,
    );
    const message = await postAfterEntries([data], { type: "hit", id, actor, system, content });
    callHook("smallFortune.hit", actor, hit.level, message);
    if (isTaken) callHook("smallFortune.takeHit", actor, hit.level);
    return message;
  });
}

/** Answers the hit that waits at a key, buying off some of its levels with Drama. */
export function answerHit(actor: Actor.Implementation, key: string, levels: unknown = 0): Promise<void> {
  return actOn(actor, async (data) => {
    const { hit, label = "" } = data.ledger[key] ?? {};
    if (!hit) refuse("SF.Refusal.Closed");
    const boughtOff = parseInteger(levels, "SF.Term.drama.name", 0, hit.level);
    if (!isWaiting(data.ledger, key)) return;
    const answer = answersTo(data.ledger, key).next;
    await addEntry(data, answer, takenEntry(data, data.tally, answer, { ...hit, label }, boughtOff));
    callHook("smallFortune.takeHit", actor, hit.level - boughtOff);
  });
}

/** The Stuff that a hit on its owner can be put on. */
export const shieldingStuff = (data: FortuneActorData) =>
  data.roller().rollItems.filter(({ id, type }) => type === "stuff" && data.trackOf(id));

/** The GM lets a hit that waits on an actor fall on its Stuff. */
export function putHitOnStuff(actor: Actor.Implementation, key: string, item: string): Promise<void> {
  requireGM();
  return actOn(actor, async (data) => {
    const { hit, label = "" } = data.ledger[key] ?? {};
    if (!hit || !hitAwaits(data, key)) refuse("SF.Refusal.Closed");
    const answer = answersTo(data.ledger, key).next;
    await addEntry(data, answer, takenEntry(data, data.tally, answer, { level: hit.level, label, item }));
    callHook("smallFortune.takeHit", actor, hit.level);
  });
}

/** The hits that wait on the actor (blank) or on another bearer, oldest first. */
export const waitingHits = (data: FortuneActorData, item: string) =>
  waitingEntries(data.ledger).flatMap(({ key, label, hit }) =>
    hit?.item === item && hitAwaits(data, key) ? { ...hit, key, label } : [],
  );

/** Takes every hit that waits on a bearer as it is, in one write. */
export function takeAllHits(actor: Actor.Implementation, item: string): Promise<void> {
  return actOn(actor, async (data) => {
    const hits = waitingHits(data, item);
    const state = { ...data.tally, wounds: [...data.tally.wounds] };
    const entries: Record<string, Draft<"hit">> = {};
    for (const hit of hits) {
      const answer = answersTo(data.ledger, hit.key).next;
      const taken = takenEntry(data, state, answer, hit);
      state.wounds.push(...(taken.wounds ?? []));
      entries[answer] = taken;
    }
    await writeLedgers([[data, { entries }]]);
    for (const { level } of hits) callHook("smallFortune.takeHit", actor, level);
  });
}

/** Marks a wound directly, with no card: a click on an empty box, or a token bar. */
export function markWound(actor: Actor.Implementation, given: unknown, item = ""): Promise<void> {
  return actOn(actor, async (data) => {
    const level = readLevel(given);
    // The key names the box, so two people who click it at the same moment mark one wound.
    const key = `wound${nextSeq(data.ledger)}x${level}${item}`;
    await addEntry(data, key, takenEntry(data, data.tally, key, { item, level, label: "" }));
    callHook("smallFortune.takeHit", actor, level);
  });
}
