// A request can scroll by unnoticed, or arrive while the chat is closed. So an asked player gets a window too.
import { cardOf } from "../ledger/card-model";
import { handlers, part } from "../ui/application";
import type { Actions } from "../ui/view";
import { EVERY_ACTOR, FortuneWindow } from "../ui/window";
import { RequestData } from "./request-model";
import { answerAction, requestContext, type RequestKind } from "./request-view";

const actions: Actions<RequestPrompt> = {
  answer(prompt, control) {
    const { card, kind, view } = prompt;
    return Promise.all([card && answerAction(kind)(card, control), view?.rows.length === 1 && prompt.close()]);
  },
};

class RequestPrompt extends FortuneWindow {
  static override DEFAULT_OPTIONS = {
    window: { title: "SF.Request.Prompt", icon: "fa-solid fa-hand-point-right", resizable: false },
    position: { width: 380, top: 70 },
    actions: handlers(actions),
  };

  static override PARTS = { form: part("requests/prompt") };

  constructor(
    readonly messageId: string,
    readonly kind: RequestKind<RequestData>,
  ) {
    super({ id: `small-fortune-request-${messageId}` });
  }

  get card(): RequestData | null {
    return cardOf(game.messages.get(this.messageId), RequestData);
  }

  /** The request with only the rows that wait for this user; null if none does. */
  get view() {
    const context = this.card && requestContext(this.card, this.kind);
    const rows = context?.rows.filter(({ mayRoll, answerKey }) => mayRoll && !answerKey) ?? [];
    return rows.length ? { ...context, rows, group: null } : null;
  }

  protected override get watched() {
    const closeIfDone = () => {
      if (!this.view) void this.close();
      return !!this.view;
    };
    return Object.fromEntries([...Object.keys(EVERY_ACTOR), "deleteChatMessage"].map((hook) => [hook, closeIfDone]));
  }

  protected override async _prepareContext() {
    return this.view ?? {};
  }
}

/** Opens the prompt for a player who has someone to roll for, and says whether it did. */
export async function promptIfAsked(message: ChatMessage.Implementation, kind: RequestKind<RequestData>) {
  if (game.user.isGM || !message.visible) return false;
  const prompt = new RequestPrompt(message.id ?? "", kind);
  return !!prompt.view && !!(await prompt.open());
}
