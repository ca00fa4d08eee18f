import { actorAt } from "../../../foundry/actors";
import { mayActFor } from "../../../foundry/guards";
import { plural, refuse, t } from "../../../foundry/text";
import { undoView } from "../../../ledger/undo-view";
import type { CardView } from "../../../ui/cards/live";
import { optionsFrom } from "../../../ui/options";
import type { Control } from "../../../ui/view";
import { fortuneData } from "../../actors/actor-model";
import { houseRules } from "../../campaign/house-rules";
import { cardHitView, hitActions, watchHits } from "../../damage/hit-view";
import { cardOfferView, offerActions } from "../../drama/offer-view";
import { levelOptions } from "../../rank-names";
import { burnOf } from "../../rules/combat/exchange";
import { COMPLETE } from "../../rules/damage";
import type { FortuneEntry } from "../../rules/record/entry";
import { fortuneSteps } from "../../rules/record/rolls";
import { twistActions, twistsView } from "../../twists/twist-view";
import { advantageText, hitText, verdictText } from "../words";
import { adjustExchange, improveSide, isAmendable, undoExchanges } from "./amend";
import {
  exchangeOutcome,
  hitOf,
  rankOfSide,
  rollStep,
  type ExchangeSide,
  type ResolvedExchange,
  type RoundCard,
} from "./round-card-model";
import { seesExchange, seesHit, seesRoll, seesSheet } from "./secrets";
import { rollView } from "./side-view";

/** Whether the user is the one who usually acts for a side. The GM leaves a player's to that player. */
function isOwn({ actor }: ExchangeSide): boolean {
  const owner = actorAt(actor.uuid);
  return mayActFor(owner) && !(game.user.isGM && owner?.hasPlayerOwner);
}

function sideView(card: RoundCard, exchange: ResolvedExchange, side: ExchangeSide, amendable: boolean) {
  const { actor, burn, isStuff } = side;
  const step = rollStep(exchange, side);
  const entries = card.entriesOf<FortuneEntry>(actor.uuid);
  const bought = fortuneSteps(entries, card.key(step)).active;
  const isOpen = seesRoll(side) && seesSheet(side);
  const canPay = side.player || !!fortuneData(actorAt(actor.uuid))?.drama.value;
  const paid = -bought.reduce((total, key) => total + (entries[key]?.drama ?? 0), 0);
  return {
    ...rollView(side, bought.length),
    actor,
    step,
    index: exchange.sides.indexOf(side),
    acts: burnOf(burn)?.get === "action" && t("SF.Combat.Acts", { name: actor.name }),
    corrected: seesRoll(side) && !!side.correction,
    lowest: game.user.isGM && !rankOfSide(side),
    improve: amendable && isOpen && side.rank === null && isOwn(side) && (canPay || isStuff),
    improved: isOpen && bought.length > 0 && plural("SF.Card.Improved", paid),
    offer: isOpen && cardOfferView(card, actor, step),
  };
}

function damageView(card: RoundCard, exchange: ResolvedExchange, loser: ExchangeSide, level: number) {
  const hit = hitOf(exchange);
  const view = hit && (seesSheet(loser) || loser.isStuff) && cardHitView(card, hit.actor, hit.step);
  // A wound that was simply taken needs no second line to say so.
  const isPlain =
    view &&
    view.landed === level &&
    level < COMPLETE &&
    !view.undone &&
    !view.paid &&
    !view.excess &&
    !view.now &&
    !view.healed;
  const isUpFront = view && !isPlain && (isOwn(loser) || view.unconfirmed || view.escalation || view.lose);
  return {
    text: hitText(card.isContest, level, loser.actor.name),
    paid: view && view.paid,
    waits: view && (view.waiting || view.choices.length > 0),
    hit: isUpFront && view,
    folded: !isUpFront && view,
  };
}

