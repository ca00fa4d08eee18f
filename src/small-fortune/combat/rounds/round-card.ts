import { actorAt } from "../../../foundry/actors";
import { mayActFor } from "../../../foundry/guards";
import { plural, refuse, t } from "../../../foundry/text";
import { undoView } from "../../../ledger/undo-view";
import type { CardView } from "../../../ui/cards/live";
import type { Control } from "../../../ui/view";
import { fortuneData } from "../../actors/actor-model";
import { NpcData } from "../../actors/npc-model";
import { cardHitView, hitActions, watchHits } from "../../damage/hit-view";
import { cardOfferView, offerActions } from "../../drama/offer-view";
import { levelName, levelOptions, rankName } from "../../rank-names";
import { fortuneView, throwView } from "../../rolls/dice/throw-view";
import { burnOf } from "../../rules/combat/exchange";
import { COMPLETE } from "../../rules/damage";
import { resolveRoll } from "../../rules/rolls/roll";
import { advantageText, burnName } from "../words";
import * as amend from "./amend";
import {
  exchangeOutcome,
  hitOf,
  rankOfSide,
  rollStep,
  type ExchangeSide,
  type ResolvedExchange,
  type RoundCard,
} from "./round-card-model";

/** An NPC's pool, Drama and track are for those who may read its sheet. */
const isOpenBook = ({ player, actor }: ExchangeSide): boolean =>
  player || game.user.isGM || !!actorAt(actor.uuid)?.testUserPermission(game.user, "OBSERVER");

function sideView(card: RoundCard, exchange: ResolvedExchange, side: ExchangeSide, index: number, amendable: boolean) {
  const { actor, thrown, burn } = side;
  const acts = burnOf(burn)?.get === "action" && t("SF.Combat.Acts", { name: actor.name });
  if (!amend.seesRoll(side)) return { index, name: actor.name, acts };
  const [rank, rolled] = [rankOfSide(side), side.rank === null];
  const bought = amend.fortuneBought(card, exchange, side);
  const fortune = rolled ? resolveRoll(thrown).fortune + bought : 0;
  const owner = actorAt(actor.uuid);
  const mayImprove =
    rolled &&
    amendable &&
    mayActFor(owner) &&
    (side.player ? !game.user.isGM || !owner?.hasPlayerOwner : !!fortuneData(owner)?.drama.value);

  return {
    index,
    name: actor.name,
    acts,
    rank: rankName(rank),
    // Soft hyphens take no room.
    long: rankName(rank).replaceAll("\u00AD", "").length > 9,
    private: side.visibility !== "public",
    corrected: !!side.correction,
    steps: { down: rank - 1, up: rank + 1, lowest: !rank },
    unopposed: !rolled,
    fortune: (fortune || bought > 0) && fortuneView(fortune),
    improve: mayImprove,
    urgent: fortune < 0,
    burn: burn && burnName(burn),
    roll: rolled && isOpenBook(side) && throwView(thrown),
    improved: bought > 0 && isOpenBook(side) && plural("SF.Card.Improved", bought),
    offer: isOpenBook(side) && cardOfferView(card, actor, rollStep(exchange, side)),
  };
}

function damageView(card: RoundCard, exchange: ResolvedExchange, loser: ExchangeSide, level: number) {
  const hit = hitOf(exchange);
  const data = fortuneData(actorAt(loser.actor.uuid));
  const dealt = hit && cardHitView(card, hit.actor, hit.step);
  const landed = dealt?.landed;
  const view = isOpenBook(loser) && dealt;
  // A wound that was simply taken needs no second line to say so.
  const plain =
    view &&
    !view.undone &&
    landed === level &&
    !view.paid &&
    !view.excess &&
    !view.now &&
    !view.undoAnswer &&
    level < COMPLETE;
  return {
    text: t("SF.Combat.HitOn", { level: levelName(level), name: loser.actor.name }),
    hit: !plain && view,
    quits:
      data instanceof NpcData &&
      loser.rank === null &&
      !(hit && card.isUndone(loser.actor.uuid, hit.step)) &&
      (landed || 0) >= data.quitsAt &&
      t("SF.Combat.Quits", { name: loser.actor.name }),
  };
}

