// Adding fighters to a combat: actors, their Stuff, and extras.
import { isRecord, ownActor, requireGM } from "../../foundry/guards";
import { refuse } from "../../foundry/text";
import { numberedSteps } from "../../ledger/rules/entries";
import { addEntry } from "../../ledger/write";
import { actOn, fortuneData } from "../actors/actor-model";
import { playerCharacters } from "../actors/party";
import { checkedPlan } from "../rolls/roll";
import { emptyChoice } from "../rules/rolls/plan";
import { boardOf, writeFighters } from "./engage";
import { extrasData, type Extras } from "./extras";
import { fighterData } from "./fight-model";
import { isPassiveStuff } from "./fighter";

declare module "../rules/record/entry" {
  interface ReasonFields {
    stuffFights: "drama" | "uses" | "touched";
  }
}

function stuffData(stuff: Item.Implementation, hidden: boolean): object {
  const owner = ownActor(stuff.actor);
  const isUsable = fortuneData(owner)
    ?.roller()
    .rollItems.some(({ id, type }) => id === stuff.id && type === "stuff");
  if (!isUsable) refuse("SF.Combat.CannotFight", { name: stuff.name });
  return { ...actorData(owner, hidden), name: stuff.name, img: stuff.img, system: { stuff: stuff.id } };
}

const actorData = ({ id, token }: Actor.Implementation, hidden: boolean): object => ({
  actorId: id,
  hidden: hidden || !!token?.hidden,
  ...(token && { tokenId: token.id, sceneId: token.parent?.id }),
});

/** Stuff that acts alone costs its owner one point a fight. */
export function payForStuff(combat: Combat.Implementation, stuff: Item.Implementation): Promise<unknown> {
  return actOn(stuff.actor, async (data) => {
    const item = stuff.id ?? "";
    const { next, active } = numberedSteps(data.ledger, (count) => `${combat.id}${item}x${count}`);
    if (active.length) return;
    const plan = checkedPlan(data.roller(), { ...emptyChoice(), spend: [{ item, points: 1, mode: "alone" }] });
    const uses = plan.payments.flatMap((paid) => (paid.uses ? { item, count: paid.uses } : []));
    await addEntry(data, next, {
      reason: "stuffFights",
      label: stuff.name,
      drama: -plan.drama || 0,
      uses,
      touched: [item],
    });
  });
}

/** The uuids of the actors and the Stuff in a combat. */
export const presentIn = (combat: Combat.Implementation | null): Set<string | undefined> =>
  new Set(
    combat?.combatants.map((combatant) => {
      const stuff = fighterData(combatant)?.stuff;
      return stuff ? combatant.actor?.items.get(stuff)?.uuid : combatant.actor?.uuid;
    }),
  );

export function absentCharacters(combat: Combat.Implementation | null): Actor.Implementation[] {
  const present = presentIn(combat);
  return playerCharacters().filter(({ uuid }) => !present.has(uuid));
}

/** The combatants for some actors, Stuff and `Extras`. An NPC who is there already joins again as a copy. */
function combatantData(combat: Combat.Implementation | null, given: readonly unknown[], hidden: boolean): object[] {
  const present = presentIn(combat);
  return given.flatMap((one) => {
    const isDocument = one instanceof Actor || one instanceof Item;
    if (!isDocument) return isRecord(one) && !("documentName" in one) ? extrasData(one, hidden) : ownActor(one);
    const isPresent = present.has(one.uuid);
    present.add(one.uuid);
    if (one instanceof Item)
      return isPresent ? refuse("SF.Combat.Present", { name: one.name }) : stuffData(one, hidden);
    return isPresent ? extrasData({ actor: one }, hidden) : actorData(ownActor(one), hidden);
  });
}

async function createCombat(order?: string): Promise<Combat.Stored> {
  const data: object = order ? { system: { order } } : {};
  const combat = (await Combat.create(data)) ?? refuse("SF.Refusal.NotSaved");
  await combat.activate();
  return combat;
}

/** Adds fighters to a combat. With none given it makes one, once the fighters have been found to be in order. */
export async function join(
  existing: Combat.Implementation | null | undefined,
  given: readonly unknown[],
  { hidden = false, order }: { hidden?: boolean; order?: string } = {},
): Promise<Combat.Implementation> {
  requireGM();
  const data = combatantData(existing ?? null, given, hidden);
  const combat = existing ?? (await createCombat(order));
  for (const one of given) if (one instanceof Item && !isPassiveStuff(one)) await payForStuff(combat, one);
  if (data.length) await combat.createEmbeddedDocuments("Combatant", data);
  await writeFighters(boardOf(combat), []);
  return combat;
}

/** Puts a bare opponent from a contest into the combat on show, or into a new one with the actors it faced. */
export function carryOntoBoard({ name, dice }: Extras, actors: readonly Actor.Implementation[] = []) {
  const present = presentIn(game.combat ?? null);
  return join(game.combat, [...actors.filter(({ uuid }) => !present.has(uuid)), { name, dice }]);
}
