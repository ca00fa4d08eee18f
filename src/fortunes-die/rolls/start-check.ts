import { chosenVisibility, readVisibility, VISIBILITIES } from "../../foundry/audience";
import { t } from "../../foundry/text";
import { optionsOf } from "../../ui/options";
import { askForm } from "../form";
import { bonusOf, chanceOf } from "../rules/checks";
import { addendsView, checkTitle } from "../words";
import { plus } from "./d20-roll";
import { readBonus, readDC, rollCheck, type Circumstances, type NamedCheck } from "./roll";

export interface CheckOptions extends Circumstances {
  /** True first asks for a bonus and a DC. */
  dialog?: boolean;
  opener?: object;
}

/** Every d20 roll begins here. `plan` is called anew as things change, so an open dialog never rolls a stale score. */
export async function startCheck(
  actor: Actor.Implementation,
  plan: () => NamedCheck,
  { dialog, opener, ...given }: CheckOptions = {},
): Promise<ChatMessage.Stored | null> {
  if (!dialog) return rollCheck(actor, plan(), given);
  const first = plan();
  return askForm({
    template: "rolls/roll-dialog",
    title: t("SF.Roll.Title", { name: actor.name }),
    icon: "fa-solid fa-dice-d20",
    actor,
    opener,
    fields: { bonus: given.bonus, dc: given.dc, visibility: readVisibility(given.visibility ?? chosenVisibility()) },
    context: ({ visibility }) => ({
      heading: first.name ?? checkTitle(first),
      against: !first.dice && t(first.kind === "attack" ? "SF.Term.d20Defense.name" : "SF.D20.DC"),
      visibilities: optionsOf(VISIBILITIES, "SF.Visibility", visibility),
    }),
    preview(fields) {
      const [check, dc] = [plan(), readDC(fields.dc)];
      const bonus = bonusOf(check) + readBonus(fields.bonus);
      return {
        addends: addendsView(check),
        formula: plus(check.dice ?? "1d20", bonus),
        doomed: check.doomed,
        chance: dc !== null && t("SF.D20.Chance", { percent: chanceOf(bonus, dc) }),
      };
    },
    submit: (fields) => rollCheck(actor, plan(), fields),
  });
}
