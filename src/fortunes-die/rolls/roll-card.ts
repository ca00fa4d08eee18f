import { actorAt, selectedActors } from "../../foundry/actors";
import { gmIds, type Visibility } from "../../foundry/audience";
import { existingActor, mayActFor } from "../../foundry/guards";
import { refuse, t } from "../../foundry/text";
import { actorTopic, type CardView } from "../../ui/cards/live";
import { d20Data } from "../actors/actor-model";
import { useDamage } from "../attacks/use-attack";
import { takeDamage } from "../changes/hit-points";
import { bonusOf } from "../rules/checks";
import { addendsView, causeName, checkTitle, countText } from "../words";
import type { D20RollCard } from "./roll-card-model";

function verdictOf({ kind, total, dc }: D20RollCard) {
  if (dc === null) return null;
  const made = total >= dc;
  const words = kind === "attack" ? "SF.D20.Verdict.attack" : "SF.D20.Verdict.check";
  return { made, text: t(`${words}.${made ? "made" : "missed"}`), against: t(`${words}.against`, { dc }) };
}

/** Damage lands on the user's targets, or else on their selected tokens. */
function victims(): Actor.Implementation[] {
  const targeted = [...new Set([...game.user.targets].flatMap(({ actor }) => actor ?? []))];
  const actors = (targeted.length ? targeted : selectedActors()).filter((actor) => d20Data(actor));
  return actors.length ? actors : refuse("SF.D20.Refusal.NoVictim");
}

export const d20RollCardView: CardView<D20RollCard> = {
  template: "fortunes-die/rolls/roll-card",
  watch: ({ actor }) => [actorTopic(actor.uuid)],

  context(card) {
    const { name, kind, rolled, total, formula, doomed, item, actor } = card;
    const [cause = "", ability = ""] = doomed.split(".");
    const isDamage = kind === "damage";
    return {
      title: name || checkTitle(card),
      subtitle: name && checkTitle(card),
      doomed: doomed && causeName(cause, ability),
      total: countText(total),
      rolled: countText(rolled),
      formula,
      isDamage,
      natural: !isDamage && [1, 20].includes(rolled) && t("SF.D20.Natural", { face: rolled }),
      lifted: isDamage && total > rolled + bonusOf(card),
      addends: addendsView(card),
      verdict: verdictOf(card),
      mayRollDamage: item && mayActFor(actorAt(actor.uuid)),
    };
  },

  actions: {
    damage(card, { shift }) {
      const item = existingActor(card.actor).items.get(card.item) ?? refuse("SF.Refusal.ItemGone");
      return useDamage(item, { dialog: shift, visibility: visibilityOf(card.parent) });
    },
    take: (card) => Promise.all(victims().map((actor) => takeDamage(actor, card))),
  },
};

/** A hidden attack's damage is hidden in the same way. */
function visibilityOf({ whisper, blind }: ChatMessage.Implementation): Visibility {
  if (!whisper.length) return "public";
  if (blind) return "blind";
  return gmIds().every((id) => whisper.includes(id)) ? "gm" : "self";
}
