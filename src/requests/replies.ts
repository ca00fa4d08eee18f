// A roll that answers a request or another roll is read from its ledger entry, whose key is the id of its card.
import { mayRead } from "../foundry/audience";
import { changedEntries } from "../ledger/ledger-model";
import type { Entry } from "../ledger/rules/entries";
import { refreshCards } from "../ui/cards/live";

/** How many milliseconds a request holds back an answer whose card has not come. */
const CARD_DELAY = 3000;

const timers = new Map<string, ReturnType<typeof setTimeout>>();

/** Whether a reply's entry has arrived and its card has not yet. Showing it now would give its 3D dice away. */
export const isCardOnItsWay = (key: string): boolean => timers.has(key);

/** Whether the user may see a roll. While it has a card, that decides, since the GM can reveal or hide a card. */
export const maySeeRoll = (key: string, entry: Entry | undefined): boolean =>
  game.messages.get(key)?.isContentVisible ?? (!!entry && !isCardOnItsWay(key) && mayRead(entry));

function stopWaiting(key: string): void {
  clearTimeout(timers.get(key));
  timers.delete(key);
}

export function followReplies(): void {
  Hooks.on("createChatMessage", ({ id }) => stopWaiting(id ?? ""));
  Hooks.on("updateActor", (_actor, change) => {
    for (const [key, entry] of Object.entries(changedEntries<{ replyTo?: string } | null>(change))) {
      const replyTo = entry?.replyTo;
      if (!replyTo || game.messages.has(key) || timers.has(key)) continue;
      const giveUp = () => {
        stopWaiting(key);
        refreshCards([replyTo]);
      };
      timers.set(key, setTimeout(giveUp, CARD_DELAY));
    }
  });
}
