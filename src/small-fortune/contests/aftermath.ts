// What the GM can do with a contest's result.
import { actorAt } from "../../foundry/actors";
import { existingActor, requireGM } from "../../foundry/guards";
import { notify, refuse, t } from "../../foundry/text";
import { cardOf } from "../../ledger/card-model";
import type { Actions } from "../../ui/view";
import { keepAsNpc } from "../combat/extras";
import { carryOntoBoard } from "../combat/join";
import { dealHit } from "../damage/hit";
import { RollCard } from "../rolls/roll-card-model";
import { nameOf } from "./results";

export const dealHitActions: Actions<unknown> = {
  dealHit(_card, { data: { uuid = "", name = "" }, value }) {
    requireGM();
    return dealHit(existingActor({ uuid, name }), value);
  },
};

/** The side of a roll's contest that is only a name and a dice count, and the actor that it faced. */
export function bareOpponent(card: RollCard) {
  const other = cardOf(game.messages.get(card.replyTo), RollCard);
  if (!game.user.isGM || !other || card.undone || other.undone) return null;
  const bare = [card, other].find(({ actor, fixedRank }) => !actor.uuid && fixedRank === null);
  const faced = [card, other].flatMap(({ actor }) => actorAt(actor.uuid) ?? []);
  // The first line of the working is its dice count before any difficulty.
  return bare ? { name: nameOf(bare), dice: bare.thrown.working[0]?.dice ?? 0, faced } : null;
}

export const bareOpponentActions: Actions<RollCard> = {
  async carry(card) {
    const { name, dice, faced } = bareOpponent(card) ?? refuse("SF.Refusal.CardGone");
    await carryOntoBoard({ name, dice }, faced);
    notify(t("SF.Contest.Carried", { name }));
  },
  async keep(card) {
    const { name, dice } = bareOpponent(card) ?? refuse("SF.Refusal.CardGone");
    await keepAsNpc({ name, dice });
    notify(t("SF.Contest.Kept", { name }));
  },
};
