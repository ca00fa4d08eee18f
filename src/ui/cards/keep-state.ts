// Foundry shows an update to a message by drawing it anew. The new card takes over what the person was doing on the old.
import { rememberFocus } from "../controls/focus";
import { findControl, identify } from "../controls/identity";
import { copyOpenDetails } from "../controls/morph";
import { Drafts } from "../controls/typing";

/** Of a message's copies in the log, a pop-out and a notification, the card that the person used last. */
const lastUsed = new WeakMap<ChatMessage.Implementation, HTMLElement>();

export function trackUse(message: ChatMessage.Implementation, card: HTMLElement): void {
  for (const type of ["click", "focusin"]) card.addEventListener(type, () => lastUsed.set(message, card), true);
}

function scrollerAround({ parentElement: parent }: HTMLElement): HTMLElement | null {
  if (!parent) return null;
  const scrolls = parent.scrollHeight > parent.clientHeight && /auto|scroll/.test(getComputedStyle(parent).overflowY);
  return scrolls ? parent : scrollerAround(parent);
}

/** Core stops following new messages once the log has scrolled from its end, even if it was we who scrolled it. */
function followNextMessage(log: HTMLElement, list: HTMLElement): void {
  const newestId = () => list.lastElementChild?.getAttribute("data-message-id");
  const known = newestId();
  const observer = new MutationObserver(() => {
    if (newestId() === known) return;
    observer.disconnect();
    const below = (list.lastElementChild ?? list).getBoundingClientRect().top - log.getBoundingClientRect().bottom;
    // Any further from the end, and the person has scrolled back to read.
    if (below < log.clientHeight / 2) log.scrollTo({ top: log.scrollHeight, behavior: "instant" });
  });
  observer.observe(list, { childList: true });
}

let isHolding = false;

/** Call this before a card changes. If a line comes or goes above the hovered button, the log scrolls to match. */
export function keepButtonStill(message: ChatMessage.Implementation): void {
  const hovered = !isHolding && lastUsed.get(message)?.querySelector<HTMLElement>("[data-action]:hover");
  if (!hovered) return;
  const control = identify(hovered);
  const { top } = hovered.getBoundingClientRect();
  isHolding = true;
  requestAnimationFrame(() => {
    isHolding = false;
    const card = lastUsed.get(message);
    const button = card && findControl(card, control);
    const log = button && scrollerAround(button);
    const list = card && listAround(card);
    const moved = log && button.getBoundingClientRect().top - top;
    if (!moved || !list) return;
    log.scrollBy({ top: moved, behavior: "instant" });
    followNextMessage(log, list);
  });
}

/** The list of messages that a card is in, in the log or a pop-out of it. */
const listAround = (card: HTMLElement) =>
  (card.isConnected && card.closest("[data-message-id]")?.parentElement) || null;

/** The lists that have been measured for the next frame. Measuring for each card would lay the page out each time. */
const measured = new WeakSet<HTMLElement>();

/** Call this before a card changes. Core follows new messages only while the log is scrolled to its end. */
export function keepLogAtEnd(card: HTMLElement): void {
  const list = listAround(card);
  if (!list || measured.has(list)) return;
  measured.add(list);
  const log = scrollerAround(card);
  const wasAtEnd = log && log.scrollHeight - log.scrollTop - log.clientHeight < 2;
  requestAnimationFrame(() => {
    measured.delete(list);
    if (wasAtEnd && !list.querySelector("[data-action]:hover"))
      log.scrollTo({ top: log.scrollHeight, behavior: "instant" });
  });
}

/** Call this with a card that is drawn but not yet on the page. */
export function takeOverState(message: ChatMessage.Implementation, card: HTMLElement): void {
  const old = lastUsed.get(message);
  const list = old && listAround(old);
  if (!old || !list) return;
  keepButtonStill(message);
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
