import { correctRoll, improveFortune } from "../../actions/fortune";
import { mayActFor } from "../../actions/guards";
import { counted, rankName, t } from "../../host/text";
import { actorAt } from "../../models/cards/card";
import type { RollCard } from "../../models/cards/roll";
import { signed } from "../../rules/numbers";
import { contestContext, successView } from "../contest-view";
import { resultLadder } from "../ladder";
import { fortuneView, throwView } from "../throw-view";
import { OWNED, standingOf, type CardView } from "./live";
import { offerView, stepActions, undoView } from "./steps";

/** How the result came to differ from the dice. */
function changes({ correction, improvements: { bought } }: RollCard): string[] {
  return [
    bought && counted("SF.Card.Improved", bought),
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

export const view: CardView<RollCard> = {
  template: "cards/roll",

  context(card) {
    const { actor, result, undone } = card;
    const mayImprove = mayActFor(actorAt(actor.uuid)) && !undone && !card.isClosed(actor.uuid);
    return {
      ...(card.fixedRank === null ? throwView(card.thrown, result) : fixedView(card)),
      note: card.note,
      success: card.target !== null && successView(result.rank, card.target),
      contest: contestContext(card),
      changes: changes(card),
      nextStep: mayImprove && card.improvements.next,
      offer: offerView(card),
      undo: undoView(card),
      correct: game.user.isGM &&
        !undone && {
          rank: { down: result.rank - 1, up: result.rank + 1, lowest: result.rank === 0 },
          fortune: { down: result.fortune - 1, up: result.fortune + 1 },
        },
    };
  },

  watch: ({ replyTo, against }) => [replyTo, standingOf(against.uuid), OWNED],

  actions: {
    ...stepActions,
    oppose: async (card, { shift }) => (await import("../oppose")).startOpposing(card, !shift),
    improve: (card, { value }) => improveFortune(card, Number(value)),
    correctRank: (card, { value }) => correctRoll(card, { rank: value }),
    correctFortune: (card, { value }) => correctRoll(card, { fortune: value }),
  },
};
