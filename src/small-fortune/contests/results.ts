// The sides of a contest, read from the ledgers, so that deleting a card erases no result.
import { allActors, publicName } from "../../foundry/actors";
import { t } from "../../foundry/text";
import { cardOf } from "../../ledger/card-model";
import { isUndone } from "../../ledger/rules/entries";
import { maySeeRoll } from "../../requests/replies";
import { fortuneData, type FortuneActorData } from "../actors/actor-model";
import { RollCard } from "../rolls/roll-card-model";
import { rollAt } from "../rules/record/rolls";

/** The step after a request's id in the `replyTo` of those who roll against each other for it. */
export const CONTEST_STEP = "contest";

export const isRequestedContest = (replyTo: string): boolean => replyTo.endsWith(`-${CONTEST_STEP}`);

interface Index {
  /** By key, the actors whose ledgers hold a roll: its own roller first, then those with a copy. */
  holders: Map<string, FortuneActorData[]>;
  replies: Map<string, Set<string>>;
}

let index: Index | null = null;

/** To be called whenever an actor changes, comes or goes. */
export function forgetRolls(): void {
  index = null;
}

/** One pass over the ledgers, for all the cards that ask. */
function indexRolls(): Index {
  const found: Index = { holders: new Map(), replies: new Map() };
  for (const data of allActors().flatMap((actor) => fortuneData(actor) ?? [])) {
    for (const [key, { roll, reason, replyTo }] of Object.entries(data.ledger)) {
      if (!roll) continue;
      const others = found.holders.get(key) ?? [];
      found.holders.set(key, reason === "roll" ? [data, ...others] : [...others, data]);
      if (replyTo) found.replies.set(replyTo, (found.replies.get(replyTo) ?? new Set()).add(key));
    }
  }
  return found;
}

export const holdersOf = (key: string): FortuneActorData[] => (index ??= indexRolls()).holders.get(key) ?? [];

export interface Side {
  key: string;
  /** Blank for an opposition with no actor. */
  uuid: string;
  name: string;
  rank: number;
  fortune: number;
  replyTo: string;
  visible: boolean;
  undone: boolean;
}

export const nameOf = ({ actor, thrown }: RollCard): string => actor.name || thrown.title || t("SF.Contest.Opposition");

/** The roll at a key. A card that is still there says the same as its entry, and is all there is of a bare roll. */
export function sideAt(key: string): Side | null {
  const holders = holdersOf(key);
  const [data] = holders;
  const entry = data?.ledger[key];
  const visible = maySeeRoll(key, entry);
  const undone = holders.some(({ ledger }) => isUndone(ledger, key));
  const card = cardOf(game.messages.get(key), RollCard);
  if (card) {
    const { actor, replyTo, result } = card;
    return { ...result, key, uuid: actor.uuid, name: nameOf(card), replyTo, visible, undone: undone || card.undone };
  }
  const roll = data && rollAt(data.ledger, key);
  if (!roll || !entry) return null;
  const isOwn = entry.reason === "roll";
  const name = isOwn ? publicName(data.parent) : entry.label;
  return { ...roll, key, uuid: isOwn ? data.parent.uuid : "", name, replyTo: entry.replyTo, visible, undone };
}

/** The rolls that oppose a roll or answer a request, undone or not. */
export const repliesTo = (key: string): Side[] =>
  [...((index ??= indexRolls()).replies.get(key) ?? [])].flatMap((reply) => sideAt(reply) ?? []);

/**
 * How the roll at a key did against its best opponent: `margin` is in ranks, and below 0 if it lost.
 * Null if nobody opposed it, or if the user may not see the rolls.
 */
export function contestResult(key: string): { opponent: string; margin: number } | null {
  const own = sideAt(key);
  if (!own?.visible) return null;
  const isRequested = isRequestedContest(own.replyTo);
  const [best] = [...repliesTo(key), ...(isRequested ? repliesTo(own.replyTo) : [sideAt(own.replyTo) ?? own])]
    .filter((side) => side.key !== key && side.visible && !side.undone)
    .sort((a, b) => b.rank - a.rank);
  return best ? { opponent: best.name, margin: own.rank - best.rank } : null;
}
