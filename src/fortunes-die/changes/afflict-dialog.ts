import { refuse, t } from "../../foundry/text";
import { optionsOf } from "../../ui/options";
import { ownD20 } from "../actors/guards";
import { askForm } from "../form";
import { ABILITIES, CRIPPLED, type Ability } from "../rules/ability";
import type { Outcome } from "../rules/outcome";
import type { AbilityReason } from "../rules/tally";
import { nameOf, outcomeView } from "../words";
import { afflict, AFFLICTION_KINDS, AFFLICTIONS, type AfflictionKind } from "./afflict";
import { effectiveAmount, readAmount } from "./amount";
import { previewChange, type Changed } from "./change";
import { restorationReason, restore } from "./recover";

/** The harm that deserves a warning. */
function perilOf({ shifts, begun }: Outcome): "Kill" | "Cripple" | null {
  if (begun.includes("dying")) return "Kill";
  return shifts.some(({ subject, after }) => ABILITIES.some((id) => id === subject) && after === CRIPPLED)
    ? "Cripple"
    : null;
}

/** What the least and the most that an amount can come to would do. */
function previewOf(actor: Actor.Implementation, reason: AbilityReason, ability: Ability, typed: string, halve = false) {
  const data = ownD20(actor);
  const names = { name: actor.name, ability: nameOf(ability) };
  if (data.stats.scores[ability].base === null) refuse("SF.D20.Notice.NonAbility", names);
  if (!typed.trim()) return null;
  const { min, max } = readAmount(typed);
  const least = effectiveAmount(min, halve);
  const most = effectiveAmount(max, halve);
  const outcome = (amount: number) => previewChange(data, { reason, ability, amount });
  const peril = perilOf(outcome(most));
  return {
    warning: peril && t(`SF.D20.Warn.${perilOf(outcome(least)) ? "will" : "may"}${peril}`, names),
    cases: [...new Set([least, most])].map((amount) => ({
      heading: (least < most || halve) && t("SF.D20.OnA", { amount }),
      ...outcomeView(outcome(amount)),
    })),
  };
}

const abilityChoices = (chosen: string) => optionsOf(ABILITIES, "SF.D20.Short", chosen);

export const askAfflict = (actor: Actor.Implementation, ability: Ability, opener?: object): Changed =>
  askForm({
    template: "changes/afflict-dialog",
    title: t("SF.D20.Title.afflict", { name: ownD20(actor).parent.name }),
    icon: "fa-solid fa-skull-crossbones",
    actor,
    opener,
    fields: { ability, kind: "damage" as AfflictionKind, amount: "", name: "", halve: false },
    context: (fields) => ({
      abilities: abilityChoices(fields.ability),
      kinds: optionsOf(AFFLICTION_KINDS, "SF.D20.Kind", fields.kind),
      hint: t(`SF.D20.KindHint.${fields.kind}`),
      harmful: true,
    }),
    preview: (fields) => previewOf(actor, AFFLICTIONS[fields.kind], fields.ability, fields.amount, fields.halve),
    submit: (fields) => afflict(actor, fields),
  });

/** Opens on the ability that has lost the most, with the spell that it needs. */
export function askRestore(actor: Actor.Implementation, opener?: object): Changed {
  const { scores } = ownD20(actor).stats;
  const lost = (ability: Ability) => scores[ability].damage + scores[ability].drain;
  const worst = ABILITIES.reduce((most, ability) => (lost(ability) > lost(most) ? ability : most));
  return askForm({
    template: "changes/afflict-dialog",
    title: t("SF.D20.Title.restore", { name: actor.name }),
    icon: "fa-solid fa-hand-sparkles",
    actor,
    opener,
    fields: { ability: worst, kind: scores[worst].drain ? "full" : "lesser", amount: "" },
    context: ({ ability, kind }) => ({
      abilities: abilityChoices(ability),
      kinds: optionsOf(["lesser", "full"], "SF.D20.Kind", kind),
      hint: t(`SF.D20.KindHint.${kind}`),
    }),
    preview: ({ ability, kind, amount }) => previewOf(actor, restorationReason(kind === "lesser"), ability, amount),
    submit: ({ kind, ...fields }) => restore(actor, { ...fields, lesser: kind === "lesser" }),
  });
}
