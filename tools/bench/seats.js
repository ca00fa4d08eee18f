// A GM and a player at one table. Controls are found by their action, since a search by name would be timed too.
import { openTable } from "../../tests/stand-in/table.js";
import { person } from "../../tests/stand-in/ui/person.js";
import { HERO } from "./world.js";

export const SHIFT = { shiftKey: true };

export function find(scope, selector) {
  const element = scope?.querySelector(selector);
  if (!element) throw new Error(`Nothing matches ${selector}`);
  return element;
}

/** An application is counted once, by its main part. */
const SIDE_PART = /(^|-)(header|head|strips|waiting|stage|footer|foot|tracker)$/;

class Seat {
  /** What has been drawn so far, such as "roll-card" or "character-sheet". */
  drawn = [];
  /** The windows that `tidy` leaves as they are. */
  #wanted = new Set();

  constructor(client) {
    Object.assign(this, { client, game: client.game, api: client.game.fortune, user: person(client) });
    // The stand-in's list of tokens, which takes the place of a canvas, is redrawn whole for every change.
    client.foundry.applications.instances.get("board").render = async () => {};
    client.onRenderTemplate = (path) => {
      const name = path.replace(/.*\/|\.hbs/g, "");
      if (!SIDE_PART.test(name)) this.drawn.push(name.replace(/-body$/, "-sheet"));
    };
  }

  actor = (name = HERO) => this.game.actors.getName(name);
  item = (name, owner) => this.actor(owner).items.getName(name);
  row = (sheet, name, owner) => find(sheet, `[data-item-id="${this.item(name, owner).id}"]`);
  windows = () => [...this.client.foundry.applications.instances.values()].filter(({ hasFrame }) => hasFrame);
  /** The window that was opened last. */
  dialog = () => this.windows().at(-1).element;

  click(scope, action, { value, ...keys } = {}) {
    const selector = `:is([data-action="${action}"], [data-change="${action}"])${value === undefined ? "" : `[value="${value}"]`}`;
    return this.user.click(find(scope, selector), undefined, keys);
  }

  fill = (scope, selector, text) => this.user.fill(find(scope, selector), undefined, text);
  choose = (scope, selector, value) => this.user.choose(find(scope, selector), undefined, value);

  /** Calls the API, and waits until everyone has heard. */
  async call(name, ...args) {
    const result = await this.api[name](...args);
    await this.client.settle();
    return result;
  }

  /** An actor's sheet, open with these parts unfolded. */
  async sheet(name, { edit = false, unfold = [] } = {}) {
    const { sheet } = this.actor(name);
    this.#wanted.add(sheet);
    if (sheet.rendered && sheet.editing === edit && [...sheet.expanded].join() === unfold.join()) return sheet.element;
    sheet.editMode = edit;
    sheet.expanded.clear();
    for (const key of unfold) sheet.expanded.add(key);
    return this.user.openSheet(sheet.document);
  }

  /** Every die of this client shows one face from now on. */
  loadDice(face) {
    this.client.CONFIG.Dice.randomUniform = () => 1 - (face - 0.5) / 6;
  }

  /** Opens any other document's sheet. */
  open(document) {
    this.#wanted.add(document.sheet);
    return this.user.openSheet(document);
  }

  async #window(id, opener) {
    const open = this.windows().find((window) => window.id === id) ?? (await this.call(opener));
    return this.keep(open);
  }

  /** Keeps a window open for the action that is measured next. */
  keep(window) {
    this.#wanted.add(window);
    return window.element;
  }

  table = () => this.#window("small-fortune-table", "openTable");
  fightView = () => this.#window("small-fortune-fight", "openFightView");

  async #tab(name) {
    if (!this.client.ui[name].active) this.client.ui[name].activate();
    await this.client.settle();
  }

  /** A card in the chat, with its folds open. */
  async card(message) {
    await this.#tab("chat");
    const card = this.user.card(message);
    for (const details of card.querySelectorAll("details")) details.setAttribute("open", "");
    return card;
  }

  /** The board, with the tools of these rows unfolded. */
  async board(...unfold) {
    await this.#tab("combat");
    for (const key of unfold) await this.click(this.client.ui.combat.element, "toggle", { value: key });
    this.#wanted.add(this.client.ui.combat);
    return this.client.ui.combat.element;
  }

  /** Closes whatever has not been asked for since the last time. */
  async tidy() {
    for (const window of this.windows()) if (!this.#wanted.has(window)) await window.close();
    if (!this.#wanted.has(this.client.ui.combat)) await this.#tab("chat");
    this.#wanted.clear();
  }
}

export async function sitDown({ size, ...world }, core) {
  const table = await openTable({ world, core });
  const [gm, player] = [new Seat(await table.join("gm")), new Seat(await table.join("player1"))];
  return { table, gm, player, size };
}
