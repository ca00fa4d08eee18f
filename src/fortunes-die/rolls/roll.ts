import { refTo } from "../../foundry/actors";
import { audienceFor, chosenVisibility, mayEnterDice, readVisibility } from "../../foundry/audience";
import { callHook } from "../../foundry/hooks";
import { parseInteger, refuse, t } from "../../foundry/text";
import { enqueue } from "../../foundry/queue";
import { postCard, postWithEntry, summary } from "../../ledger/post";
import { MAX_BASE } from "../rules/ability";
import { readTarget, targetRef } from "../attacks/targets";
import { ATTACK_TYPES, canReact } from "../rules/stats";
import { ownD20, readCode } from "../actors/guards";
import { attackData } from "../items/attack-model";
import { readDamageDice } from "../changes/amount";
import { attackCheck, bonusOf, damageCheck, succeeds, type Check } from "../rules/checks";
import { checkTitle, verdictText } from "../words";
import { D20Roll, plus } from "./d20-roll";

declare module "../../foundry/hooks" {
  interface FortuneHooks {
    /** May change the check's addends, or return false to stop the roll. */
    "smallFortune.preD20Roll": (actor: Actor.Implementation, check: NamedCheck) => boolean | void;
    "smallFortune.d20Roll": (actor: Actor.Implementation, message: ChatMessage.Implementation) => void;
  }
}

export interface NamedCheck extends Check {
  /** The name of an attack or a skill, the attack's id if it has damage to roll, and for a damage roll its dice. */
  name?: string;
  item?: string;
  dice?: string;
}

export interface Circumstances {
  bonus?: unknown;
  /** For an attack, the Defense to reach. */
  dc?: unknown;
  visibility?: unknown;
  /** The actor or token that is attacked or damaged. */
  against?: unknown;
  /** Whether that target is unaware of the attack. One that cannot react always is. */
  unaware?: boolean;
  /** For damage: the id of its attack's card. */
  attackId?: string;
  /** The GM's request that the roll answers. That fixes the DC and the visibility, and `check` refuses a second answer. */
  request?: { replyTo: string; secretDC: boolean; check(): unknown };
}

/** An attack with an item, or a bare one of some type. */
export function attackWith(actor: Actor.Implementation, attack: Item.Implementation | string): NamedCheck {
  const data = ownD20(actor);
  if (typeof attack === "string") return attackCheck(data, data.stats, readCode(attack, ATTACK_TYPES, "SF.D20.Name"));
  const { attackType, attackBonus, damageDice } = attackData(attack) ?? notAnAttack(attack);
  const item = (damageDice && attack.id) || "";
  return { ...attackCheck(data, data.stats, attackType, attackBonus), name: attack.name, item };
}

export function damageWith(actor: Actor.Implementation, attack: Item.Implementation): NamedCheck {
  const { attackType, damageDice } = attackData(attack) ?? notAnAttack(attack);
  if (!damageDice) refuse("SF.D20.Refusal.NoDamage", { name: attack.name });
  return { ...damageCheck(ownD20(actor).stats, attackType), name: attack.name, dice: readDamageDice(damageDice) };
}

const notAnAttack = ({ name }: Item.Implementation): never => refuse("SF.D20.Refusal.NotAttack", { name });

const isBlank = (given: unknown): boolean => given == null || (typeof given === "string" && !given.trim());

export const readBonus = (given: unknown): number =>
  isBlank(given) ? 0 : parseInteger(given, "SF.D20.Situation", -MAX_BASE, MAX_BASE);

export const readDC = (given: unknown): number | null =>
  isBlank(given) ? null : parseInteger(given, "SF.D20.DC", 0, 999);

/** The target of a roll, if it has one, and the number to reach. A DC that is given counts before a target's Defense. */
export function readGoal({ kind }: Check, { against, unaware, dc: given }: Circumstances) {
  const dc = readDC(given);
  if (against == null) return { dc, target: null };
  const { parent, stats } = readTarget(against);
  const target = { ...targetRef(parent), unaware: kind === "attack" && (!!unaware || !canReact(stats)) };
  return { dc: kind === "attack" ? (dc ?? stats.defense[target.unaware ? "unaware" : "aware"]) : dc, target };
}

/** Rolls and posts the card. A save that fails automatically throws no die. Null if a module stopped it. */
export async function rollCheck(
  actor: Actor.Implementation,
  planned: NamedCheck,
  given: Circumstances = {},
): Promise<ChatMessage.Stored | null> {
  ownD20(actor);
  const amount = readBonus(given.bonus);
  const goal = readGoal(planned, given);
  const audience = audienceFor(readVisibility(given.visibility ?? chosenVisibility()));
  const check = structuredClone(planned);
  if (amount) check.addends.push({ kind: "situation", amount });
  if (!Hooks.call("smallFortune.preD20Roll", actor, check)) return null;

  const { dice, ...shown } = check;
  const added = bonusOf(check);
  const roll = dice ? new Roll(plus(dice, added)) : D20Roll.withBonus(added);
  // Even an automatic failure rolls when it is hidden: a card with no dice would tell the roller how it went.
  const rolls = check.doomed && !audience.whisper.length ? [] : [roll];
  const { total = added } = rolls.length ? await roll.evaluate({ allowInteractive: mayEnterDice(audience) }) : {};
  const result = { formula: dice ?? "", rolled: total - added, total: dice ? Math.max(1, total) : total };
  const { request } = given;
  const system = {
    ...shown,
    ...result,
    ...goal,
    replyTo: request?.replyTo ?? given.attackId,
    secretDC: request?.secretDC,
    actor: refTo(actor),
  };
  const content = summary(
    system.actor.name,
    check.name,
    checkTitle(check),
    check.doomed ? t("SF.D20.Fails") : String(result.total),
    goal.dc !== null && verdictText(check.kind, succeeds(system, goal.dc)),
    goal.target && t("SF.D20.Against", { name: goal.target.name }),
  );
  const card = { type: "d20Roll", actor, audience, rolls, system, content } as const;
  const message = await (request
    ? enqueue(actor.uuid, async () => {
        request.check();
        const entry = { label: check.name ?? checkTitle(check), amount: result.total, origin: check.doomed ?? "" };
        return postWithEntry(ownD20(actor), card, { reason: "d20Roll", replyTo: request.replyTo, ...entry });
      })
    : postCard(card));
  callHook("smallFortune.d20Roll", actor, message);
  return message;
}
