import { t } from "../../foundry/text";
import { optionsOf } from "../../ui/options";
import { effectiveAmount, readAmount } from "../changes/amount";
import { previewChange, type Changed } from "../changes/change";
import { levelUp, nextLevelGivesPoint } from "../changes/level";
import { askForm } from "../form";
import { ABILITIES, CRIPPLED, type Ability } from "../rules/ability";
import { convertScore, type StatBlock } from "../rules/convert";
import { nameOf, outcomeView, scoreText } from "../words";
import { convertStatBlock, readPasted } from "./build";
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

function conversionView({ scores, unread, doubtful }: StatBlock) {
  const inanimate = scores.wis === null || scores.cha === null;
  const shifts = ABILITIES.flatMap((ability) => {
    const old = scores[ability];
    if (old === undefined) return [];
    const { base, drain } = convertScore(inanimate && ["wis", "cha"].includes(ability) ? null : old);
    const after = base === null ? t("SF.Term.d20NonAbility.name") : scoreText(drain ? CRIPPLED : base);
    return [{ name: nameOf(ability), before: String(old ?? "—"), after, worse: drain }];
  });
  const names = new Intl.ListFormat(game.i18n.lang).format(unread.map(nameOf));
  const warnings = [names && t("SF.D20.Warn.unread", { abilities: names }), doubtful && t("SF.D20.Warn.order")];
  return { cases: [{ shifts }], warning: warnings.filter(Boolean).join(" ") };
}

export const askConvert = (actor: Actor.Implementation, opener?: object): Promise<StatBlock | null> =>
  askForm({
    template: "actors/convert-dialog",
    title: t("SF.D20.Title.convert", { name: actor.name }),
    icon: "fa-solid fa-paste",
    opener,
    fields: { pasted: "" },
    context: () => ({}),
    preview: ({ pasted }) => (pasted.trim() ? conversionView(readPasted(pasted)) : null),
    submit: ({ pasted }) => convertStatBlock(actor, pasted),
  });
