import { takeDamage } from "../../actions/fortunes-die/hit-points";
import { livingActor, mayActFor } from "../../actions/guards";
import { gmIds, type Visibility } from "../../host/audience";
import { refuse, t } from "../../host/text";
import { actorAt } from "../../models/cards/card";
import { d20Data } from "../../models/fortunes-die/actor";
import type { D20RollCard } from "../../models/fortunes-die/cards";
import { bonusOf } from "../../rules/fortunes-die/checks";
import { selectedActors } from "../acting";
import { useDamage } from "../fortunes-die/use-attack";
import { addendsView, causeName, checkTitle, countText } from "../fortunes-die/words";
import { standingOf, type CardView } from "./live";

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

export const view: CardView<D20RollCard> = {
  template: "cards/d20-roll",
  watch: ({ actor }) => [standingOf(actor.uuid)],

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
      const item = livingActor(card.actor).items.get(card.item) ?? refuse("SF.Refusal.ItemGone");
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
