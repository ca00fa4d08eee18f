import { comparable, splitList } from "../../common/words";
import { addItems } from "../../foundry/edit";
import { requireGM } from "../../foundry/guards";
import { callHook } from "../../foundry/hooks";
import { enqueue } from "../../foundry/queue";
import { parseInteger, refuse, shortText } from "../../foundry/text";
import { append, type Draft } from "../../ledger/append";
import { commit } from "../../ledger/commit";
import { ownData } from "../actors/actor-model";
import { boughtBy } from "../rules/development/bought";
import * as rules from "../rules/development/development";
import type { Advance } from "../rules/development/growth";
import { MAX_POINTS, type Change, type Tally } from "../rules/tally";
import { itemSourcesOf } from "./item-sources";
import { levelAlongside, movingLevel, truePiece } from "./levels";

declare module "../../foundry/hooks" {
  interface FortuneHooks {
    /** `levels` is +1 for a level or a Trait bought, and -1 for one traded in. */
    "smallFortune.develop": (item: Item.Implementation, levels: number) => void;
  }
}

type Mover = (state: Tally, source: rules.OwnedItemSource) => Draft<Change> & { advance: Advance };

export function refuseObstacle(bar: string | null, { name, type }: rules.OwnedItemSource): void {
  if (bar) refuse("SF.Develop.Barred", { name, why: game.i18n.localize(obstacleKey(bar, type)) });
}

/** The language key that says why not. */
export const obstacleKey = (bar: string, type: string): string =>
  bar === "unproved" ? `SF.Unproved.${type}` : `SF.Bar.${bar}`;

export function requireNewName(actor: Actor.Implementation, type: string, typed: unknown): string {
  const name = shortText(typed) || refuse("SF.Refusal.NoName");
  const rivals = itemSourcesOf(ownData(actor).parent).filter((source) => source.type === type);
  return rivals.some((source) => comparable(source.name) === comparable(name))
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
    const source = truePiece(own);
    const changed = () => refuse("SF.Develop.Changed", { name: source.name });
    const entry = source.level === from ? mover(tally, source) : changed();
    // The price must still be the one that was clicked.
    if (entry.development !== (agreed ??= entry).development) changed();
    return { entries: { [key]: entry }, items: levelAlongside(own, boughtBy(entry.advance)) };
  };
  const added = await enqueue(actor.uuid, () => movingLevel(item, () => append([data], draft)));
  if (agreed && added.size) callHook("smallFortune.develop", item, agreed.advance.levels);
}

export const advanceOf = ({ id: item, type }: rules.OwnedItemSource, more: Partial<Advance>): Advance => ({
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
    (state, source) => {
      refuseObstacle(rules.whyNotRaise(state, source), source);
      const owed = rules.specialtiesOwed(source, 1);
      const specialties = owed ? splitList(shortText(typed)) : [];
      const distinct = (names: readonly string[] = []) => new Set(names.map(comparable)).size;
      const gained = distinct([...(source.specialties ?? []), ...specialties]) - distinct(source.specialties);
      if (specialties.length !== owed || gained !== owed) refuse("SF.Develop.Owed", { name: source.name, count: owed });
      const price = rules.priceOf(state, source.id);
      return {
        reason: "raised",
        label: `${source.name} ${(source.level ?? 0) + 1}`,
        development: 0 - price,
        advance: advanceOf(source, { specialties, waived: 0 - rules.waivedShare(state, source.id, price) }),
      };
    },
    from,
  );

/** Trades in one level, or a Trait, which stays struck out until it is deleted. `dropped` is the specialty to go. */
export const tradeIn = (item: Item.Implementation, dropped = "", from?: number): Promise<void> =>
  move(
    item,
    (state, source) => {
      refuseObstacle(rules.whyNotTrade(state, source), source);
      const last = dropped || (source.specialties?.at(-1) ?? "");
      const specialties = rules.specialtiesOwed(source, -1) ? source.specialties?.filter((name) => name === last) : [];
      const price = rules.priceOf(state, source.id);
      // While a new character is still spending its first points, this is part of creation.
      const waived = rules.waivedPoints(state) && !state.lastInPlay.size ? price : 0;
      return {
        reason: "traded",
        label: source.name,
        development: price,
        lost: source.type === "trait" ? [source.id] : [],
        advance: advanceOf(source, { levels: -1, specialties, waived }),
      };
    },
    from,
  );

/** Declares a level 0 item, free and at any time. Naming it on a roll is how it becomes eligible. */
export function declareItem(actor: Actor.Implementation, type: string, typed: unknown): Promise<unknown> {
  return enqueue(actor.uuid, async () => {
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
  const points = parseInteger(given, "SF.Develop.Price", 0, MAX_POINTS);
  return rule(item, "priced", () => ({ eligible: [], prices: [{ item: item.id ?? "", points }] }));
}

/** The GM corrects how many Development Points a character has. */
export async function setDevelopment(actor: Actor.Implementation, given: unknown): Promise<void> {
  requireGM();
  const wanted = parseInteger(given, "SF.Term.development.name", 0, MAX_POINTS);
  await commit(ownData(actor), foundry.utils.randomID(), ({ development }) => ({
    reason: "adjusted",
    development: wanted - development,
  }));
}
