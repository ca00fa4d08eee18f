// Adding fighters: actors, their Stuff, and names with a dice count, singly or as a mob.
import { range, sum } from "../../common/numbers";
import { comparable } from "../../common/words";
import { publicName } from "../../foundry/actors";
import { checkOptions } from "../../foundry/api-options";
import { isRecord, ownActor, requireGM } from "../../foundry/guards";
import { systemPath } from "../../foundry/system";
import { parseInteger, refuse, shortText } from "../../foundry/text";
import { publicImage } from "../../foundry/token-face";
import { numberedSteps } from "../../ledger/rules/entries";
import { addEntry } from "../../ledger/write";
import { actOn, fortuneData } from "../actors/actor-model";
import { NpcData } from "../actors/npc-model";
import { partyActors, playerCharacters } from "../actors/party";
import { readLevel } from "../damage/hit";
import { readDice } from "../rolls/choice";
import { checkedPlan } from "../rolls/roll";
import { BURNS, type Burn } from "../rules/combat/exchange";
import { memberName, readFighterLine } from "../rules/combat/fighter-line";
import { CRITICAL, MINOR } from "../rules/damage";
import { emptyChoice, planRoll } from "../rules/rolls/plan";
import type { Board } from "./board";
import { fightingSkill } from "./declare/fighting-skill";
import { boardOf, writeFighters } from "./engage";
import { fighterData, type Numbers } from "./fight-model";
import { isPassiveStuff } from "./fighter";

declare module "../rules/record/entry" {
  interface ReasonFields {
    stuffFights: "drama" | "uses" | "touched";
  }
}

const MAX_MOB = 50;

/** Against a fighter who burns Defense for Advantage, one who never burns nearly always loses. */
const USUAL_BURN = "defense-advantage";

const EMBLEMS = ["arrows", "rook", "spade", "eye", "bolt", "fox"];

/** The same name always gets the same picture. */
function emblemFor(name: string): string {
  const code = sum(Array.from(name, (letter) => letter.charCodeAt(0)));
  return systemPath(`assets/emblems/${EMBLEMS[code % EMBLEMS.length]}.svg`);
}

/** One or several fighters with no actor of their own: by name and dice, or as copies of an NPC. */
export interface Extras {
  name?: string;
  dice?: unknown;
  actor?: Actor.Implementation;
  count?: unknown;
  hidden?: boolean;
  quitsAt?: unknown;
  burn?: Burn | null;
}

export function readBurn(burn: Burn | null | undefined): string {
  const code = burn ? `${burn.give}-${burn.get}` : "";
  return !code || BURNS.has(code) ? code : refuse("SF.Burn.Unknown");
}

function numbersOfNpc(actor: Actor.Implementation): Omit<Numbers, "ally"> {
  const data = fortuneData(actor);
  if (!(data instanceof NpcData)) refuse("SF.Combat.Present", { name: actor.name });
  const { pool } = planRoll(data.roller(), { ...emptyChoice(), skill: fightingSkill(data) });
  return { dice: pool, burn: data.standingBurn, quitsAt: data.quitsAt, track: data.track };
}

function extrasData(given: Extras, hidden: boolean): object[] {
  checkOptions(given, "name dice actor count hidden quitsAt burn");
  const count = parseInteger(given.count ?? 1, "SF.Combat.Count", 1, MAX_MOB);
  const actor = given.actor && ownActor(given.actor);
  const name = shortText(given.name ?? (actor ? publicName(actor) : "")) || refuse("SF.Combat.Unnamed");
  const usual = actor
    ? numbersOfNpc(actor)
    : { dice: undefined, burn: USUAL_BURN, quitsAt: count > 1 ? MINOR : MINOR + 1 };
  const numbers = {
    ...usual,
    dice: readDice(given.dice ?? usual.dice),
    quitsAt: Math.min(CRITICAL, readLevel(given.quitsAt ?? usual.quitsAt)),
    burn: given.burn === undefined ? usual.burn : readBurn(given.burn),
  };
  const mob = count > 1 ? foundry.utils.randomID() : "";
  const img = (actor && publicImage(actor)) || emblemFor(name);
  return range(1, count).map(() => ({ name, img, hidden: given.hidden ?? hidden, system: { numbers, mob } }));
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

export const addFighters = ({ fight }: Board, given: readonly unknown[]) => join(fight.parent, given);

/** What the GM may add by name: the world's actors, and the Stuff of those who fight and of the party. */
export function joinable(combat: Combat.Implementation | null): (Actor.Implementation | Item.Implementation)[] {
  const owners = new Set([
    ...(combat?.combatants.contents.flatMap(({ actor }) => actor ?? []) ?? []),
    ...partyActors(),
  ]);
  const stuff = [...owners].flatMap(({ items }) => items.filter(({ type }) => type === "stuff"));
  return [...game.actors, ...stuff];
}

/** An actor with one token in the current scene fights as that token, which may have wounds of its own. */
function placedActor({ id }: Actor.Implementation | Item.Implementation): Actor.Implementation | null | undefined {
  const tokens = game.scenes.current?.tokens.filter(({ actorId }) => actorId === id);
  return tokens?.length === 1 ? tokens[0]?.actor : null;
}

/** What a typed line asks for: an actor or Stuff by its name, or `Extras`. */
export function readLine(combat: Combat.Implementation | null, typed: string): unknown {
  const all = joinable(combat);
  const called = (name: string) => all.find((one) => comparable(one.name) === comparable(name));
  const { count, name, dice } = readFighterLine(typed);
  const single = memberName(name, count);
  const known = called(name) ?? called(single);
  const whole = called(typed) ?? (count === 1 && dice === null && known);
  if (whole) return placedActor(whole) ?? whole;
  if (!name) refuse("SF.Combat.Unnamed");
  if (known instanceof Actor && known.type === "npc") return { actor: known, count, dice };
  if (dice === null) refuse(known ? "SF.Combat.OnlyOne" : "SF.Combat.NeedsDice", { name, line: typed.trim() });
  return { name: single, count, dice };
}

/** Puts a bare opponent from a contest into the combat on show, or into a new one with the actors it faced. */
export function carryOntoBoard({ name, dice }: Extras, actors: readonly Actor.Implementation[] = []) {
  const present = presentIn(game.combat ?? null);
  return join(game.combat, [...actors.filter(({ uuid }) => !present.has(uuid)), { name, dice }]);
}

/** Makes an NPC of an opponent who had only a name and numbers. */
export async function keepAsNpc({
  name,
  ...numbers
}: { name: string } & Partial<Numbers>): Promise<Actor.Implementation> {
  requireGM();
  const { dice, burn = USUAL_BURN, quitsAt, track } = numbers;
  const system = { dice: readDice(dice), standingBurn: burn, ...(quitsAt && { quitsAt, track }) };
  const data: object = { type: "npc", name: shortText(name) || refuse("SF.Combat.Unnamed"), system };
  return (await Actor.create(data as Actor.CreateData)) ?? refuse("SF.Refusal.NotSaved");
}
