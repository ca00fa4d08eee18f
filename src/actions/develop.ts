import { announce } from "../host/hooks";
import { refuse, shortText, whole } from "../host/text";
import { boughtBy } from "../rules/small-fortune/bought";
import * as rules from "../rules/small-fortune/development";
import type { Advance } from "../rules/small-fortune/growth";
import { MAX_POINTS, type Change, type Tally } from "../rules/small-fortune/tally";
import { comparable, splitList } from "../rules/words";
import { append, type Draft } from "./append";
import { commit } from "./commit";
import { addItems } from "./edit";
import { ownData, requireGM } from "./guards";
import { levelAlongside, movingLevel, truePiece } from "./levels";
import { piecesOf } from "./pieces";
import { inTurn } from "./queue";

declare module "../host/hooks" {
  interface FortuneHooks {
    /** `levels` is +1 for a level or a Trait bought, and -1 for one traded in. */
    "smallFortune.develop": (item: Item.Implementation, levels: number) => void;
  }
}

type Mover = (state: Tally, piece: rules.OwnPiece) => Draft<Change> & { advance: Advance };

export function requireClear(bar: string | null, { name, type }: rules.OwnPiece): void {
  if (bar) refuse("SF.Develop.Barred", { name, why: game.i18n.localize(barKey(bar, type)) });
}

/** The language key that says why not. */
export const barKey = (bar: string, type: string): string =>
  bar === "unproved" ? `SF.Unproved.${type}` : `SF.Bar.${bar}`;

export function requireNewName(actor: Actor.Implementation, type: string, typed: unknown): string {
  const name = shortText(typed) || refuse("SF.Refusal.NoName");
  const rivals = piecesOf(ownData(actor).parent).filter((piece) => piece.type === type);
  return rivals.some((piece) => comparable(piece.name) === comparable(name))
    ? refuse("SF.Develop.Has", { name })
    : name;
}

/**
 * Stores an advance and its item's new level in one write. `from` is the level that the person saw, so a second click
 * buys nothing.
 */
async function move(item: Item.Implementation, mover: Mover, from = truePiece(item).level): Promise<void> {
  const [data, key] = [ownData(item.actor), foundry.utils.randomID()];
  const { parent: actor } = data;
  let agreed: ReturnType<Mover> | undefined;
  const draft = ({ tally }: typeof data) => {
    const own = actor.items.get(item.id ?? "") ?? refuse("SF.Refusal.ItemGone");
    const piece = truePiece(own);
    const changed = () => refuse("SF.Develop.Changed", { name: piece.name });
    const entry = piece.level === from ? mover(tally, piece) : changed();
    // The price must still be the one that was clicked.
    if (entry.development !== (agreed ??= entry).development) changed();
    return { entries: { [key]: entry }, items: levelAlongside(own, boughtBy(entry.advance)) };
  };
  const added = await inTurn(actor.uuid, () => movingLevel(item, () => append([data], draft)));
  if (agreed && added.size) announce("smallFortune.develop", item, agreed.advance.levels);
}

export const advanceOf = ({ id: item, type }: rules.OwnPiece, more: Partial<Advance>): Advance => ({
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
