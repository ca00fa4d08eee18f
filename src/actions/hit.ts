import { announce } from "../host/hooks";
import { cascades } from "../host/settings";
import { levelName, refuse, refuseWord, shortText, whole } from "../host/text";
import type { FortuneActorData } from "../models/actors/fortune-actor";
import { refTo } from "../models/cards/card";
import type { HitsCard, PendingHit } from "../models/cards/hit";
import { isWhole, range, readNumber } from "../rules/numbers";
import { COMPLETE, landDamage, LEVELS, TRIVIAL } from "../rules/small-fortune/damage";
import type { Change, Tally } from "../rules/small-fortune/tally";
import { comparable } from "../rules/words";
import { answerStep } from "./answer";
import type { Draft } from "./append";
import { commit } from "./commit";
import { spendDrama } from "./drama";
import { findItem, livingActor, ownData, type ItemRef } from "./guards";
import { postCard, postWithEntry } from "./post";

declare module "../host/hooks" {
  interface FortuneHooks {
    "smallFortune.hit": (actor: Actor.Implementation, level: number, message: ChatMessage.Implementation) => void;
    /** `level` is what was left of the hit after Drama, before any overflow. */
    "smallFortune.takeHit": (actor: Actor.Implementation, level: number) => void;
  }
}

type Blow = Pick<PendingHit, "item" | "level" | "label">;

/** A level by number or by its name in English or on the screen. Anything past Complete is Complete. */
export function readLevel(given: unknown): number {
  const word = typeof given === "string" && comparable(given);
  const named = LEVELS.findIndex((name, level) => name === word || comparable(levelName(level)) === word);
  if (named < 0) refuseWord(given, "SF.Term.damage.name", range(TRIVIAL, COMPLETE).map(levelName));
  if (isWhole(readNumber(given), COMPLETE, Infinity)) return COMPLETE;
  return whole(named > 0 ? named : given, "SF.Term.damage.name", TRIVIAL, COMPLETE);
}

/** Where a hit on an actor, or on its Stuff, would land now. */
export function landing(data: FortuneActorData, state: Tally, item: string, level: number) {
  const track = data.trackOf(item) ?? refuse("SF.Refusal.NoTrack");
  const marked = data.woundsOf(item, state).map((wound) => wound.level);
  return landDamage({ track, marked, level, cascade: cascades() });
}

/** The entry for taking a hit, less one level for each Drama paid. `key` becomes the wound's id. */
export function hitEntry(data: FortuneActorData, state: Tally, key: string, hit: Blow, paid = 0): Draft<Change> {
  const { item, label } = hit;
  const { level } = landing(data, state, item, hit.level - paid);
  const wounds = level ? [{ id: key, level, name: label, item, confirmed: false }] : [];
  return { reason: "hit", label, drama: spendDrama(state, paid), wounds };
}

/** Whether a hit waits for an answer. With no player and no Drama, there is no choice to make. */
export const hasSayInHits = ({ hasPlayerOwner, type }: Actor.Implementation, { drama }: Tally): boolean =>
  hasPlayerOwner || type === "character" || drama > 0;

export interface HitOptions {
  /** The wound's name. */
  name?: string;
  /** The Stuff that is hit, if not the actor. */
  stuff?: ItemRef;
}

/** Deals a hit as a card. */
export async function dealHit(
  actor: Actor.Implementation,
  given: unknown,
  { name = "", stuff }: HitOptions = {},
): Promise<ChatMessage.Stored> {
  const data = ownData(actor);
  const target = stuff ? findItem(actor, "stuff", stuff) : { id: "", name: "" };
  const hit = { item: target.id, level: readLevel(given), label: shortText(name) };
  if (!data.trackOf(hit.item)) refuse("SF.Refusal.NoTrack");

  const id = foundry.utils.randomID();
  const system = {
    actor: refTo(actor),
    stuff: { id: target.id, name: target.name },
    level: hit.level,
    label: hit.label,
  };
  const card = { type: "hit", id, actor, system };
  const atOnce = !hasSayInHits(actor, data.tally);
  const message = await (atOnce
    ? postWithEntry(data, card, (state) => hitEntry(data, state, id, hit))
    : postCard(card));
  announce("smallFortune.hit", actor, hit.level, message);
  if (atOnce) announce("smallFortune.takeHit", actor, hit.level);
  return message;
}

/** Answers a hit that waits on a card, paying some Drama to lessen it. */
export async function answerHit(card: HitsCard, step: string, drama: unknown = 0): Promise<void> {
  const dealt = ({ hits }: HitsCard) => hits.find((one) => one.step === step) ?? refuse("SF.Refusal.Closed");
  const hit = dealt(card);
  const data = ownData(livingActor(hit.actor));
  const paid = whole(drama, "SF.Term.drama.name", 0, hit.level);
  const taken = await answerStep(card, data, step, (state, stored) =>
    hitEntry(data, state, card.key(step), dealt(stored), paid),
  );
  if (taken) announce("smallFortune.takeHit", data.parent, hit.level - paid);
}

/** Marks a wound directly, with no card: a click on an empty box, or a token bar. */
export async function markWound(actor: Actor.Implementation, given: unknown, item = ""): Promise<void> {
  const [data, key, level] = [ownData(actor), foundry.utils.randomID(), readLevel(given)];
  const inRow = (state: Tally) => data.woundsOf(item, state).filter((wound) => wound.level === level).length;
  const seen = inRow(data.tally);
  await commit(data, key, (state) =>
    // Two people who click the same empty box mean one wound.
    inRow(state) > seen ? refuse("SF.Refusal.Marked") : hitEntry(data, state, key, { item, level, label: "" }),
  );
  announce("smallFortune.takeHit", actor, level);
}
