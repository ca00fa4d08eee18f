import { t } from "../../foundry/text";
import { optionsOf } from "../../ui/options";
import { effectiveAmount, readAmount } from "../changes/amount";
import { previewChange, type Changed } from "../changes/change";
import { levelUp, nextLevelGivesPoint } from "../changes/level";
import { askForm } from "../form";
import { ABILITIES, type Ability } from "../rules/ability";
import { outcomeView } from "../words";
import { ownD20 } from "./guards";

export function askLevelUp(actor: Actor.Implementation, opener?: object): Changed {
  const givesPoint = () => nextLevelGivesPoint(ownD20(actor));
  const raised = (ability: Ability | "") => (givesPoint() ? ability : "");
  return askForm({
    template: "actors/level-dialog",
    title: t("SF.D20.Title.level", { name: actor.name }),
    icon: "fa-solid fa-arrow-up",
    actor,
    opener,
    fields: { hitDie: `1d${ownD20(actor).hitDie}`, ability: "" as Ability | "" },
    context({ ability }) {
      const owned = ABILITIES.filter((each) => ownD20(actor).stats.scores[each].base !== null);
      return { abilities: givesPoint() && optionsOf(owned, "SF.D20.Short", ability) };
    },
    preview({ hitDie, ability }) {
      const { min, max } = readAmount(hitDie);
      const cases = [...new Set([effectiveAmount(min), max])].map((amount) => ({
        heading: min < max && t("SF.D20.OnA", { amount }),
        ...outcomeView(previewChange(ownD20(actor), { reason: "d20Level", amount, ability: raised(ability) })),
      }));
      return { cases };
    },
    submit: ({ hitDie, ability }) => levelUp(actor, { hitDie, ability: raised(ability) }),
  });
}
