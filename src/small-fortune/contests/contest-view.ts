// Rolls compared with each other, or with a target. A comparison is drawn only for those who may see every side.
import { actorAt, ownedActors } from "../../foundry/actors";
import { mayActFor } from "../../foundry/guards";
import { plural, t } from "../../foundry/text";
import { cardOf } from "../../ledger/card-model";
import { rankName } from "../rank-names";
import { actingActors, canRoll } from "../rolls/acting";
import { fortuneView } from "../rolls/dice/throw-view";
import { repliesTo, RollCard } from "../rolls/roll-card-model";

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
  return { winner: first, text: plural("SF.Contest.Wins", margin, { name: nameOf(first) }) };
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

const hasOpposed = (card: RollCard, uuid: string): boolean =>
  repliesTo(card.key()).some(({ actor }) => actor.uuid === uuid);

/** A player gets one answer for each actor. The GM's one NPC may stand for a whole gang. */
export const hasHadAnswer = (card: RollCard, { uuid }: Actor.Implementation): boolean =>
  !game.user.isGM && hasOpposed(card, uuid);

export const mayOppose = (card: RollCard, actor: Actor.Implementation): boolean =>
  canRoll(actor) && actor.uuid !== card.actor.uuid && mayActFor(actor) && !hasHadAnswer(card, actor);

/** Whether the user has someone to oppose a roll with. */
function hasOpposer(card: RollCard): boolean {
  const able = (actor: Actor.Implementation) => mayOppose(card, actor);
  return actingActors().some(able) || ownedActors().some(able);
}

/** What a roll's card says of contests: the result if it opposes another roll, or whom it waits for. */
export function contestContext(card: RollCard) {
  if (card.undone) return null;
  const { replyTo, against } = card;
  const replied = replyTo ? game.messages.get(replyTo) : undefined;
  const other = cardOf(replied, RollCard);
  if (other?.parent.isContentVisible && !other.undone) return { result: comparison([other, card]) };
  if (other && !other.parent.isContentVisible) return { note: t("SF.Contest.OtherUnseen") };

  const waiting = against.uuid && !hasOpposed(card, against.uuid);
  if (waiting && mayActFor(actorAt(against.uuid)))
    return { challenged: t("SF.Contest.OpposeAs", { name: against.name }) };
  const rival = against.uuid && t(waiting ? "SF.Contest.Challenges" : "SF.Contest.Against", { name: against.name });
  return { note: other ? t("SF.Contest.OtherUndone") : rival, mayOppose: game.user.isGM || hasOpposer(card) };
}
