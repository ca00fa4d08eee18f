// The chat log. One message may be drawn three times over: in the sidebar, in the pop-out and as a notification.
import { chatForm, processMessage } from "./chat-input.js";
import { bindContextMenu, contextEntry } from "./context-menu.js";
import { h } from "./dom.js";
import { env } from "./env.js";
import { AbstractSidebarTab } from "./sidebar-tab.js";

const BATCH = 100;
const NOTIFY_DURATION = 5000;

const drawnFor = new WeakMap();

async function draw(message, options) {
  const card = await env.guardRender(() => message.renderHTML(options));
  drawnFor.set(card, message);
  return card;
}

const cardIn = (list, id) => list.querySelector(`:scope > [data-message-id="${id}"]`);
const notices = () => document.querySelector("#chat-notifications .chat-log");
const byTime = (a, b) => a.timestamp - b.timestamp;

export class ChatLog extends AbstractSidebarTab {
  static tabName = "chat";
  static DEFAULT_OPTIONS = { window: { title: "Chat" } };

  #list;
  #scroller;
  #queue = Promise.resolve();
  #atBottom = true;
  /** The log's cards by message id: searching the page for one would make a long chat quadratic. */
  #cards = new Map();

  /** Cards are drawn one at a time, so that they keep their order. */
  #enqueue(step) {
    this.#queue = this.#queue.then(step).catch((error) => env.fault(error));
    env.track(this.#queue);
    return this.#queue;
  }

  async _renderHTML() {}

  _replaceHTML(_result, content, options) {
    if (!options.isFirstRender) return;
    this.#cards.clear();
    this.#list = h("ol", { class: "chat-log plain themed theme-light" });
    const attributes = { class: "chat-scroll", tabindex: 0, role: "log", "aria-label": "Chat messages" };
    this.#scroller = h("div", { ...attributes, onscroll: () => this.#onScroll() }, this.#list);
    content.append(h("h2", { class: "core-unseen" }, "Chat"), this.#scroller, chatForm(this));
    bindContextMenu(this.#list, ".message", this._getEntryContextOptions());
  }

  async _postRender(_context, options) {
    if (!options.isFirstRender) return;
    await this.renderBatch(BATCH);
    await this.scrollBottom();
    if (this.isPopout) this.setPosition({ top: undefined });
  }

  _getEntryContextOptions() {
    const of = (card) => game.messages.get(card.dataset.messageId);
    const mayChange = (card) => game.user.isGM || (of(card).isAuthor && of(card).isContentVisible);
    const isHidden = (card) => of(card).whisper.length > 0 || of(card).blind;
    const gms = () => game.users.filter((user) => user.isGM).map((user) => user.id);
    const entries = [
      contextEntry(
        "Reveal To Everyone",
        (card) => of(card).update({ whisper: [], blind: false }),
        (card) => mayChange(card) && isHidden(card),
      ),
      contextEntry(
        "Make Private",
        (card) => of(card).update({ whisper: gms(), blind: false }),
        (card) => mayChange(card) && !isHidden(card),
      ),
      contextEntry(
        "Delete",
        (card) => of(card).delete(),
        (card) => game.user.isGM || of(card).isAuthor,
      ),
    ];
    Hooks.callAll("getChatMessageContextOptions", this, entries);
    return entries;
  }

  #onScroll() {
    const { scrollTop, scrollHeight, clientHeight } = this.#scroller;
    this.#atBottom = scrollHeight - scrollTop - clientHeight < 40;
    if (scrollTop < 40 && !this.#atBottom) void this.renderBatch(BATCH);
  }

  /** Draws up to `size` messages older than the oldest one shown. */
  renderBatch(size) {
    return this.#enqueue(async () => {
      const all = game.messages.contents.filter((message) => message.visible).toSorted(byTime);
      const oldest = all.findIndex(({ id }) => id === this.#list.firstElementChild?.dataset.messageId);
      const cards = [];
      for (const message of all.slice(0, oldest < 0 ? all.length : oldest).slice(-size))
        cards.push(await draw(message));
      const fromBottom = this.#scroller.scrollHeight - this.#scroller.scrollTop;
      this.#list.prepend(...cards);
      for (const card of cards) this.#cards.set(card.dataset.messageId, card);
      this.#scroller.scrollTop = this.#scroller.scrollHeight - fromBottom;
    });
  }

  async scrollBottom() {
    this.#scroller.scrollTop = this.#scroller.scrollHeight;
    this.#atBottom = true;
  }

  #remove(id) {
    this.#cards.get(id)?.remove();
    this.#cards.delete(id);
  }

  async #place(message) {
    if (!message.visible || !game.messages.has(message.id)) return this.#remove(message.id);
    const card = await draw(message);
    // A message that has replaced another under its id is posted beside it.
    const shown = drawnFor.get(this.#cards.get(message.id)) === message ? this.#cards.get(message.id) : null;
    this.#cards.set(message.id, card);
    if (shown?.parentNode) return shown.replaceWith(card);
    let previous = this.#list.lastElementChild;
    while (previous && game.messages.get(previous.dataset.messageId)?.timestamp > message.timestamp) {
      previous = previous.previousElementSibling;
    }
    if (previous) return previous === this.#list.lastElementChild ? this.#list.append(card) : previous.after(card);
    // Older than every card shown: it waits for its batch, unless there is no earlier batch.
    return this.#list.children.length < BATCH ? this.#list.prepend(card) : undefined;
  }

  postOne(message, { notify = true } = {}) {
    void this.popout?.postOne(message);
    return this.#enqueue(async () => {
      if (!this.#list || !message.visible) return;
      await this.#place(message);
      if (this.#atBottom || message.isAuthor) await this.scrollBottom();
      if (!notify || this.isPopout || this.active) return;
      notices().append(await draw(message, { canDelete: false, canClose: true }));
      setTimeout(() => cardIn(notices(), message.id)?.remove(), NOTIFY_DURATION);
    });
  }

  updateMessage(message) {
    void this.popout?.updateMessage(message);
    return this.#enqueue(async () => {
      if (!this.#list) return;
      await this.#place(message);
      if (this.#atBottom) await this.scrollBottom();
      if (this.isPopout || !cardIn(notices(), message.id)) return;
      const copy = message.visible ? [await draw(message, { canDelete: false, canClose: true })] : [];
      cardIn(notices(), message.id)?.replaceWith(...copy);
    });
  }

  deleteMessage(id) {
    void this.popout?.deleteMessage(id);
    return this.#enqueue(() => {
      this.#remove(id);
      if (this.#list) cardIn(notices(), id)?.remove();
    });
  }

  processMessage(text, options) {
    return processMessage(this, text, options);
  }
}
