import { levelName, t } from "../../host/text";
import type { HitCard } from "../../models/cards/hit";
import { LEVELS } from "../../rules/small-fortune/damage";
import { hitActions, hitView, watchHits } from "../hit-view";
import type { CardView } from "./live";
import { stepActions, undoView } from "./steps";

export const view: CardView<HitCard> = {
  template: "cards/hit",

  context: (card) => ({
    stuff: card.stuff.name,
    label: card.label,
    level: t("SF.Damage.Hit", { level: levelName(card.level) }),
    effect: t(`SF.Effect.${LEVELS[card.level]}`),
    hits: card.hits.map((hit) => hitView(card, hit)),
    undo: undoView(card),
  }),

  watch: watchHits,
  actions: { ...stepActions, ...hitActions },
};
