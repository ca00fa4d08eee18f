import { announce } from "../host/hooks";
import { refuse, shortText, whole } from "../host/text";
import type { FortuneActorData } from "../models/actors/fortune-actor";
import { isUndone } from "../rules/ledger";
import * as rules from "../rules/small-fortune/development";
import type { Advance } from "../rules/small-fortune/growth";
import { MAX_POINTS, type Change, type Tally } from "../rules/small-fortune/tally";
import { comparable, splitList } from "../rules/words";
import { commit, commitNow, inTurn, type Draft } from "./commit";
import { addItems } from "./edit";
import { ownData, requireGM } from "./guards";
import { pieceOf, piecesOf, track } from "./pieces";

declare module "../host/hooks" {
  interface FortuneHooks {
    /** `levels` is +1 for a level or a Trait bought, and -1 for one traded in. */
    "smallFortune.develop": (item: Item.Implementation, levels: number) => void;
  }
}

type Mover = (state: Tally, piece: rules.OwnPiece) => Draft<Change> & { advance: Advance };

function requireClear(bar: string | null, { name, type }: rules.OwnPiece): void {
  if (bar) refuse("SF.Develop.Barred", { name, why: game.i18n.localize(barKey(bar, type)) });
}

/** The language key that says why not. */
export const barKey = (bar: string, type: string): string =>
  bar === "unproved" ? `SF.Unproved.${type}` : `SF.Bar.${bar}`;

function requireNewName(actor: Actor.Implementation, type: string, typed: unknown, except = ""): string {
  const name = shortText(typed) || refuse("SF.Refusal.NoName");
  const { lost } = ownData(actor).tally;
  const rivals = piecesOf(actor).filter((piece) => piece.type === type && piece.id !== except && !lost.has(piece.id));
  return rivals.some((piece) => comparable(piece.name) === comparable(name))
    ? refuse("SF.Develop.Has", { name })
    : name;
}

/** The key of an item's next advance. Two people who move it at once write the same key, so only one of them does. */
function nextKey({ ledger }: FortuneActorData, item: string): string {
  const opening = Object.keys(ledger).filter((key) => ledger[key]?.carried);
  const stem = `${item}${opening.sort().join("")}`;
  let count = 0;
  while (`${stem}${count}` in ledger || isUndone(ledger, `${stem}${count}`)) count++;
  return `${stem}${count}`;
}

/**
 * Stores an advance and its item's new level in one write. `from` is the level that the person saw, so a second click
 * buys nothing.
 */
async function move(item: Item.Implementation, mover: Mover, from = pieceOf(item).level): Promise<void> {
  const actor = ownData(item.actor).parent;
  const levels = await inTurn(actor.uuid, async () => {
    const piece = pieceOf(actor.items.get(item.id ?? "") ?? refuse("SF.Refusal.ItemGone"));
    const changed = () => refuse("SF.Develop.Changed", { name: piece.name });
    if (piece.level !== from) changed();
    const [data, tracked] = [ownData(actor), track(actor, piece)];
    const draft = mover(data.tally, piece);
    const drafter = (state: Tally) =>
      JSON.stringify(mover(state, piece)) === JSON.stringify(draft) ? draft : changed();
    const moved = await commitNow(data, nextKey(data, piece.id), drafter, tracked).finally(() => tracked.mend());
    return moved ? draft.advance.levels : changed();
  });
  announce("smallFortune.develop", item, levels);
}

const advanceOf = ({ id: item, type }: rules.OwnPiece, more: Partial<Advance>): Advance => ({
  item,
  type,
  levels: 1,
  specialties: [],
  waived: 0,
  insteadOf: "",
  ...more,
});

/** Buys one level, with the specialties that it calls for. */
export const raiseLevel = (item: Item.Implementation, typed = "", from?: number): Promise<void> =>
  move(
    item,
    (state, piece) => {
      requireClear(rules.raiseBar(state, piece), piece);
      const owed = rules.specialtiesOwed(piece, 1);
      const specialties = owed ? splitList(shortText(typed)) : [];
      const distinct = (names: readonly string[] = []) => new Set(names.map(comparable)).size;
      const gained = distinct([...(piece.specialties ?? []), ...specialties]) - distinct(piece.specialties);
      if (specialties.length !== owed || gained !== owed) refuse("SF.Develop.Owed", { name: piece.name, count: owed });
      const price = rules.priceOf(state, piece.id);
      return {
        reason: "raised",
        label: `${piece.name} ${(piece.level ?? 0) + 1}`,
        development: 0 - price,
        advance: advanceOf(piece, { specialties, waived: 0 - rules.waivedShare(state, piece.id, price) }),
      };
    },
    from,
  );

