// The burn grid and the odds of one engagement, for the declaration dialog.
import { range } from "../../../common/numbers";
import { plural, t } from "../../../foundry/text";
import { levelName, rankName } from "../../rank-names";
import { percent } from "../../rolls/dice/ladder";
import { burnOf, GETS, GIVES, mayBurn, type Burn } from "../../rules/combat/exchange";
import { exchangeOdds } from "../../rules/combat/exchange-odds";
import { COMPLETE, TRIVIAL } from "../../rules/damage";
import { rankOdds } from "../../rules/rolls/odds";
import { planRoll, type Plan } from "../../rules/rolls/plan";
import { MAX_POOL } from "../../rules/rolls/roll";
import type { Side } from "../board";
import { declarationsOf, hasKnownSkill, lastDeclared, usualIntent } from "./declarations";
import { observes, rollerOf } from "../fighter";
import { advantageCode, burnName } from "../words";

const harmless = ({ fighter, defenseOnly }: Side): boolean => defenseOnly || fighter.rank !== null;

/** What a burn gains and costs in this pairing, as it stands. */
function consequences({ give, get }: Burn, side: Side, opposing: Side): { gain: string; cost: string } {
  const { advantage, foe } = side;
  const state = advantageCode(advantage);
  const attack = (key: string) => (harmless(side) ? "SF.Burn.NoAttack" : key);
  const defense = (key: string) => (harmless(opposing) ? "SF.Burn.NoThreat" : key);
  const gain = {
    advantage: give === "attack" ? `SF.Burn.Hold.${state}` : `SF.Burn.Gain.${state}`,
    attack: attack("SF.Burn.DealMore"),
    defense: defense("SF.Burn.TakeLess"),
    action: "SF.Burn.Act",
  }[get];
  const cost = {
    advantage: `SF.Burn.Lose.${state}`,
    attack: attack("SF.Burn.DealLess"),
    defense: defense("SF.Burn.TakeMore"),
  }[give];
  return { gain: t(gain, { foe: foe.name }), cost: t(cost, { foe: foe.name }) };
}

export function burnGrid(side: Side, opposing: Side, chosen: string) {
  const cell = (burn: Burn) => {
    const code = `${burn.give}-${burn.get}`;
    const illegal = !mayBurn(burn, side.advantage);
    return { code, name: burnName(code), checked: code === chosen, illegal, ...consequences(burn, side, opposing) };
  };
  return {
    none: !chosen,
    rows: GIVES.map((give) => ({
      give: t(`SF.Burn.Stake.${give}`),
      cost: consequences({ give, get: "action" }, side, opposing).cost,
      cells: GETS.filter((get) => get !== give).map((get) => ({
        get: t(`SF.Burn.Stake.${get}`),
        ...cell({ give, get }),
      })),
    })),
  };
}

export const oddsOf = ({ pool, featPoints }: Plan): number[] => rankOdds(Math.min(pool, MAX_POOL), featPoints);

/** The opponent as this user may know them. Only whoever runs an NPC knows what it has declared. */
function knownOpponent(opposing: Side) {
  const { fighter } = opposing;
  const { rank, player, combatant } = fighter;
  if (rank !== null) {
    const basis = t("SF.Combat.AgainstRank", { rank: rankName(rank) });
    return { odds: range(0, rank).map((index) => Number(index === rank)), burn: "", basis };
  }
  if (!observes(fighter) || (player && !hasKnownSkill(fighter))) return null;
  const usual = usualIntent(fighter).choice;
  const skill = usual.skill || (player && lastDeclared(fighter)?.choice.skill) || "";
  const known =
    !player && combatant.isOwner && declarationsOf(fighter).declarations.find(({ side }) => side === opposing);
  const { plan, burn } = known || {
    plan: planRoll(rollerOf(fighter), { ...usual, skill }, opposing.modifiers),
    burn: "",
  };
  const pool = plural("SF.Count.dice", plan.pool);
  const basis = burn
    ? t("SF.Combat.AgainstBurn", { pool, burn: burnName(burn) })
    : t("SF.Combat.AgainstPool", { pool });
  return { odds: oddsOf(plan), burn, basis };
}

export function oddsView(side: Side, opposing: Side, plan: Plan, burn: string) {
  const foe = knownOpponent(opposing);
  if (!foe) return null;
  const odds = exchangeOdds(
    side.advantage,
    { odds: oddsOf(plan), burn: burnOf(burn), harmless: harmless(side) },
    { odds: foe.odds, burn: burnOf(foe.burn), harmless: harmless(opposing) },
  );
  const levels = range(TRIVIAL, COMPLETE);
  const chances = (byLevel: number[]) => levels.map((level) => (byLevel[level] ? percent(byLevel[level]) : "–"));
  return {
    basis: foe.basis,
    shares: (["win", "tie", "lose"] as const).map((kind) => ({
      kind,
      text: t(`SF.Combat.Chance.${kind}`, { chance: percent(odds[kind]) }),
      share: Math.round(odds[kind] * 1000),
    })),
    levels: levels.map(levelName),
    deal: chances(odds.deal),
    take: chances(odds.take),
    after: t("SF.Combat.After", { ahead: percent(odds.ahead), behind: percent(odds.behind) }),
  };
}
