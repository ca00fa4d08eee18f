import { t } from "../../foundry/text";
import { undoView } from "../../ledger/undo-view";
import type { CardView } from "../../ui/cards/live";
import { stepActions } from "../drama/offer-view";
import { levelName } from "../rank-names";
import { LEVELS } from "../rules/damage";
import type { HitCard } from "./hit-card-model";
import { hitActions, hitView, watchHits } from "./hit-view";

export const hitCardView: CardView<HitCard> = {
  template: "small-fortune/damage/hit-card",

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
