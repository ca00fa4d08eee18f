import { isIntegerBetween, range, readNumber } from "../../common/numbers";
import { comparable } from "../../common/words";
import { refTo } from "../../foundry/actors";
import { existingActor } from "../../foundry/guards";
import { callHook } from "../../foundry/hooks";
import { findItem, type ItemRef } from "../../foundry/items";
import { parseInteger, refuse, refuseWord, shortText } from "../../foundry/text";
import { answerStep } from "../../ledger/answer";
import type { Draft } from "../../ledger/append";
import { commit } from "../../ledger/commit";
import { postCard, postWithEntry } from "../../ledger/post";
import { ownData, type FortuneActorData } from "../actors/actor-model";
import { spendDrama } from "../drama/drama";
import { levelName } from "../rank-names";
import { COMPLETE, landDamage, LEVELS, TRIVIAL } from "../rules/damage";
import type { Change, Tally } from "../rules/tally";
import type { HitsCard, PendingHit } from "./hit-card-model";
import { cascades } from "./settings";

declare module "../../foundry/hooks" {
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
  if (isIntegerBetween(readNumber(given), COMPLETE, Infinity)) return COMPLETE;
  return parseInteger(named > 0 ? named : given, "SF.Term.damage.name", TRIVIAL, COMPLETE);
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
export const answersOwnHits = ({ hasPlayerOwner, type }: Actor.Implementation, { drama }: Tally): boolean =>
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
  const atOnce = !answersOwnHits(actor, data.tally);
  const message = await (atOnce
    ? postWithEntry(data, card, (state) => hitEntry(data, state, id, hit))
    : postCard(card));
  callHook("smallFortune.hit", actor, hit.level, message);
  if (atOnce) callHook("smallFortune.takeHit", actor, hit.level);
  return message;
}

/** Answers a hit that waits on a card, paying some Drama to lessen it. */
export async function answerHit(card: HitsCard, step: string, drama: unknown = 0): Promise<void> {
  const dealt = ({ hits }: HitsCard) => hits.find((one) => one.step === step) ?? refuse("SF.Refusal.Closed");
  const hit = dealt(card);
  const data = ownData(existingActor(hit.actor));
  const paid = parseInteger(drama, "SF.Term.drama.name", 0, hit.level);
  const taken = await answerStep(card, data, step, (state, stored) =>
    hitEntry(data, state, card.key(step), dealt(stored), paid),
  );
  if (taken) callHook("smallFortune.takeHit", data.parent, hit.level - paid);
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
  callHook("smallFortune.takeHit", actor, level);
}
