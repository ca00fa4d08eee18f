// Foundry shows an update to a message by drawing it anew. The new card takes over what the person was doing on the old.
import { rememberFocus } from "../controls/focus";
import { Drafts } from "../controls/typing";

/** Of a message's copies in the log, a pop-out and a notification, the card that the person used last. */
const lastUsed = new WeakMap<ChatMessage.Implementation, HTMLElement>();

export function trackUse(message: ChatMessage.Implementation, card: HTMLElement): void {
  for (const type of ["click", "focusin"]) card.addEventListener(type, () => lastUsed.set(message, card), true);
}

const keyOf = (details: HTMLElement) =>
  `${details.closest<HTMLElement>("[data-key]")?.dataset.key}/${details.querySelector("summary")?.textContent}`;

function copyOpenDetails(from: HTMLElement, to: HTMLElement): void {
  const open = [...from.querySelectorAll<HTMLElement>("details[open]")].map(keyOf);
  for (const details of to.querySelectorAll("details")) details.toggleAttribute("open", open.includes(keyOf(details)));
}

/** Call this with a card that is drawn but not yet on the page. */
export function takeOverState(message: ChatMessage.Implementation, card: HTMLElement): void {
  const old = lastUsed.get(message);
  const list = old?.isConnected && old.closest("[data-message-id]")?.parentElement;
  if (!old || !list) return;
  // Before the log measures the card, or it would scroll.
  copyOpenDetails(old, card);
  const restoreFocus = rememberFocus(old);

  const observer = new MutationObserver(() => {
    if (old.isConnected) return;
    observer.disconnect();
    if (!list.contains(card)) return;
    lastUsed.set(message, card);
    const drafts = new Drafts();
    drafts.restore(old);
    drafts.restore(card);
    const page = card.ownerDocument;
    if (page.activeElement === page.body) restoreFocus(card);
  });
  observer.observe(list, { childList: true });
}
