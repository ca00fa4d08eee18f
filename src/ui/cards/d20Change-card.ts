import { confirmDeath } from "../../actions/fortunes-die/afflict";
import { livingActor } from "../../actions/guards";
import { refuse, t } from "../../host/text";
import { actorAt } from "../../models/cards/card";
import { d20Data } from "../../models/fortunes-die/actor";
import type { D20ChangeCard } from "../../models/fortunes-die/cards";
import { hasCondition } from "../../rules/fortunes-die/stats";
import { changeText, countText, outcomeView } from "../fortunes-die/words";
import type { CardView } from "./live";
import { stepActions, undoView } from "./steps";

/** The actor whom this change brought to the point of death. */
const doomedBy = (card: D20ChangeCard) => card.outcomes.find(({ begun }) => begun.includes("dying"))?.actor;

export const view: CardView<D20ChangeCard> = {
  template: "cards/d20-change",
  watch: (card) => (doomedBy(card) ? card.actors : []),

  context(card) {
    const { reason, label, outcomes, formula, rolled, halved } = card;
    const undo = undoView(card);
    const stats = d20Data(actorAt(doomedBy(card)?.uuid ?? ""))?.stats;
    const [reasonName, did, alone] = [t(`SF.Reason.${reason}`), changeText(card), outcomes.length === 1];
    const dice = formula ? t("SF.D20.Rolled", { formula, total: countText(rolled) }) : String(rolled);
    return {
      name: alone ? outcomes[0]?.actor.name : t("SF.D20.Party"),
      reason: did && reasonName,
      headline: did || reasonName,
      label,
      harmful: ["d20Damage", "d20Drain", "d20Reduction", "d20Hurt", "d20Death"].includes(reason),
      dice: halved ? t("SF.D20.Halved", { amount: dice }) : formula && dice,
      cases: outcomes.map((outcome) => ({ heading: !alone && outcome.actor.name, ...outcomeView(outcome) })),
      mayConfirm: game.user.isGM && !undo.undone && stats && hasCondition(stats, "dying"),
      undo,
    };
  },

  actions: {
    ...stepActions,
    confirmDeath: (card) => confirmDeath(livingActor(doomedBy(card) ?? refuse("SF.Refusal.WrongCard"))),
  },
};
