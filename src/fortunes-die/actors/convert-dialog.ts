import { t } from "../../foundry/text";
import { askForm } from "../form";
import { ABILITIES, CRIPPLED } from "../rules/ability";
import { convertScore, type StatBlock } from "../rules/convert";
import { nameOf, scoreText } from "../words";
import { convertStatBlock, readPasted } from "./convert";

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
