// The part of a dialog in which a roll is put together: the context and the edits of the `sf-choice` partial.
import { clamp, range } from "../../common/numbers";
import { plural, t } from "../../foundry/text";
import { optionsOf } from "../../ui/options";
import type { Control } from "../../ui/view";
import type { FortuneActorData } from "../actors/actor-model";
import { detailsOf } from "../items/details";
import { usesView } from "../items/uses-view";
import { levelName } from "../rank-names";
import { MINOR } from "../rules/damage";
import {
  actsAlone,
  emptyChoice,
  MAX_DIFFICULTY,
  planRoll,
  STUFF_MODES,
  type Choice,
  type Modifier,
  type Plan,
  type RollItem,
} from "../rules/rolls/plan";
import { readDice, readDifficulty } from "./choice";
import { liftText, priceText, workingView } from "./dice/throw-view";
import { involuntaryFeats } from "./involuntary";

function spendRow(rollItem: RollItem, choice: Choice, plan: Plan) {
  const claim = choice.spend.find(({ item }) => item === rollItem.id);
  const payment = plan.payments.find(({ item }) => item === rollItem.id);
  const mode = claim?.mode || rollItem.mode;
  const most = mode === "alone" ? Math.min(1, rollItem.level) : rollItem.level;
  // While Stuff acts alone, nothing else joins the roll.
  const barred = mode !== "alone" && actsAlone(plan);
  const points = barred ? undefined : (payment?.points ?? claim?.points);
  return {
    ...rollItem,
    uses: usesView(rollItem),
    off: !claim || barred,
    barred,
    points: range(Math.min(1, most), most).map((value) => ({ value, checked: value === points })),
    modes: rollItem.type === "stuff" && optionsOf(STUFF_MODES, "SF.Mode", mode),
    price: payment ? priceText(payment) : "",
    paysDrama: !!payment?.drama,
  };
}

/** Under each Involuntary Feat: the question on the first roll with a Skill, and afterwards that it is remembered. */
function involuntaryHint(data: FortuneActorData, { skill }: Choice, id: string) {
  const feat = involuntaryFeats(data, skill).find(({ claim }) => claim.item === id);
  const asks = feat?.applies === undefined;
  const name = data.parent.items.get(skill)?.name ?? t("SF.Roll.Unskilled");
  return feat && { asks, text: t(asks ? "SF.Roll.InvoluntaryAsk" : "SF.Roll.InvoluntaryKept", { name }) };
}

/** `scope` keeps field names apart when one window holds several choices. `roller` is what is left to spend. */
export function choiceContext(
  data: FortuneActorData,
  choice: Choice,
  scope = "",
  roller = data.roller(),
  modifiers: readonly Modifier[] = [],
) {
  const plan = planRoll(roller, choice, modifiers);
  const ofType = (...types: string[]) => roller.rollItems.filter(({ type }) => types.includes(type));
  const skillRow = (field: "skill" | "secondSkill", halfField: "half" | "secondHalf") => {
    const item = data.parent.items.get(choice[field]);
    return {
      field,
      halfField,
      label: t(`SF.Field.${field}`),
      halfLabel: t(`SF.Field.${halfField}`),
      none: t(field === "skill" ? "SF.Roll.Unskilled" : "SF.Roll.NoSecond"),
      options: ofType("skill")
        .filter(({ id }) => field === "skill" || id !== choice.skill)
        .map((rollItem) => ({
          ...rollItem,
          pool:
            field === "skill" &&
            plural("SF.Count.dice", planRoll(roller, { ...emptyChoice(), skill: rollItem.id }).pool),
          selected: rollItem.id === choice[field],
        })),
      chosen: !!item,
      half: choice[halfField],
      specialties: (item && detailsOf(item).specialties?.join(", ")) ?? "",
    };
  };
  const second = choice.skill && ofType("skill").length > 1 ? [skillRow("secondSkill", "secondHalf")] : [];
  const count = choice.skill ? null : (choice.dice ?? roller.dice);

  return {
    scope,
    plan,
    alone: actsAlone(plan),
    skills: ofType("skill").length ? [skillRow("skill", "half"), ...second] : [],
    count: count === null ? null : { dice: count },
    traits: ofType("trait").map(({ id, name }) => {
      const helps = !actsAlone(plan) && choice.helpful.includes(id);
      const harms = !actsAlone(plan) && choice.harmful.includes(id);
      return { id, name, helps, harms, off: !helps && !harms };
    }),
    spend: [...ofType("feat"), ...ofType("stuff")].map((rollItem) => ({
      ...spendRow(rollItem, choice, plan),
      hint: involuntaryHint(data, choice, rollItem.id),
    })),
    difficulty: choice.difficulty,
    wounds: data.wounds
      .filter(({ level }) => level >= MINOR)
      .map(({ level, name }) => (name ? `${levelName(level)}: ${name}` : levelName(level))),
    working: workingView(plan.working),
    pool: plural("SF.Count.dice", plan.pool),
    lift: liftText(plan),
    cost: plan.drama ? t("SF.Roll.Cost", { need: plan.drama, have: roller.drama }) : "",
    problem: plan.problem && t(`SF.Problem.${plan.problem.code}`, plan.problem),
  };
}

/** Applies one control of the form to the choice. */
export function editChoice(data: FortuneActorData, choice: Choice, { data: at, value, checked }: Control): void {
  const { part, id = "" } = at;
  const claim = choice.spend.find(({ item }) => item === id);
  const others = choice.spend.filter((other) => other !== claim);

  if (part === "skill" || part === "secondSkill") {
    choice[part] = value;
    choice.dice = null;
    if (!choice.skill || choice.secondSkill === choice.skill) choice.secondSkill = "";
  } else if (part === "half" || part === "secondHalf") choice[part] = !!checked;
  else if (part === "dice") choice.dice = readDice(value);
  else if (part === "difficulty") choice.difficulty = readDifficulty(value);
  else if (part === "harder") choice.difficulty = clamp(choice.difficulty + Number(value), 0, MAX_DIFFICULTY);
  else if (part === "trait") {
    for (const side of ["helpful", "harmful"] as const) {
      choice[side] = [...choice[side].filter((trait) => trait !== id), ...(value === side ? [id] : [])];
    }
  } else if (part === "points") {
    choice.spend = value ? [...others, { item: id, points: Number(value), mode: claim?.mode ?? "" }] : others;
  } else if (part === "mode") {
    const level = data.roller().rollItems.find((rollItem) => rollItem.id === id)?.level ?? 0;
    const mode = STUFF_MODES.find((known) => known === value) ?? "";
    choice.spend = [...others, { item: id, points: claim?.points ?? Math.min(1, level), mode }];
  }
}
