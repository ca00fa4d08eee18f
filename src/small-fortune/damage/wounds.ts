import { range } from "../../common/numbers";
import { requireGM } from "../../foundry/guards";
import { callHook } from "../../foundry/hooks";
import { parseInteger, refuse, shortText } from "../../foundry/text";
import { numberedSteps, stepKey } from "../../ledger/rules/entries";
import { addEntry } from "../../ledger/write";
import { actOn, ownData, type FortuneActorData } from "../actors/actor-model";
import { houseRules } from "../campaign/house-rules";
import { spendDrama } from "../drama/drama";
import { COMPLETE, easings, hasRoom, layOut, type Wound } from "../rules/damage";
import type { WoundEdit } from "../rules/record/entry";
import type { Tally } from "../rules/record/tally";
import { isContestBearer, trackOf } from "./bearers";
import { markWound } from "./hit";

declare module "../../foundry/hooks" {
  interface FortuneHooks {
    /** `wound` is as it was before the change. */
    "smallFortune.changeWound": (actor: Actor.Implementation, wound: Wound, reason: string) => void;
  }
}

export const woundEdit = (id: string, change: Partial<WoundEdit>): WoundEdit => ({
  id,
  level: null,
  name: null,
  confirmed: null,
  ...change,
});

/** What can be done with a wound as things stand. */
export function woundOptions(data: FortuneActorData, wound: Wound, state = data.tally) {
  const track = trackOf(data, wound.item) ?? "standard";
  const isContest = isContestBearer(wound.item);
  const wounds = data.woundsOf(wound.item, state);
  const marked = wounds.map(({ level }) => level);
  const excess = layOut(track, wounds).some((row) => row.excess.some(({ id }) => id === wound.id));
  return {
    excess,
    /** The first free row above, for an excess wound. */
    escalation:
      excess && !isContest ? range(wound.level + 1, COMPLETE).find((row) => hasRoom(track, marked, row)) : undefined,
    easings: wound.confirmed ? [] : easings(track, marked, wound.level),
    unconfirmed: wound.level === COMPLETE && !wound.confirmed && !isContest,
    /** Stuff that is destroyed can be lost for good, which pays its Development Points. */
    mayLose: game.user.isGM && wound.confirmed && data.parent.items.has(wound.item) && !state.lost.has(wound.item),
  };
}

type WoundReason = "healed" | "named" | "eased" | "escalated" | "confirmed";
type Edit = (
  wound: Wound,
  can: ReturnType<typeof woundOptions>,
  state: Tally,
) => Partial<WoundEdit> & { drama?: number };

/** The entry is a step under the wound's own key, so undoing the hit also refunds Drama spent on it since. */
function changeWound(actor: Actor.Implementation, id: string, reason: WoundReason, edit: Edit): Promise<void> {
  const find = () => ownData(actor).tally.wounds.find((wound) => wound.id === id) ?? refuse("SF.Refusal.NoWound");
  const before = find();
  return actOn(actor, async (data) => {
    const wound = find();
    if (wound.level !== before.level) refuse("SF.Refusal.NoWound");
    const { drama = 0, ...change } = edit(wound, woundOptions(data, wound), data.tally);
    const { next } = numberedSteps(data.ledger, (count) => stepKey(id, `${reason}${count}`));
    await addEntry(data, next, {
      reason,
      label: change.name ?? wound.name,
      woundEdits: [woundEdit(id, change)],
      ...(drama && { drama }),
    });
    callHook("smallFortune.changeWound", actor, before, reason);
  });
}

/** Whether a Complete wound is healed is the GM's call, before it is confirmed as well as after. */
export const healWound = (actor: Actor.Implementation, id: string): Promise<void> =>
  changeWound(actor, id, "healed", (wound) => {
    if (wound.level === COMPLETE) requireGM();
    return { level: 0 };
  });

export const nameWound = (actor: Actor.Implementation, id: string, name: unknown): Promise<void> =>
  changeWound(actor, id, "named", () => ({ name: shortText(name) }));

/** Spends Drama to bring an old wound down to a free box or to nothing. */
export const easeWound = (actor: Actor.Implementation, id: string, given: unknown): Promise<void> =>
  changeWound(actor, id, "eased", (wound, can, state) => {
    const level = parseInteger(given, "SF.Field.level", 0, wound.level - 1);
    return can.easings.includes(level)
      ? { level, drama: spendDrama(state, (wound.level - level) * houseRules().dramaPrices.damage) }
      : refuse("SF.Refusal.NoBox");
  });

export const escalateWound = (actor: Actor.Implementation, id: string): Promise<void> =>
  changeWound(actor, id, "escalated", (_wound, can) => {
    requireGM();
    return { level: can.escalation ?? refuse("SF.Refusal.NoWound") };
  });

export const confirmComplete = (actor: Actor.Implementation, id: string): Promise<void> =>
  changeWound(actor, id, "confirmed", (_wound, can) => {
    requireGM();
    return can.unconfirmed ? { confirmed: true } : refuse("SF.Refusal.NoWound");
  });

/** An edit of the token's damage bar, which shows the worst wound: "+2" or a higher number wounds, a lower one heals. */
export async function adjustDamage(actor: Actor.Implementation, given: unknown, isDelta: boolean): Promise<void> {
  const data = ownData(actor);
  const worst = data.damage.value;
  const number = parseInteger(given, "SF.Term.damage.name", isDelta ? -COMPLETE : 0, COMPLETE);
  // The bar stays at 4 until Complete is confirmed, which invites typing 5 again.
  if (!isDelta && number > worst && data.wounds.some(({ level }) => level === number)) return;
  if (number > (isDelta ? 0 : worst)) return markWound(actor, number);

  const limit = Math.max(0, isDelta ? worst + number : number);
  if (limit === worst) return;
  if (data.wounds.some(({ level }) => level === COMPLETE)) requireGM();
  const above = data.wounds.filter(({ level }) => level > limit);
  const marked = data.wounds.map(({ level }) => level);
  const woundEdits = above.map(({ id }) => {
    const [level = 0] = easings(data.trackOf("") ?? "standard", marked, limit + 1);
    marked.push(level);
    return woundEdit(id, { level, confirmed: false });
  });
  await actOn(actor, (now) => addEntry(now, foundry.utils.randomID(), { reason: "healed", woundEdits }));
  for (const wound of above) callHook("smallFortune.changeWound", actor, wound, "healed");
}
