import { chosenVisibility, readVisibility, VISIBILITIES } from "../../foundry/audience";
import { t } from "../../foundry/text";
import { actorAt, publicName } from "../../foundry/actors";
import { maySeeDC, possibleTargets, readTarget } from "../attacks/targets";
import { optionsFrom, optionsOf } from "../../ui/options";
import { askForm } from "../form";
import { bonusOf, chanceOf } from "../rules/checks";
import { addendsView, checkTitle } from "../words";
import { plus } from "./d20-roll";
import { readBonus, readGoal, rollCheck, type Circumstances, type NamedCheck } from "./roll";

export interface CheckOptions extends Circumstances {
  /** True first asks for a bonus and a DC. */
  dialog?: boolean;
  opener?: object;
}

function targetName(uuid: string): string {
  const actor = actorAt(uuid);
  return actor ? publicName(actor) : t("SF.D20.NoTarget");
}

/** Every d20 roll begins here. `plan` is called anew as things change, so an open dialog never rolls a stale score. */
export async function startCheck(
  actor: Actor.Implementation,
  plan: () => NamedCheck,
  { dialog, opener, ...given }: CheckOptions = {},
): Promise<ChatMessage.Stored | null> {
  if (!dialog) return rollCheck(actor, plan(), given);
  const first = plan();
  const aimed = given.against == null ? null : readTarget(given.against).parent;
  const offered = first.kind === "attack" ? possibleTargets().filter((other) => other !== actor) : [];
  const targets = [...new Set([aimed ?? [], offered].flat())];
  const circumstances = ({ target, ...fields }: Circumstances & { target: string }): Circumstances => ({
    ...given,
    ...fields,
    against: actorAt(target),
  });
  return askForm({
    template: "rolls/roll-dialog",
    title: t("SF.Roll.Title", { name: actor.name }),
    icon: "fa-solid fa-dice-d20",
    actor,
    opener,
    fields: {
      bonus: given.bonus,
      dc: given.dc,
      target: aimed?.uuid ?? "",
      unaware: !!given.unaware,
      visibility: readVisibility(given.visibility ?? chosenVisibility()),
    },
    context: ({ visibility, target }) => ({
      heading: first.name ?? checkTitle(first),
      isAttack: first.kind === "attack",
      targets: targets.length && optionsFrom(["", ...targets.map(({ uuid }) => uuid)], targetName, target),
      dcLabel: !first.dice && !given.request && t(first.kind === "attack" ? "SF.Term.d20Defense.name" : "SF.D20.DC"),
      visibilities: !given.request && optionsOf(VISIBILITIES, "SF.Visibility", visibility),
    }),
    preview(fields) {
      const check = plan();
      const { dc, target } = readGoal(check, circumstances(fields));
      const bonus = bonusOf(check) + readBonus(fields.bonus);
      // The chance would give away a number that the user may not see.
      const isKnown = dc !== null && maySeeDC(target, given.request?.secretDC);
      return {
        addends: addendsView(check),
        formula: plus(check.dice ?? "1d20", bonus),
        doomed: check.doomed,
        chance: isKnown && t("SF.D20.Chance", { percent: chanceOf(bonus, dc, check.kind) }),
      };
    },
    submit: (fields) => rollCheck(actor, plan(), circumstances(fields)),
  });
}
