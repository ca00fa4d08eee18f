import { signed } from "../../common/numbers";
import { actorAt, type ActorRef } from "../../foundry/actors";
import { t } from "../../foundry/text";
import type { CardData } from "../../ledger/card-model";
import type { Actions, Control } from "../../ui/view";
import { drawnTwist, drawsFor, TWIST_FORTUNE } from "./draw";
import { tellTwist, twistFor } from "./tell";

/** A roll on a card. */
export interface TwistRoll {
  /** Its step, on a card of several rolls. */
  step?: string;
  actor: ActorRef;
  fortune: number;
  /** Whether it was made against someone. An opponent's good Fortune is bad for the party. */
  opposed: boolean;
}

function twistView(card: CardData, { step, actor, fortune, opposed }: TwistRoll) {
  if (Math.abs(fortune) < TWIST_FORTUNE || card.isUndone(actor.uuid, step) || card.isClosed(actor.uuid)) return null;
  const key = card.key(step);
  const roller = actorAt(actor.uuid);
  const isParty = roller ? roller.type === "character" || roller.hasPlayerOwner : !card.parent.author?.isGM;
  const forParty = opposed && !isParty ? -fortune : fortune;
  const { told } = twistFor(key);
  const drawn = !told && drawnTwist(key, forParty);
  const title = t(forParty > 0 ? "SF.Twist.For" : "SF.Twist.Against");
  return (told || drawn) && { key, title, roller: actor.name, fortune: signed(fortune), told, drawn };
}

/** For the `sf-twists` partial: the twists that these rolls offer the GM. A player gets none. */
export const twistsView = (card: CardData, rolls: readonly TwistRoll[]) =>
  game.user.isGM ? rolls.flatMap((roll) => twistView(card, roll) || []) : [];

const drawsAt = ({ data }: Control) => drawsFor(data.twist ?? "");

export const twistActions: Actions<unknown> = {
  redrawTwist: (_card, control) => (drawsAt(control).redraws += 1),
  previousTwist(_card, control) {
    const draws = drawsAt(control);
    draws.redraws = Math.max(0, draws.redraws - 1);
  },
  editTwist: (_card, control) => drawsAt(control).edits.set(control.data.drawn ?? "", control.value),
  tellTwist: (_card, { data, fields }) =>
    tellTwist(data.twist ?? "", actorAt(data.owner ?? ""), data.item ?? "", fields.twist ?? ""),
};
