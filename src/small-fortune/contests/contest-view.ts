// Rolls compared with each other, or with a target. A comparison is drawn only for those who may see every side.
import { actorAt, ownedActors } from "../../foundry/actors";
import { mayActFor } from "../../foundry/guards";
import { plural, t } from "../../foundry/text";
import { fortuneData } from "../actors/actor-model";
import { levelOptions, rankName } from "../rank-names";
import { actingActors, canRoll } from "../rolls/acting";
import { fortuneView } from "../rolls/dice/throw-view";
import type { RollCard } from "../rolls/roll-card-model";
import { COMPLETE, TRIVIAL } from "../rules/damage";
import { repliesTo, sideAt, type Side } from "./results";

export const successView = (rank: number, target: number) => ({
  word: t(rank >= target ? "SF.Request.Success" : "SF.Request.Short"),
  icon: rank >= target ? "check" : "xmark",
  needed: t("SF.Request.Needs", { rank: rankName(target) }),
});

/** Who is at the top, and by how many ranks over the next best. `hits` is for the `sf-deal-hit` partial. */
export function verdict<One extends Pick<Side, "uuid" | "name" | "rank">>(sides: readonly One[]) {
  const ranks = sides.map(({ rank }) => rank).sort((a, b) => b - a);
  const [best = 0, next = best] = ranks;
  const top = sides.filter(({ rank }) => rank === best);
  const winners = top.length < sides.length ? top : [];
  const name = winners.map((side) => side.name).join(", ");
  const tie = winners.length ? t("SF.Contest.TieAtTop", { names: name }) : t("SF.Contest.Tie");
  const losers = sides.filter(({ rank, uuid }) => rank < best && game.user.isGM && actorAt(uuid));
  return {
    winners,
    text: best > next ? plural("SF.Contest.Wins", best - next, { name }) : tie,
    hits: losers.map(({ uuid, name }) => ({ uuid, name, levels: levelOptions(TRIVIAL, COMPLETE) })),
  };
}

function comparison(sides: Side[]) {
  const { winners, text, hits } = verdict(sides);
  return {
    text,
    hits,
    sides: sides.map((side) => ({
      name: side.name,
      rank: rankName(side.rank),
      fortune: fortuneView(side.fortune),
      won: winners.includes(side),
    })),
  };
}

const hasOpposed = (card: RollCard, uuid: string): boolean =>
  repliesTo(card.key()).some((side) => side.uuid === uuid && !side.undone);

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

/** The results that a roll's card shows: against the roll that it opposes, and against replies whose cards are gone. */
function resultsOn(card: RollCard, other: Side | null) {
  const own = sideAt(card.key());
  if (!own) return [];
  const deleted = repliesTo(own.key).filter(({ key }) => !game.messages.has(key));
  const pairs = [...(other ? [[other, own]] : []), ...deleted.map((reply) => [own, reply])];
  return pairs.filter((pair) => pair.every(({ visible, undone }) => visible && !undone)).map(comparison);
}

/** What a roll's card says of contests: its results, or whom it waits for. */
export function contestContext(card: RollCard) {
  if (card.undone) return null;
  const { replyTo, against } = card;
  const other = replyTo ? sideAt(replyTo) : null;
  const results = resultsOn(card, other);
  if (other && !other.visible) return { results, note: t("SF.Contest.OtherUnseen") };
  if (other && !other.undone) return { results };

  const waiting = against.uuid && !hasOpposed(card, against.uuid);
  if (waiting && mayActFor(actorAt(against.uuid))) {
    return { results, challenged: t("SF.Contest.OpposeAs", { name: against.name }) };
  }
  const rival = against.uuid && t(waiting ? "SF.Contest.Challenges" : "SF.Contest.Against", { name: against.name });
  return { results, note: other ? t("SF.Contest.OtherUndone") : rival, mayOppose: game.user.isGM || hasOpposer(card) };
}

/** Whether a player's actor had replied to the same roll or request before this card's reply. */
export function isSecondTry({ actor, replyTo, parent }: RollCard): boolean {
  if (!replyTo || !actorAt(actor.uuid)?.hasPlayerOwner) return false;
  const { ledger = {} } = fortuneData(actorAt(actor.uuid)) ?? {};
  const seq = ledger[parent.id ?? ""]?.seq ?? 0;
  return Object.values(ledger).some((entry) => entry.replyTo === replyTo && entry.seq < seq);
}