function exchangeView(card: RoundCard, exchange: ResolvedExchange) {
  const { key, sides, ruling } = exchange;
  const { margin, advantage, damage } = exchangeOutcome(exchange);
  const [winner, loser] = margin > 0 ? sides : [sides[1], sides[0]];
  const undone = card.isVoid(exchange);
  if (!amend.seesExchange(exchange)) {
    // All that players learn of an unseen attacker is the hit.
    const felt = damage && loser.player && (!loser.hidden || actorAt(loser.actor.uuid)?.isOwner);
    return felt ? { undone, damage: damageView(card, exchange, loser, damage) } : [];
  }
  const names = [sides[0].actor.name, sides[1].actor.name] as const;
  const [amendable, open] = [amend.isAmendable(card, exchange), sides.every(amend.seesRoll)];
  const verdict = margin
    ? t("SF.Combat.WinsBy", { name: winner.actor.name, margin: Math.abs(margin) })
    : t("SF.Combat.Tie");
  return {
    key,
    undone,
    label: t("SF.Combat.Versus", { name: names[0], foe: names[1] }),
    secret: sides.some(({ hidden }) => hidden),
    sides: sides.map((side, index) => ({
      ...sideView(card, exchange, side, index, amendable),
      lost: open && margin !== 0 && side === loser,
    })),
    margin: open && { verdict, size: Math.abs(margin) || "=", way: margin > 0 ? "first" : margin < 0 ? "second" : "" },
    advantage: advantageText(advantage, ...names),
    shifted: advantage !== exchange.advantage,
    began: t("SF.Combat.Began", { state: advantageText(exchange.advantage, ...names) }),
    spared:
      open &&
      margin !== 0 &&
      winner.defenseOnly &&
      winner.rank === null &&
      t("SF.Combat.OnDefense", { name: winner.actor.name }),
    damage: damage > 0 && damageView(card, exchange, loser, damage),
    adjusted: ruling.advantage !== null || ruling.damage !== null || sides.some(({ correction }) => correction),
    adjust: game.user.isGM &&
      amendable && {
        advantages: [1, 0, -1].map((value) => ({
          value,
          label: advantageText(value, ...names),
          selected: value === advantage,
        })),
        levels: margin !== 0 && levelOptions(0, COMPLETE, damage),
      },
  };
}

const exchangeAt = (card: RoundCard, { data }: Control) =>
  card.exchanges[data.pair ?? ""] ?? refuse("SF.Refusal.Closed");
const sideAt = (card: RoundCard, control: Control) =>
  exchangeAt(card, control).sides[control.data.side === "1" ? 1 : 0];

export const roundCardView: CardView<RoundCard> = {
  template: "small-fortune/combat/round-card",

  context(card) {
    const undone = card.fought.filter(amend.seesExchange).map((exchange) => card.isVoid(exchange));
    const all = undone.length > 0 && undone.every(Boolean);
    return {
      title: t("SF.Combat.Round", { round: card.round }),
      exchanges: card.fought.flatMap((exchange) => exchangeView(card, exchange)),
      undo: {
        ...undoView(card),
        undone: all,
        may: game.user.isGM && card.fought.some((one) => amend.isAmendable(card, one)),
      },
    };
  },

  watch: (card) => watchHits(card.hits.map(({ actor, step }) => cardHitView(card, actor, step))),
  actions: {
    ...offerActions,
    ...hitActions,
    undo: (card) => amend.undoExchanges(card),
    undoExchange: (card, control) => amend.undoExchanges(card, exchangeAt(card, control)),
    improve: (card, control) => amend.improveSide(card, exchangeAt(card, control), sideAt(card, control)),
    rank: (card, control) =>
      amend.adjustExchange(card, exchangeAt(card, control), { side: sideAt(card, control), rank: control.value }),
    advantage: (card, control) => amend.adjustExchange(card, exchangeAt(card, control), { advantage: control.value }),
    damage: (card, control) => amend.adjustExchange(card, exchangeAt(card, control), { damage: control.value }),
  },
};
