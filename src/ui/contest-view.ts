// Rolls compared with each other, or with a target. A comparison is drawn only for those who may see every side.
import { mayActFor } from "../actions/guards";
import { counted, rankName, t } from "../host/text";
import { actorAt, cardOf } from "../models/cards/card";
import { repliesTo, RollCard } from "../models/cards/roll";
import { actingActors, canRoll } from "./acting";
import { fortuneView } from "./throw-view";

export const nameOf = ({ actor, thrown }: RollCard): string => actor.name || thrown.title || t("SF.Contest.Opposition");

export const successView = (rank: number, target: number) => ({
  word: t(rank >= target ? "SF.Request.Success" : "SF.Request.Short"),
  icon: rank >= target ? "check" : "xmark",
  needed: t("SF.Request.Needs", { rank: rankName(target) }),
});

/** Who won, and by how many ranks over the next best. */
export function verdict(cards: readonly RollCard[]): { winner: RollCard | null; text: string } {
  const [first, second] = cards.toSorted((a, b) => b.result.rank - a.result.rank);
  const margin = first && second ? first.result.rank - second.result.rank : 0;
  if (!first || !margin) return { winner: null, text: t("SF.Contest.Tie") };
  return { winner: first, text: counted("SF.Contest.Wins", margin, { name: nameOf(first) }) };
}

export const sideView = (card: RollCard) => ({
  name: nameOf(card),
  rank: rankName(card.result.rank),
  fortune: fortuneView(card.result.fortune),
});

function comparison(cards: RollCard[]) {
  const { winner, text } = verdict(cards);
  return { text, sides: cards.map((card) => ({ ...sideView(card), won: card === winner })) };
}

export const mayOppose = (card: RollCard, actor: Actor.Implementation): boolean =>
  canRoll(actor) && actor.uuid !== card.actor.uuid && mayActFor(actor);

/** Whether the user has someone to oppose a roll with. Mostly that is their own character, which saves the search. */
function hasOpposer(card: RollCard): boolean {
  const able = (actor: Actor.Implementation) => mayOppose(card, actor);
  return actingActors().some(able) || game.actors.some(able);
}

/** What a roll's card says of contests: the result if it opposes another roll, or whom it waits for. */
export function contestContext(card: RollCard) {
  if (card.undone) return null;
  const { replyTo, against } = card;
  const replied = replyTo ? game.messages.get(replyTo) : undefined;
  const other = cardOf(replied, RollCard);
  if (other?.parent.isContentVisible && !other.undone) return { result: comparison([other, card]) };
  if (other) return { note: t(other.parent.isContentVisible ? "SF.Contest.OtherUndone" : "SF.Contest.OtherUnseen") };

  const waiting = against.uuid && !repliesTo(card.key()).some(({ actor }) => actor.uuid === against.uuid);
  if (waiting && mayActFor(actorAt(against.uuid)))
    return { challenged: t("SF.Contest.OpposeAs", { name: against.name }) };
  return {
    note: against.uuid && t(waiting ? "SF.Contest.Challenges" : "SF.Contest.Against", { name: against.name }),
    mayOppose: game.user.isGM || hasOpposer(card),
  };
}
