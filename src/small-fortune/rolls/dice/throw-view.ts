// How the parts of a roll read, in the dialog and on every card.
import { signed } from "../../../common/numbers";
import { plural, t } from "../../../foundry/text";
import { rankName } from "../../rank-names";
import type { Payment, Term } from "../../rules/rolls/plan";
import { rankOf } from "../../rules/rolls/rank";
import { keptDice, resolveRoll, type Result } from "../../rules/rolls/roll";
import { resultLadder } from "./ladder";
import type { Throw } from "./throw";

export const workingView = (working: readonly Term[]) =>
  working.map(({ kind, name, dice }, index) => ({
    kind,
    text: t(`SF.Working.${kind}`, { name }),
    dice: index ? signed(dice) : String(dice),
  }));

/** "1 use + 2 Drama", or "free". */
export const priceText = ({ uses, drama }: Pick<Payment, "uses" | "drama">): string =>
  [uses && plural("SF.Count.uses", uses), drama && plural("SF.Count.drama", drama)].filter(Boolean).join(" + ") ||
  t("SF.Roll.Free");

/** "+2 ranks", or blank. */
export const liftText = ({ featPoints }: { featPoints: number }): string =>
  featPoints ? `+${plural("SF.Count.ranks", featPoints)}` : "";

function effectText({ mode, points }: Payment): string {
  if (mode === "alone") return t("SF.Mode.alone");
  return `+${plural(mode === "assisting" ? "SF.Count.dice" : "SF.Count.ranks", points)}`;
}

const paymentsView = (payments: readonly Payment[]) =>
  payments.map((payment) => ({ name: payment.name, effect: effectText(payment), price: priceText(payment) }));

export function fortuneView(fortune: number) {
  const kind = fortune > 0 ? "good" : fortune < 0 ? "bad" : "none";
  const icon = { good: "sun", bad: "cloud-bolt", none: "circle-half-stroke" }[kind];
  return { kind, icon, text: t(`SF.Fortune.${kind}`), amount: fortune ? signed(fortune) : "" };
}

/** From this much Fortune either way, a card shows it off. */
const STREAK = 2;

/**
 * For the `sf-streak` partial; null for ordinary Fortune. It goes by the dice, so that it stays in its place when
 * Drama or the GM changes the Fortune to `now`.
 */
export function streakView(thrown: Throw, now: number) {
  const { fortune } = resolveRoll(thrown);
  const length = Math.abs(fortune);
  if (length < STREAK) return null;
  return {
    kind: fortuneView(fortune).kind,
    eased: now * Math.sign(fortune) < STREAK,
    links: thrown.fortuneFaces
      .slice(0, length)
      .map((face, index) => ({ face, step: signed((index + 1) * Math.sign(fortune)) })),
    fortune: fortuneView(now),
    odds: t("SF.Fortune.Odds", { rolls: (6 ** length).toLocaleString(game.i18n.lang) }),
  };
}

function diceView(thrown: Throw) {
  const dice = keptDice(thrown).map(({ face, kept }, index) => ({
    face,
    kept,
    fortune: !index,
    label: t(`SF.Die.${index ? "plain" : "fortune"}.${kept ? "kept" : "dropped"}`, { face }),
  }));
  const chain = thrown.fortuneFaces
    .slice(1)
    .map((face) => ({ face, chain: true, label: t("SF.Die.reroll", { face }) }));
  return [...dice.slice(0, 1), ...chain, ...dice.slice(1).sort((a, b) => b.face - a.face)];
}

/** The lines of the working that a card shows without being unfolded. */
const NAMED_ON_CARD = ["named", "help", "bonus", "gmBonus"];

/** A finished roll. `result` is its current result, if Drama or the GM has changed it. */
export function throwView(thrown: Throw, result: Result = resolveRoll(thrown)) {
  const natural = rankOf(result.total);
  return {
    title: thrown.title || t(thrown.working[0]?.kind === "count" ? "TYPES.ChatMessage.roll" : "SF.Roll.Unskilled"),
    pool: plural("SF.Count.dice", thrown.pool),
    total: result.total,
    rank: rankName(result.rank),
    natural: rankName(natural),
    lift: liftText(thrown),
    ladder: resultLadder(natural, result.rank),
    dice: diceView(thrown),
    fortune: fortuneView(result.fortune),
    working: workingView(thrown.working),
    named: workingView(thrown.working).filter(({ kind }) => NAMED_ON_CARD.includes(kind)),
    payments: paymentsView(thrown.payments),
  };
}
