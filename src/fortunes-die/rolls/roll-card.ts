import { actorAt, selectedActors } from "../../foundry/actors";
import { gmIds, mayRead, type Visibility } from "../../foundry/audience";
import { existingActor, mayActFor } from "../../foundry/guards";
import { refuse, t } from "../../foundry/text";
import { cardOf } from "../../ledger/card-model";
import { answersTo, causeOf } from "../../ledger/rules/entries";
import { undoEntry } from "../../ledger/undo";
import { actorTopic, type CardView } from "../../ui/cards/live";
import { sharedWaitingActions } from "../../ui/slots/waiting-rows";
import { d20Data } from "../actors/actor-model";
import { dealDamage, dealtBy, hasTaken, stateOf } from "../attacks/damage";
import { maySeeDC, portraitOf, targetedActors } from "../attacks/targets";
import { useDamage } from "../attacks/use-attack";
import { damageRow } from "../attacks/waiting";
import { bonusOf } from "../rules/checks";
import { addendsView, causeName, checkTitle, countText, verdictText } from "../words";
import { D20RollCard } from "./roll-card-model";

function verdictView({ kind, dc, success, target, secretDC }: D20RollCard) {
  if (dc === null) return null;

  const against =
    maySeeDC(target, secretDC) && t(`SF.D20.Verdict.${kind === "attack" ? "attack" : "check"}.against`, { dc });
  return { success, text: verdictText(kind, !!success), against };
}

/** Whom a damage roll has been dealt to, and what has become of it. */
function damageRows(card: D20RollCard) {
  const attacker = d20Data(actorAt(card.actor.uuid));
  const sent = attacker ? dealtBy(attacker).filter((dealt) => causeOf(dealt.key) === card.key() && mayRead(dealt)) : [];
  const rows = sent.flatMap((dealt) => {
    if (!attacker || !dealt.target) return [];
    const state = stateOf(attacker, dealt);
    const dismissal = state === "dismissed" && game.user.isGM && answersTo(attacker.ledger, dealt.key).active.at(-1);
    return { ...dealt.target, state, dismissal, waiting: state === "waiting" && damageRow(attacker, dealt) };
  });
  const { target } = card;
  if (!target || rows.some(({ uuid }) => uuid === target.uuid)) return rows;
  const data = d20Data(actorAt(target.uuid));
  return [{ ...target, state: data && hasTaken(data, card.key()) ? "taken" : "" }, ...rows];
}

function targetsView(card: D20RollCard) {
  const { kind, target } = card;
  const rows = kind === "damage" ? damageRows(card) : target ? [{ ...target, state: target.unaware && "unaware" }] : [];
  return rows.map((row) => ({
    ...row,
    img: portraitOf(actorAt(row.uuid)),
    status: row.state && t(`SF.D20.TargetState.${row.state}`),
    mayApply: row.state === "" && [row, card.actor].some(({ uuid }) => mayActFor(actorAt(uuid))),
  }));
}

/** The button stays after a miss or a first roll, since the table may overrule the one and a critical hit needs another. */
function damageButton(card: D20RollCard) {
  const messages: ChatMessage.Implementation[] = game.messages.contents;
  const later = messages.slice(messages.lastIndexOf(card.parent));
  const isRolled = later.some((message) => cardOf(message, D20RollCard)?.replyTo === card.key());
  if (isRolled) return { label: t("SF.D20.RollAgain") };
  return card.success === false
    ? { label: t("SF.D20.RollAnyway") }
    : { label: t("SF.D20.RollDamage"), primary: card.success };
}

/** The user's targets, or else their selected tokens. */
function chosenActors(): Actor.Implementation[] {
  const actors = targetedActors().length ? targetedActors() : selectedActors().filter((actor) => d20Data(actor));
  return actors.length ? actors : refuse("SF.D20.Refusal.NoVictim");
}

/** A hidden attack's damage is hidden in the same way. */
function visibilityOf({ whisper, blind }: ChatMessage.Implementation): Visibility {
  if (!whisper.length) return "public";
  if (blind) return "blind";
  return gmIds().every((id) => whisper.includes(id)) ? "gm" : "self";
}

export const d20RollCardView: CardView<D20RollCard> = {
  template: "fortunes-die/rolls/roll-card",

  watch(card) {
    const targets = targetsView(card).map(({ uuid }) => uuid);
    return [...[card.actor.uuid, ...targets].map(actorTopic), ...(card.kind === "damage" ? targets : [])];
  },

  context(card) {
    const { name, kind, rolled, total, formula, doomed, item, actor, target } = card;
    const [cause = "", ability = ""] = doomed.split(".");
    const isDamage = kind === "damage";
    const natural = !isDamage && [1, 20].includes(rolled);
    return {
      title: name || checkTitle(card),
      subtitle: name && checkTitle(card),
      doomed: doomed && causeName(cause, ability),
      total: countText(total),
      rolled: countText(rolled),
      formula,
      isDamage,
      natural: natural && { text: t("SF.D20.Natural", { face: rolled }), style: rolled === 20 ? "best" : "worst" },
      raisedToOne: isDamage && total > rolled + bonusOf(card),
      addends: addendsView(card),
      verdict: verdictView(card),
      targets: targetsView(card),
      damageButton: item && mayActFor(actorAt(actor.uuid)) && damageButton(card),
      mayApply: isDamage && !target,
    };
  },

  actions: {
    ...sharedWaitingActions,

    damage(card, { shift }) {
      const item = existingActor(card.actor).items.get(card.item) ?? refuse("SF.Refusal.ItemGone");
      const against = actorAt(card.target?.uuid ?? "");
      return useDamage(item, { dialog: shift, visibility: visibilityOf(card.parent), against, attackId: card.key() });
    },

    apply: (card) => Promise.all(chosenActors().map((actor) => dealDamage(card, actor))),
    applyToTarget: (card) => dealDamage(card, existingActor(card.target ?? refuse("SF.Refusal.WrongCard"))),
    undoDismissal: (card, { value }) => undoEntry(existingActor(card.actor), value),
  },
};
