// Fighters who have no actor of their own: a name with a dice count or copies of an NPC, singly or as a mob.
import { range, sum } from "../../common/numbers";
import { publicName } from "../../foundry/actors";
import { checkOptions } from "../../foundry/api-options";
import { ownActor, requireGM } from "../../foundry/guards";
import { systemPath } from "../../foundry/system";
import { parseInteger, refuse, shortText } from "../../foundry/text";
import { publicImage } from "../../foundry/token-face";
import { fortuneData } from "../actors/actor-model";
import { NpcData } from "../actors/npc-model";
import { readLevel } from "../damage/hit";
import { readDice } from "../rolls/choice";
import { BURNS, type Burn } from "../rules/combat/exchange";
import { CRITICAL, MINOR } from "../rules/damage";
import { emptyChoice, planRoll } from "../rules/rolls/plan";
import { fightingSkill } from "./declare/fighting-skill";
import type { Numbers } from "./fight-model";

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

export function extrasData(given: Extras, hidden: boolean): object[] {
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
