// The cards that wait for someone, as the GM's table lists them. They are answered by the cards' own actions.
import { refuse, t } from "../../foundry/text";
import { CardData, cardOf } from "../../ledger/card-model";
import type { Actions } from "../../ui/view";
import { HitsCard } from "../damage/hit-card-model";
import { hitActions, hitView } from "../damage/hit-view";
import { offerView, stepActions } from "../drama/offer-view";
import { levelName } from "../rank-names";

const MOST_SHOWN = 20;

function waitingOn(card: CardData) {
  const offer = offerView(card);
  const hits = card instanceof HitsCard ? card.hits.filter((hit) => card.awaits(hit)) : [];
  return [
    ...(offer?.mayGrant ? [{ name: offer.actor.name, offer }] : []),
    ...hits.map((hit) => ({
      name: hit.actor.name,
      what: [t("SF.Damage.Hit", { level: levelName(hit.level) }), hit.label].filter(Boolean).join(": "),
      hit: hitView(card as HitsCard, hit),
    })),
  ].map((row, index) => ({ ...row, message: card.key(), key: card.key(String(index)) }));
}

/** The ids of the cards that waited at the last count, and of their actors. A token's actor has its base's id. */
let lastListed = new Set<string | null | undefined>();

export const wasWaiting = ({ id }: { id: string | null }): boolean => lastListed.has(id);

/** Oldest first, so that a button does not move from under the pointer when another card arrives. */
export function pendingContext() {
  const cards = game.messages.contents.flatMap((message) => {
    const card = cardOf(message, CardData);
    return card?.pending && message.isContentVisible ? [card] : [];
  });
  lastListed = new Set(cards.flatMap((card) => [card.key(), ...card.actors.map((uuid) => uuid.split(".").at(-1))]));
  return { rows: cards.slice(-MOST_SHOWN).flatMap(waitingOn), older: Math.max(0, cards.length - MOST_SHOWN) };
}

export const pendingActions: Actions<unknown> = Object.fromEntries(
  Object.entries({ ...stepActions, ...hitActions }).map(([name, action]) => [
    name,
    (_table, control) => {
      const card = cardOf(game.messages.get(control.data.message ?? ""), CardData) ?? refuse("SF.Refusal.CardGone");
      return action(card as HitsCard, control);
    },
  ]),
);
