// How scores, changes and their outcomes are put into words, on sheets, in dialogs and on cards.
import { signed } from "../common/numbers";
import { plural, t } from "../foundry/text";
import { CRIPPLED } from "./rules/ability";
import type { Check } from "./rules/checks";
import type { Outcome, Shift } from "./rules/outcome";

/** The name of an ability, a save, a type of attack or anything else that has a number. */
export const nameOf = (code: string): string => t(`SF.D20.Name.${code}`);

export const conditionName = (id: string): string => t(`SF.D20.Condition.${id}`);

export const causeName = (cause: string, ability: string): string =>
  t(`SF.D20.Cause.${cause}`, { ability: nameOf(ability) });

export const checkTitle = ({ kind, subject }: Pick<Check, "kind" | "subject">): string =>
  t(`SF.D20.Roll.${kind}`, { subject: nameOf(subject) });

export const verdictText = (kind: Check["kind"], success: boolean): string =>
  t(`SF.D20.Verdict.${kind === "attack" ? "attack" : "check"}.${success ? "made" : "missed"}`);

export const addendsView = ({ addends }: Pick<Check, "addends">) =>
  addends.map(({ kind, amount }) => ({ text: nameOf(kind), amount: signed(amount) }));

export const scoreText = (score: number): string => (score === CRIPPLED ? t("SF.Status.crippled") : signed(score));

export const countText = (count: number): string => String(count).replace("-", "−");

/** What an entry did, in a few words: "3 Strength damage". */
export function changeText({ reason, ability, amount }: { reason: string; ability: string; amount: number }): string {
  if (reason === "d20Rest" || reason === "d20BedRest") return plural("SF.D20.Count.days", amount);
  return t(`SF.D20.Did.${reason}`, { amount, ability: ability && nameOf(ability) });
}

function shiftView({ subject, before, after }: Shift) {
  const [ability = "", loss] = subject.split(".");
  if (loss) {
    const name = t(`SF.D20.Loss.${loss}`, { ability: nameOf(ability) });
    return { name, before: String(before), after: String(after), worse: after > before };
  }
  const text = ["level", "hp", "maxHp"].includes(subject) ? countText : scoreText;
  return { name: nameOf(subject), before: text(before), after: text(after), worse: after < before };
}

/** For the `sf-d20-outcome` partial. */
export const outcomeView = ({ shifts, begun, ended }: Outcome) => ({
  shifts: shifts.map(shiftView),
  begun: begun.map(conditionName),
  ended: ended.map((id) => t("SF.D20.Ended", { condition: conditionName(id) })),
  unchanged: !shifts.length && !begun.length && !ended.length,
});