/** Trades in one level, or a Trait, which stays struck out until it is deleted. `dropped` is the specialty to go. */
export const tradeIn = (item: Item.Implementation, dropped = "", from?: number): Promise<void> =>
  move(
    item,
    (state, piece) => {
      requireClear(rules.tradeBar(state, piece), piece);
      const last = dropped || (piece.specialties?.at(-1) ?? "");
      const specialties = rules.specialtiesOwed(piece, -1) ? piece.specialties?.filter((name) => name === last) : [];
      const price = rules.priceOf(state, piece.id);
      // While a new character is still spending its first points, this is part of creation.
      const waived = rules.waivedPoints(state) && !state.lastInPlay.size ? price : 0;
      return {
        reason: "traded",
        label: piece.name,
        development: price,
        lost: piece.type === "trait" ? [piece.id] : [],
        advance: advanceOf(piece, { levels: -1, specialties, waived }),
      };
    },
    from,
  );

/** Takes a new Trait instead of a level in this Skill, which uses up the Skill's eligibility. */
export async function takeTrait(skill: Item.Implementation, typed: unknown): Promise<void> {
  const [data, piece, id] = [ownData(skill.actor), pieceOf(skill), foundry.utils.randomID()];
  const actor = data.parent;
  const name = requireNewName(actor, "trait", typed);
  const sort = Math.max(0, ...actor.items.map((item) => item.sort)) + 1;
  const trait = { _id: id, type: "trait", name, sort } as Item.CreateData;
  const drafter = (state: Tally) => {
    requireNewName(actor, "trait", name, id);
    requireClear(rules.improveBar(state, piece, 1), piece);
    const more = { insteadOf: piece.id, waived: 0 - rules.waivedShare(state, piece.id, 1) };
    return { reason: "newTrait", label: name, development: -1, advance: advanceOf({ id, type: "trait", name }, more) };
  };
  const companion = {
    make: () => actor.createEmbeddedDocuments("Item", [trait], { keepId: true }),
    unmake: async () => actor.items.get(id)?.delete(),
  };
  await commit(data, id, drafter, { companion });
  announce("smallFortune.develop", actor.items.get(id) ?? refuse("SF.Refusal.NotSaved"), 1);
}

/** Declares a level 0 item, free and at any time. Naming it on a roll is how it becomes eligible. */
export function declareItem(actor: Actor.Implementation, type: string, typed: unknown): Promise<unknown> {
  return inTurn(actor.uuid, async () => {
    const name = requireNewName(actor, type, typed);
    return addItems(actor, [{ type, name, system: { level: 0 } }]);
  });
}

async function rule(item: Item.Implementation, reason: string, ruling: (state: Tally) => Change["ruling"]) {
  requireGM();
  await commit(ownData(item.actor), foundry.utils.randomID(), (state) => ({
    reason,
    label: item.name,
    ruling: ruling(state),
  }));
}

/** The GM makes an item eligible, on its remembered evidence or with none. */
export function makeEligible(item: Item.Implementation): Promise<void> {
  const none = { item: item.id ?? "", rank: null, pool: null, blind: false };
  return rule(item, "eligible", ({ evidence }) => ({ eligible: [evidence.get(none.item) ?? none], prices: [] }));
}

/** The GM sets what a level of an item costs, and returns when traded in. */
export function setPrice(item: Item.Implementation, given: unknown): Promise<void> {
  const points = whole(given, "SF.Develop.Price", 0, MAX_POINTS);
  return rule(item, "priced", () => ({ eligible: [], prices: [{ item: item.id ?? "", points }] }));
}

/** The GM corrects how many Development Points a character has. */
export async function setDevelopment(actor: Actor.Implementation, given: unknown): Promise<void> {
  requireGM();
  const wanted = whole(given, "SF.Term.development.name", 0, MAX_POINTS);
  await commit(ownData(actor), foundry.utils.randomID(), ({ development }) => ({
    reason: "adjusted",
    development: wanted - development,
  }));
}
