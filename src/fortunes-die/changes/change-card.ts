import { actorAt } from "../../foundry/actors";
import { existingActor } from "../../foundry/guards";
import { refuse, t } from "../../foundry/text";
import { undoActions, undoView } from "../../ledger/undo-view";
import type { CardView } from "../../ui/cards/live";
import { portraitOf } from "../attacks/targets";
import { d20Data } from "../actors/actor-model";
import { hasCondition } from "../rules/stats";
import { changeText, countText, outcomeView } from "../words";
import { confirmDeath } from "./afflict";
import type { D20ChangeCard } from "./change-card-model";

/** The actor whom this change brought to the point of death. */
const dyingActor = (card: D20ChangeCard) => card.outcomes.find(({ begun }) => begun.includes("dying"))?.actor;

export const d20ChangeCardView: CardView<D20ChangeCard> = {
  template: "fortunes-die/changes/change-card",
  watch: (card) => (dyingActor(card) ? card.actors : []),

  context(card) {
    const { reason, label, outcomes, formula, rolled, halved } = card;
    const undo = undoView(card);
    const stats = d20Data(actorAt(dyingActor(card)?.uuid ?? ""))?.stats;
    const reasonName = t(`SF.Reason.${reason}`);
    const did = changeText(card);
    const alone = outcomes.length === 1;
    const dice = formula ? t("SF.D20.Rolled", { formula, total: countText(rolled) }) : String(rolled);
    return {
      img: alone && portraitOf(actorAt(card.actors[0] ?? "")),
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
    ...undoActions,
    confirmDeath: (card) => confirmDeath(existingActor(dyingActor(card) ?? refuse("SF.Refusal.WrongCard"))),
  },
};
