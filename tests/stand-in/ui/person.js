// Drives a Node client from table.js through what a person sees and clicks.
//
//   const p = person(client);
//   const sheet = await p.openSheet(actor);            the sheet's element
//   await p.click(sheet, "Sword", { shiftKey: true }); also { button: 2 } and { detail: 2 }
//   await p.fill(sheet, "Name", "Ada");                types and leaves the field; p.type(...) stays in it
//   await p.check(dialog, "Half Skill", true);         a checkbox or a radio button
//   await p.choose(dialog, "Visibility", "Blind");     an option, by its text or value
//   await p.press("Escape");                           on the focused element; p.press("g", { shiftKey: true })
//   await p.drag(fromElement, toElement);              or from a document, as if from the sidebar
//   await p.menu(rowElement, "Delete");                a right-click menu
//   await p.say("/r 2d6");                             the chat box
//   await p.tab("Combat");                             opens a sidebar tab and gives its element
//   p.window("Roll"), p.windows(), p.card(message), p.lastCard(), p.notices(), p.tooltip(element), p.text(scope)
//   p.find(scope, name), p.has(scope, name), p.names(scope), p.clicks
//
// A scope is an element, an application or a selector. A name is a RegExp or a string, which matches the whole
// accessible name or, failing that, whole words in it; leave it out to act on the scope itself. An action throws if
// its control is missing, ambiguous or disabled, and resolves when the table is quiet. To act again before then,
// as in a double click, do not await the first.
import { allNamed, nameOf, obstacle, oneNamed } from "./accessible.js";

const CLICKABLE = `button, a, summary, [data-action], [role=button], [role=menuitem], [role=tab], [role=checkbox],
  [role=radio], [role=switch], input[type=checkbox], input[type=radio]`;
const FIELDS = "input:not([type=hidden], [type=checkbox], [type=radio]), textarea, prose-mirror";
const CONTROLS = `${CLICKABLE}, ${FIELDS}, select`;

const codeOf = (key) =>
  /^[a-z]$/i.test(key) ? `Key${key.toUpperCase()}` : /^\d$/.test(key) ? `Digit${key}` : key === " " ? "Space" : key;

class Person {
  /** Clicks so far: a click, a check, a drag or a choice each count as one, a menu entry as two. */
  clicks = 0;
  #client;
  #uncommitted = null;

  constructor(client) {
    this.#client = client;
  }

