import { comparable, splitList } from "../../common/words";
import { addItems, editField } from "../../foundry/edit";
import { mayActFor, requireGM } from "../../foundry/guards";
import { callHook } from "../../foundry/hooks";
import { enqueue } from "../../foundry/queue";
import { parseInteger, refuse, report, shortText } from "../../foundry/text";
import { postCard } from "../../ledger/post";
import { nextSeq } from "../../ledger/rules/entries";
import { addEntry } from "../../ledger/write";
import { actOn, fortuneData, ownData, type FortuneActorData } from "../actors/actor-model";
import { freeId } from "../actors/entry-ids";
import { dramaCardFor } from "../drama/drama-card-model";
import { houseRules } from "../campaign/house-rules";
import { distinctSpecialties } from "../rules/development/creation";
import * as rules from "../rules/development/development";
import { afterAdvance, type OwnedItemSource } from "../rules/development/development";
import type { Advance } from "../rules/development/growth";
import { MAX_POINTS, type Change, type Draft } from "../rules/record/entry";
import type { Tally } from "../rules/record/tally";
import { MAX_LEVEL } from "../rules/rolls/plan";
import { evidenceToJudge, storedEvidence } from "./evidence-view";
import { itemSourceOf, itemSourcesOf } from "./item-sources";

declare module "../../foundry/hooks" {
  interface FortuneHooks {
    /** `levels` is +1 for a level or a Trait bought, and -1 for one traded in. */
    "smallFortune.develop": (item: Item.Implementation, levels: number) => void;
  }
}

type Advancer = (state: Tally, source: OwnedItemSource) => Draft<"raised" | "traded"> & { advance: Advance };

export function refuseObstacle(obstacle: string | null, { name, type }: rules.OwnedItemSource): void {
  if (obstacle) refuse("SF.Develop.Barred", { name, why: game.i18n.localize(obstacleKey(obstacle, type)) });
}

/** The language key that says why not. */
export const obstacleKey = (obstacle: string, type: string): string =>
  obstacle === "unproved" ? `SF.Unproved.${type}` : `SF.Bar.${obstacle}`;

export function requireNewName(actor: Actor.Implementation, type: string, typed: unknown): string {
  const name = shortText(typed) || refuse("SF.Refusal.NoName");
  const rivals = itemSourcesOf(ownData(actor).parent).filter((source) => source.type === type);
  return rivals.some((source) => comparable(source.name) === comparable(name))
    ? refuse("SF.Develop.Has", { name })
    : name;
}

/** The id of an item's next advance. It names the item, so two tabs that buy the same level write the same entry. */
const advanceId = (data: FortuneActorData, item: Item.Implementation): string => freeId(data.ledger, item.uuid);

const currentSource = ({ parent }: FortuneActorData, item: Item.Implementation): OwnedItemSource =>
  itemSourceOf(parent.items.get(item.id ?? "") ?? refuse("SF.Refusal.ItemGone"));

/** Tells the table of an advance that is stored. A new character's first points are spent quietly. */
export async function announceAdvance(data: FortuneActorData, id: string, draft: Draft & { advance: Advance }) {
  if (draft.advance.waived) return;
  const card = dramaCardFor(data, draft);
  // The advance counts without its card, which another tab may have posted.
  await postCard({ ...card, id, system: { ...card.system, entered: true } }).catch((error: unknown) => {
    if (!game.messages.has(id)) report(error);
  });
}

/**
 * Stores an advance and its item's new level in one write. `from` is the level that the person saw, so a second click
 * buys nothing.
 */
function advanceItem(item: Item.Implementation, advancer: Advancer, from = itemSourceOf(item).level): Promise<void> {
  return actOn(item.actor, async (data) => {
    const source = currentSource(data, item);
    if (source.level !== from) refuse("SF.Develop.Changed", { name: source.name });
    const draft = advancer(data.tally, source);
    const update = source.type === "trait" ? [] : [{ _id: source.id, system: afterAdvance(source, draft.advance) }];
    const id = advanceId(data, item);
    await addEntry(data, id, draft, { update });
    callHook("smallFortune.develop", item, draft.advance.levels);
    await announceAdvance(data, id, draft);
  });
}

/** Sets a level by hand, at no price. After creation it leaves a line in History, where it can be undone. */
export function setLevel(item: Item.Implementation, typed: string): Promise<void> {
  if (!mayActFor(item.actor) || !fortuneData(item.actor)?.tally.finished) return editField(item, "system.level", typed);
  const level = parseInteger(typed, "SF.Field.level", 0, MAX_LEVEL);
  return actOn(item.actor, async (data) => {
    const source = currentSource(data, item);
    if (level === source.level) return;
    const advance = advanceOf(source, { levels: level - (source.level ?? 0) });
    const draft: Draft = { reason: "levelSet", label: `${source.name} ${source.level} → ${level}`, advance };
    await addEntry(data, advanceId(data, item), draft, { update: [{ _id: source.id, system: { level } }] });
  });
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
  advanceItem(
    item,
    (state, source) => {
      refuseObstacle(rules.whyNotRaise(state, source, houseRules()), source);
      const owed = rules.specialtiesOwed(source, 1);
      const specialties = owed ? splitList(shortText(typed)) : [];
      const distinct = (names: readonly string[] = []) => distinctSpecialties(names).length;
      const gained = distinct([...(source.specialties ?? []), ...specialties]) - distinct(source.specialties);
      if (specialties.length !== owed || gained !== owed) refuse("SF.Develop.Owed", { name: source.name, count: owed });
      const price = rules.priceOf(state, source, houseRules());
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
  advanceItem(
    item,
    (state, source) => {
      refuseObstacle(rules.whyNotTrade(state, source), source);
      const last = dropped || (source.specialties?.at(-1) ?? "");
      const specialties = rules.specialtiesOwed(source, -1) ? source.specialties?.filter((name) => name === last) : [];
      const price = rules.priceOf(state, source, houseRules());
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

async function addRuling(
  item: Item.Implementation,
  reason: "eligible" | "priced",
  ruling: (data: FortuneActorData) => Change["ruling"],
) {
  requireGM();
  await actOn(item.actor, (data) =>
    addEntry(data, foundry.utils.randomID(), { reason, label: item.name, ruling: ruling(data) }),
  );
}

/** The GM makes an item eligible, on its remembered evidence or with none. */
export function makeEligible(item: Item.Implementation): Promise<void> {
  const none = { item: item.id ?? "", rank: null, pool: null, blind: false };
  return addRuling(item, "eligible", (data) => ({
    eligible: [storedEvidence(evidenceToJudge(data).get(none.item) ?? none)],
    prices: [],
  }));
}

/** The GM sets what a level of an item costs, and returns when traded in. */
export function setPrice(item: Item.Implementation, given: unknown): Promise<void> {
  const points = parseInteger(given, "SF.Develop.Price", 0, MAX_POINTS);
  return addRuling(item, "priced", () => ({ eligible: [], prices: [{ item: item.id ?? "", points }] }));
}

/** The GM corrects how many Development Points a character has. */
export async function setDevelopment(actor: Actor.Implementation, given: unknown): Promise<void> {
  requireGM();
  const wanted = parseInteger(given, "SF.Term.development.name", 0, MAX_POINTS);
  await actOn(actor, (data) =>
    addEntry(data, `points${nextSeq(data.ledger)}`, {
      reason: "adjusted",
      development: wanted - data.tally.development,
    }),
  );
}
