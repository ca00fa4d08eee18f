import { signed } from "../../common/numbers";
import { actorAt } from "../../foundry/actors";
import { mayActFor } from "../../foundry/guards";
import { plural, t } from "../../foundry/text";
import { undoActions, undoView } from "../../ledger/undo-view";
import { actorTopic, OWNED, type CardView } from "../../ui/cards/live";
import { houseRules } from "../campaign/house-rules";
import { contestContext, successView } from "../contests/contest-view";
import { startOpposing } from "../contests/start-opposing";
import { cardOfferView, offerActions } from "../drama/offer-view";
import { rankName } from "../rank-names";
import { resultLadder } from "./dice/ladder";
import { fortuneView, throwView } from "./dice/throw-view";
import { correctRoll, improveFortune } from "./fortune";
import type { RollCard } from "./roll-card-model";

/** How the result came to differ from the dice. */
function changes({ correction, improvements: bought }: RollCard): string[] {
  return [
    bought && plural("SF.Card.Improved", bought),
    correction.rank && t("SF.Card.CorrectedRank", { change: signed(correction.rank) }),
    correction.fortune && t("SF.Card.CorrectedFortune", { change: signed(correction.fortune) }),
  ].filter((line) => line !== 0);
}

/** An opposition that throws no dice. */
const fixedView = ({ thrown, rolled, result }: RollCard) => ({
  title: thrown.title || t("SF.Contest.Opposition"),
  pool: t("SF.Field.fixedRank"),
  rank: rankName(result.rank),
  ladder: resultLadder(rolled.rank, result.rank),
  fortune: fortuneView(result.fortune),
});

export const rollCardView: CardView<RollCard> = {
  template: "small-fortune/rolls/roll-card",

  context(card) {
    const { actor, result, undone } = card;
    const mayImprove = mayActFor(actorAt(actor.uuid)) && !undone && !card.isClosed(actor.uuid);
    return {
      ...(card.fixedRank === null ? throwView(card.thrown, result) : fixedView(card)),
      note: card.note,
      success: card.target !== null && successView(result.rank, card.target),
      contest: contestContext(card),
      changes: changes(card),
      improve: mayImprove && { price: houseRules().dramaPrices.fortune },
      offer: cardOfferView(card, actor),
      undo: undoView(card),
      correct: game.user.isGM &&
        !undone && {
          rank: { down: result.rank - 1, up: result.rank + 1, lowest: result.rank === 0 },
          fortune: { down: result.fortune - 1, up: result.fortune + 1 },
        },
    };
  },

  watch: ({ replyTo, against }) => [replyTo, actorTopic(against.uuid), OWNED],

  actions: {
    ...undoActions,
    ...offerActions,
    oppose: async (card, { shift }) => startOpposing(card, !shift),
    improve: (card) => improveFortune(card),
    correctRank: (card, { value }) => correctRoll(card, { rank: value }),
    correctFortune: (card, { value }) => correctRoll(card, { fortune: value }),
  },
};
