import { range } from "../../common/numbers";
import { requireGM } from "../../foundry/guards";
import { callHook } from "../../foundry/hooks";
import { parseInteger, refuse, shortText } from "../../foundry/text";
import { commit } from "../../ledger/commit";
import { stepKey } from "../../ledger/rules/entries";
import { ownData, type FortuneActorData } from "../actors/actor-model";
import { spendDrama } from "../drama/drama";
import { COMPLETE, easings, hasRoom, layOut, type Wound } from "../rules/damage";
import type { Change, Tally } from "../rules/tally";
import { markWound } from "./hit";

declare module "../../foundry/hooks" {
  interface FortuneHooks {
    /** `wound` is as it was before the change. */
    "smallFortune.changeWound": (actor: Actor.Implementation, wound: Wound, reason: string) => void;
  }
}

type Mend = Change["mends"][number];

export const woundEdit = (id: string, change: Partial<Mend>): Mend => ({
  id,
  level: null,
  name: null,
  confirmed: null,
  ...change,
});

/** What can be done with a wound as things stand. */
export function woundOptions(data: FortuneActorData, wound: Wound, state = data.tally) {
  const track = data.trackOf(wound.item) ?? "standard";
  const wounds = data.woundsOf(wound.item, state);
  const marked = wounds.map(({ level }) => level);
  const excess = layOut(track, wounds).some((row) => row.excess.some(({ id }) => id === wound.id));
  return {
    excess,
    /** The first free row above, for an excess wound. */
    escalation: excess ? range(wound.level + 1, COMPLETE).find((row) => hasRoom(track, marked, row)) : undefined,
    easings: wound.confirmed ? [] : easings(track, marked, wound.level),
    unconfirmed: wound.level === COMPLETE && !wound.confirmed,
  };
}

type Mender = (wound: Wound, can: ReturnType<typeof woundOptions>, state: Tally) => Partial<Mend> & { drama?: number };

/** The entry is a step under the wound's own key, so undoing the hit also refunds Drama spent on it since. */
async function changeWound(actor: Actor.Implementation, id: string, reason: string, mender: Mender): Promise<void> {
  const data = ownData(actor);
  const find = (state: Tally) => state.wounds.find((wound) => wound.id === id) ?? refuse("SF.Refusal.NoWound");
  const before = find(data.tally);
  await commit(data, stepKey(id, foundry.utils.randomID(8)), (state) => {
    const wound = find(state);
    if (wound.level !== before.level) refuse("SF.Refusal.NoWound");
    const { drama = 0, ...change } = mender(wound, woundOptions(data, wound, state), state);
    return { reason, label: change.name ?? wound.name, drama, mends: [woundEdit(id, change)] };
  });
  callHook("smallFortune.changeWound", actor, before, reason);
}

export const healWound = (actor: Actor.Implementation, id: string): Promise<void> =>
  changeWound(actor, id, "healed", (wound) => {
    if (wound.confirmed) requireGM();
    return { level: 0 };
  });

export const nameWound = (actor: Actor.Implementation, id: string, name: unknown): Promise<void> =>
  changeWound(actor, id, "named", () => ({ name: shortText(name) }));

/** Spends Drama, a point a level, to bring an old wound down to a free box or to nothing. */
export const easeWound = (actor: Actor.Implementation, id: string, given: unknown): Promise<void> =>
  changeWound(actor, id, "eased", (wound, can, state) => {
    const level = parseInteger(given, "SF.Field.level", 0, wound.level - 1);
    return can.easings.includes(level)
      ? { level, drama: spendDrama(state, wound.level - level) }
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
  if (worst === COMPLETE) requireGM();
  const above = data.wounds.filter(({ level }) => level > limit);
  const marked = data.wounds.map(({ level }) => level);
  const mends = above.map(({ id }) => {
    const [level = 0] = easings(data.trackOf("") ?? "standard", marked, limit + 1);
    marked.push(level);
    return woundEdit(id, { level, confirmed: false });
  });
  await commit(data, foundry.utils.randomID(), () => ({ reason: "healed", mends }));
  for (const wound of above) callHook("smallFortune.changeWound", actor, wound, "healed");
}
