import { signed } from "../../common/numbers";
import { actorAt } from "../../foundry/actors";
import { mayActFor } from "../../foundry/guards";
import { plural, t } from "../../foundry/text";
import { cardOf } from "../../ledger/card-model";
import { undoActions, undoView } from "../../ledger/undo-view";
import { RequestData } from "../../requests/request-model";
import { actorTopic, OWNED, type CardView } from "../../ui/cards/live";
import { houseRules } from "../campaign/house-rules";
import { bareOpponent, bareOpponentActions, dealHitActions } from "../contests/aftermath";
import { contestContext, isSecondTry, successView } from "../contests/contest-view";
import { isRequestedContest, sideAt } from "../contests/results";
import { startOpposing } from "../contests/start-opposing";
import { cardOfferView, offerActions } from "../drama/offer-view";
import { rankName } from "../rank-names";
import { twistActions, twistsView } from "../twists/twist-view";
import { resultLadder } from "./dice/ladder";
import { fortuneView, streakView, throwView } from "./dice/throw-view";
import { correctRoll, improveFortune } from "./fortune";
import type { RollCard } from "./roll-card-model";

/** How the result came to differ from the dice. */
function changes(card: RollCard): string[] {
  const { correction } = card;
  return [
    isSecondTry(card) && t("SF.Request.Again"),
    card.improvements && plural("SF.Card.Improved", card.dramaForFortune),
    correction.rank && t("SF.Card.CorrectedRank", { change: signed(correction.rank) }),
    correction.fortune && t("SF.Card.CorrectedFortune", { change: signed(correction.fortune) }),
  ].filter((line) => typeof line === "string");
}

const stepperView = (value: number, change: number) => ({
  down: value - 1,
  up: value + 1,
  change: change ? signed(change) : "",
});

/** An opposition that throws no dice. */
const fixedView = ({ thrown, rolled, result }: RollCard) => ({
  title: thrown.title || t("SF.Contest.Opposition"),
  pool: t("SF.Field.fixedRank"),
  rank: rankName(result.rank),
  ladder: resultLadder(rolled.rank, result.rank),
  fortune: fortuneView(result.fortune),
});

/** An answer to a request is folded to a line for all but its player, since the request must stay in sight. */
function isOthersAnswer({ repliesTo, actor }: RollCard): boolean {
  const isOwn = !game.user.isGM && mayActFor(actorAt(actor.uuid));
  return !isOwn && !!cardOf(game.messages.get(repliesTo), RequestData)?.parent.visible;
}

/** Only a card newer than this plays its animation, so that a reloaded chat log lies still. */
const FRESH_MS = 15_000;

export const rollCardView: CardView<RollCard> = {
  template: "small-fortune/rolls/roll-card",

  context(card) {
    const { actor, result, undone } = card;
    const mayImprove = mayActFor(actorAt(actor.uuid)) && !undone && !card.isClosed(actor.uuid);
    const price = houseRules().dramaPrices.fortune;
    const streak = card.fixedRank === null && streakView(card.thrown, result.fortune);
    const offer = cardOfferView(card, actor);
    const contest = contestContext(card);
    const isOpposed = !!(card.against.uuid || sideAt(card.replyTo)) || isRequestedContest(card.replyTo);
    return {
      folded: isOthersAnswer(card) && !streak && !offer && !contest?.results.length,
      streak: streak && { ...streak, fresh: Date.now() - (card.parent.timestamp ?? 0) < FRESH_MS },
      ...(card.fixedRank === null ? throwView(card.thrown, result) : fixedView(card)),
      note: card.note,
      success: card.target !== null && successView(result.rank, card.target),
      contest,
      bare: !!bareOpponent(card),
      changes: changes(card),
      twists: twistsView(card, [{ actor, fortune: result.fortune, opposed: isOpposed }]),
      improve: mayImprove && { price, label: t("SF.Card.ImproveFor", { price }) },
      offer,
      undo: undoView(card),
      correct: game.user.isGM &&
        !undone && {
          rank: { ...stepperView(result.rank, card.correction.rank), lowest: result.rank === 0 },
          fortune: stepperView(result.fortune, card.correction.fortune),
        },
    };
  },

  watch: ({ repliesTo, against }) => [repliesTo, actorTopic(against.uuid), OWNED],

  actions: {
    ...undoActions,
    ...offerActions,
    ...twistActions,
    ...dealHitActions,
    ...bareOpponentActions,
    oppose: async (card, { shift }) => startOpposing(card, !shift),
    improve: (card) => improveFortune(card),
    correctRank: (card, { value }) => correctRoll(card, { rank: value }),
    correctFortune: (card, { value }) => correctRoll(card, { fortune: value }),
  },
};