  get #page() {
    return this.#client.window.document;
  }

  #root(scope) {
    const root = typeof scope === "string" ? this.#page.querySelector(scope) : scope?.nodeType ? scope : scope?.element;
    if (!root?.isConnected) throw new Error("That is not on the page. Has it been closed or drawn again?");
    return root;
  }

  #usable(scope, selector, name) {
    const element = name === undefined ? this.#root(scope) : oneNamed(this.#root(scope), selector, name);
    if (obstacle(element)) throw new Error(`"${nameOf(element)}" is ${obstacle(element)}`);
    return element;
  }

  #fire(element, kind, type, { dataTransfer, ...init } = {}) {
    const event = new this.#client.window[kind](type, { bubbles: true, cancelable: true, ...init });
    return element.dispatchEvent(dataTransfer ? Object.assign(event, { dataTransfer }) : event);
  }

  /** A browser reports typing as a change when the field is left. */
  #commit() {
    const field = this.#uncommitted;
    this.#uncommitted = null;
    if (field?.isConnected) this.#fire(field, "Event", "change");
  }

  #focus(element) {
    if (element !== this.#uncommitted) this.#commit();
    if (element.matches("button, input, select, textarea, summary, a[href], [tabindex]")) element.focus();
    else this.#page.activeElement?.blur();
  }

  find(scope, name) {
    return oneNamed(this.#root(scope), CONTROLS, name);
  }
  has(scope, name) {
    return allNamed(this.#root(scope), CONTROLS, name).length > 0;
  }
  names(scope) {
    return allNamed(this.#root(scope), CONTROLS, /./).map(nameOf);
  }
  text(scope) {
    return this.#root(scope).textContent.replace(/\s+/g, " ").trim();
  }

  async click(scope, name, init = {}) {
    const element = this.#usable(scope, CLICKABLE, name);
    this.clicks += 1;
    this.#fire(element, "PointerEvent", "pointerdown", init);
    this.#focus(element);
    if (init.button === 2) this.#fire(element, "PointerEvent", "contextmenu", init);
    this.#fire(element, "PointerEvent", init.button ? "auxclick" : "click", { button: 0, detail: 1, ...init });
    if (init.detail === 2) this.#fire(element, "MouseEvent", "dblclick", init);
    await this.#client.settle();
  }

  #enter(scope, name, value) {
    const field = this.#usable(scope, FIELDS, name);
    if (field.matches("[readonly]")) throw new Error(`"${nameOf(field)}" is read-only`);
    if (field.matches("prose-mirror")) {
      field.open = true;
      field.querySelector(".ProseMirror").innerHTML = value;
      this.#focus(field.querySelector(".ProseMirror"));
    } else {
      this.#focus(field);
      field.value = String(value);
      this.#uncommitted = field;
    }
    this.#fire(field, "Event", "input");
    return field;
  }

  async type(scope, name, value) {
    const field = this.#enter(scope, name, value);
    await this.#client.settle();
    return field;
  }

  async fill(scope, name, value) {
    const field = this.#enter(scope, name, value);
    if (field.matches("prose-mirror")) field.save();
    this.#commit();
    field.blur();
    await this.#client.settle();
  }

  async check(scope, name, on = true) {
    const box = this.#usable(scope, "input[type=checkbox], input[type=radio]", name);
    if (box.checked !== on) await this.click(box);
  }

  async choose(scope, name, wanted) {
    const select = this.#usable(scope, "select", name);
    const byValue = [...select.options].find(({ value }) => value === String(wanted));
    const option = this.#usable(byValue ?? oneNamed(select, "option", wanted));
    this.clicks += 1;
    this.#focus(select);
    select.value = option.value;
    for (const type of ["input", "change"]) this.#fire(select, "Event", type);
    await this.#client.settle();
  }

  async press(key, init = {}) {
    const target = this.#page.activeElement ?? this.#page.body;
    const stroke = { key, code: codeOf(key), ...init };
    if (this.#fire(target, "KeyboardEvent", "keydown", stroke)) {
      const activates = (key === "Enter" || key === " ") && target.matches("button, summary");
      if (activates || (key === " " && target.matches("[type=checkbox], [type=radio]"))) {
        this.#fire(target, "PointerEvent", "click", { button: 0, ...init });
      } else if (key === "Enter" && target.matches("input")) this.#submitFrom(target);
      else if (key === "Tab") this.#focus(this.#page.body);
    }
    this.#fire(target, "KeyboardEvent", "keyup", stroke);
    await this.#client.settle();
  }

  /** Enter in a field presses the form's first submit button, or submits a form that has one field and no button. */
  #submitFrom(field) {
    this.#commit();
    const form = field.closest("form");
    const button = form?.querySelector("button:not([type=button], [type=reset])");
    if (button && !obstacle(button)) this.#fire(button, "PointerEvent", "click", { button: 0 });
    else if (!button && form?.querySelectorAll(FIELDS).length === 1) form.requestSubmit();
  }

  async drag(from, to, init = {}) {
    const dataTransfer = new this.#client.window.DataTransfer();
    const fire = (element, type) => this.#fire(element, "MouseEvent", type, { ...init, dataTransfer });
    const source = from.toDragData ? null : this.#root(from).closest('[draggable="true"]');
    if (from.toDragData) dataTransfer.setData("text/plain", JSON.stringify(from.toDragData()));
    else if (source) fire(source, "dragstart");
    else throw new Error("That cannot be dragged");
    this.clicks += 1;
    // A browser drops only where dragover was cancelled.
    if (!fire(this.#root(to), "dragover")) fire(this.#root(to), "drop");
    if (source) fire(source, "dragend");
    await this.#client.settle();
  }

  async menu(scope, entry) {
    await this.click(scope, undefined, { button: 2 });
    await this.click("#context-menu", entry);
  }

  async say(text) {
    await this.type("#chat", "Chat message", text);
    await this.press("Enter");
  }

  async tab(name) {
    await this.click("#sidebar-tabs", name);
    return this.#page.querySelector("#sidebar-content > .active");
  }

  async openSheet(doc) {
    const { sheet } = await this.#client.window.fromUuid(doc.uuid);
    await sheet.render({ force: true });
    await this.#client.settle();
    return sheet.element;
  }

  windows() {
    return [...this.#page.querySelectorAll(".application")].map(nameOf);
  }
  window(title) {
    return oneNamed(this.#page, ".application", title);
  }
  card(message) {
    return this.#page.querySelector(`#chat .chat-log > [data-message-id="${message.id}"]`);
  }
  lastCard() {
    return this.#page.querySelector("#chat .chat-log").lastElementChild;
  }

  /** The text of every notification so far. */
  notices() {
    return Array.from(this.#client.window.ui.notifications.log, ({ message }) => message);
  }

  /** Hovers, and gives the tooltip's element. */
  async tooltip(scope) {
    this.#fire(this.#root(scope), "PointerEvent", "pointerover");
    await this.#client.settle();
    return this.#page.getElementById("tooltip");
  }
}

export const person = (client) => new Person(client);
