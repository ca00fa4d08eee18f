// Who may see what of a round.
import { actorAt } from "../../../foundry/actors";
import { audienceFor, type Audience } from "../../../foundry/audience";
import { t } from "../../../foundry/text";
import { summary } from "../../../ledger/post";
import { rankName } from "../../rank-names";
import { advantageText, hitText } from "../words";
import {
  exchangeOutcome,
  exchangesOf,
  hitOf,
  rankOfSide,
  type ExchangeSide,
  type ResolvedExchange,
  type Round,
  type RoundCard,
} from "./round-card-model";

/** Null stands for any player. */
type Reader = User.Stored | null;

const holds = (user: Reader, { actor }: ExchangeSide, level: "OWNER" | "OBSERVER"): boolean =>
  !!user && (user.isGM || !!actorAt(actor.uuid)?.testUserPermission(user, level));

const seesSide = (side: ExchangeSide, user: Reader): boolean => !side.hidden || holds(user, side, "OWNER");

export const seesExchange = ({ sides }: ResolvedExchange, user: Reader = game.user): boolean =>
  sides.every((side) => seesSide(side, user));

export const seesRoll = (side: ExchangeSide, user: Reader = game.user): boolean =>
  !!user?.isGM || side.visibility === "public" || (side.visibility !== "blind" && holds(user, side, "OWNER"));

/** All that players learn of an unseen attacker is its hit on one of them. */
export function seesHit(exchange: ResolvedExchange, user: Reader = game.user): boolean {
  const side = hitOf(exchange)?.side;
  return !!side && (side.player || side.isStuff) && seesSide(side, user);
}

/** An NPC's pool, Drama and track are for those who may read its sheet. */
export const seesSheet = (side: ExchangeSide): boolean => side.player || holds(game.user, side, "OBSERVER");

/** A card goes to those who would find something on it. */
export function roundAudience(round: Round): Audience {
  const concerns = (user: Reader) => exchangesOf(round).some((one) => seesExchange(one, user) || seesHit(one, user));
  return concerns(null)
    ? audienceFor("public")
    : { whisper: game.users.filter(concerns).map(({ id }) => id), blind: false };
}

/** Whether the GM has narrowed who gets a card. */
export function isMadePrivate(card: RoundCard): boolean {
  const { whisper } = card.parent;
  const usual = roundAudience(card).whisper;
  return whisper.length > 0 && (!usual.length || usual.some((id) => !whisper.includes(id)));
}

function exchangeLine(round: Round, exchange: ResolvedExchange): string {
  const { margin, advantage, damage } = exchangeOutcome(exchange);
  const [first, second] = exchange.sides;
  const hit = damage && hitText(round.isContest, damage, (margin > 0 ? second : first).actor.name);
  const undone = exchange.undone && t("SF.Card.Undone");
  if (!seesExchange(exchange, null)) return seesHit(exchange, null) ? summary(hit, undone) : "";
  const named = (side: ExchangeSide) =>
    seesRoll(side, null) ? `${side.actor.name} (${rankName(rankOfSide(side))})` : side.actor.name;
  const shift = advantage !== exchange.advantage && advantageText(advantage, first.actor.name, second.actor.name);
  return summary(t("SF.Combat.Versus", { name: named(first), foe: named(second) }), shift, hit, undone);
}

/** A round as its card's `content`: a line for each exchange, with what any player may know of it. */
export const roundText = (round: Round): string =>
  [t("SF.Combat.Round", { round: round.round }), ...exchangesOf(round).map((one) => exchangeLine(round, one))]
    .filter(Boolean)
    .join("\n");