function exchangeView(card: RoundCard, exchange: ResolvedExchange) {
  const { key, sides, ruling } = exchange;
  const { margin, advantage, damage } = exchangeOutcome(exchange);
  const [first, second] = sides;
  const winner = margin > 0 ? first : second;
  const loser = margin > 0 ? second : first;
  const undone = card.isVoid(exchange);
  const blow = damage > 0 && damageView(card, exchange, loser, damage);
  const own = !game.user.isGM && sides.some(isOwn);
  if (!seesExchange(exchange)) return seesHit(exchange) ? { key, own, undone, blow, sides: [] } : [];

  const holds = (value: number) => advantageText(value, first.actor.name, second.actor.name);
  const amendable = isAmendable(card, exchange);
  const isOpen = sides.every((side) => seesRoll(side));
  const verdict = isOpen && verdictText(margin, first.actor.name, second.actor.name);
  const shift = advantage !== exchange.advantage && holds(advantage);
  return {
    key,
    own,
    undone,
    blow,
    label: t("SF.Combat.Versus", { name: first.actor.name, foe: second.actor.name }),
    secret: sides.some(({ hidden }) => hidden),
    sides: sides.map((side) => ({
      ...sideView(card, exchange, side, amendable),
      lost: isOpen && margin !== 0 && side === loser,
    })),
    margin: isOpen && { verdict, size: Math.abs(margin) || "=", way: ["second", "", "first"][Math.sign(margin) + 1] },
    shift,
    verdict: verdict || t("SF.Combat.Private"),
    began: t("SF.Combat.Began", { state: holds(exchange.advantage) }),
    spared:
      isOpen &&
      margin !== 0 &&
      winner.defenseOnly &&
      winner.rank === null &&
      t("SF.Combat.OnDefense", { name: winner.actor.name }),
    adjusted: ruling.advantage !== null || ruling.damage !== null || sides.some(({ correction }) => correction),
    adjust: game.user.isGM &&
      amendable && {
        advantages: optionsFrom([1, 0, -1], holds, advantage),
        levels: levelOptions(0, COMPLETE, damage),
        tie: !margin,
      },
  };
}

const exchangeAt = (card: RoundCard, { data }: Control) =>
  card.exchanges[data.pair ?? ""] ?? refuse("SF.Refusal.Closed");

export const roundCardView: CardView<RoundCard> = {
  template: "small-fortune/combat/round-card",

  context(card) {
    const exchanges = card.fought.flatMap((exchange) => exchangeView(card, exchange));
    const rolls = exchanges.flatMap(({ undone, sides }) => (undone ? [] : sides));
    return {
      title: t("SF.Combat.Round", { round: card.round }),
      price: houseRules().dramaPrices.fortune,
      exchanges: exchanges.sort((a, b) => Number(b.own) - Number(a.own)),
      twists: twistsView(
        card,
        rolls.map(({ step, actor, luck }) => ({ step, actor, fortune: luck, opposed: true })),
      ),
      undo: {
        ...undoView(card),
        undone: exchanges.length > 0 && exchanges.every(({ undone }) => undone),
        may: game.user.isGM && card.fought.some((one) => isAmendable(card, one)),
      },
    };
  },

  watch: (card) => [card.combat, ...watchHits(card.hits.map(({ actor, step }) => cardHitView(card, actor, step)))],
  actions: {
    ...offerActions,
    ...hitActions,
    ...twistActions,
    undo: (card) => undoExchanges(card.copy),
    undoExchange: (card, { data }) => undoExchanges(card.copy, data.pair),
    improve(card, control) {
      const exchange = exchangeAt(card, control);
      return improveSide(card, exchange, exchange.sides[control.data.side === "1" ? 1 : 0]);
    },
    rank: (card, { data, value }) =>
      adjustExchange(card, data.pair ?? "", { ranks: { side: Number(data.side), add: Number(value) } }),
    advantage: (card, { data, value }) => adjustExchange(card, data.pair ?? "", { advantage: value }),
    damage: (card, { data, value }) => adjustExchange(card, data.pair ?? "", { damage: value }),
  },
};
