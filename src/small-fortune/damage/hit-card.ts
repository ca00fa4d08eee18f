import { t } from "../../foundry/text";
import { undoActions, undoView } from "../../ledger/undo-view";
import type { CardView } from "../../ui/cards/live";
import { levelName } from "../rank-names";
import { LEVELS } from "../rules/damage";
import type { HitCard } from "./hit-card-model";
import { cardHitView, hitActions, watchHits } from "./hit-view";

export const hitCardView: CardView<HitCard> = {
  template: "small-fortune/damage/hit-card",

  context: (card) => ({
    stuff: card.stuff.name,
    label: card.label,
    level: t("SF.Damage.Hit", { level: levelName(card.level) }),
    effect: t(`SF.Effect.${LEVELS[card.level]}`),
    hits: [cardHitView(card, card.actor) ?? []].flat(),
    undo: undoView(card),
  }),

  watch: (card) => watchHits([cardHitView(card, card.actor)]),
  actions: { ...undoActions, ...hitActions },
};
