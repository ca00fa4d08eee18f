import { report } from "../foundry/text";
import type { CardTypes } from "../ledger/card-model";
import { actorTopic, registerCard, type CardView } from "../ui/cards/live";
import { answerState } from "./answers";
import { promptIfAsked } from "./prompt";
import { followReplies } from "./replies";
import type { RequestData } from "./request-model";
import { answerAction, requestContext, type RequestContext, type RequestKind } from "./request-view";

/** A game's card around the `sf-request` partial. What `context` gives is laid over the partial's own context. */
export interface RequestCardView<Card extends RequestData> extends Omit<CardView<Card>, "context"> {
  context(card: Card, shared: RequestContext): object;
}

const kinds = new Map<string, RequestKind<RequestData>>();

/** For how many milliseconds a request still prompts a player who connects after it. */
const PROMPT_LIFETIME = 30 * 60_000;

async function promptForLatest(): Promise<void> {
  const recent = game.messages.filter(({ timestamp }) => Date.now() - (timestamp ?? 0) < PROMPT_LIFETIME);
  for (const message of recent.sort((a, b) => (b.timestamp ?? 0) - (a.timestamp ?? 0))) {
    const kind = kinds.get(message.type);
    if (kind && (await promptIfAsked(message, kind))) return;
  }
}

function registerSharedParts(): void {
  followReplies();
  Hooks.once("ready", () => void promptForLatest().catch(report));
  Hooks.on("createChatMessage", (message) => {
    const kind = kinds.get(message.type);
    if (kind) promptIfAsked(message, kind).catch(report);
  });
}

/** Registers a game's request: its ChatMessage subtype, its card and its prompt. */
export function registerRequest<Type extends keyof CardTypes, Card extends CardTypes[Type] & RequestData>(
  type: Type,
  model: new (...args: never[]) => Card,
  kind: RequestKind<Card>,
  view: RequestCardView<Card>,
): void {
  if (!kinds.size) registerSharedParts();
  kinds.set(type, kind);
  const cardView: CardView<Card> = {
    template: view.template,
    context(card) {
      const shared = requestContext(card, kind);
      return { ...shared, ...view.context(card, shared) };
    },
    watch: (card) => [
      card.replyKey,
      ...card.asked.flatMap((asked) => [actorTopic(asked.uuid), answerState(card, asked).answer?.key ?? card.key()]),
      ...(view.watch?.(card) ?? []),
    ],
    actions: { answer: answerAction(kind), ...view.actions },
  };
  registerCard(type, model, cardView as CardView<CardTypes[Type]>);
}
