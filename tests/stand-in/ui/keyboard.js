// Keybindings: Escape, Space, the hotbar's digits, and whatever packages registered.
import { instances } from "./application.js";
import { closeMenu } from "./context-menu.js";
import { unawaited } from "./env.js";
import { macroIn } from "./hotbar.js";
import { Tour } from "./tour.js";

/** No binding fires, Escape included, while the focus is on a field or on a button inside a form. */
function hasFocus(element) {
  if (!element) return false;
  if (element.hasAttribute("data-keyboard-focus")) return element.dataset.keyboardFocus !== "false";
  return element.matches('input, select, textarea, [contenteditable="true"], form button');
}

/** Escape closes a menu, or else a tour, or else every window. */
function dismiss() {
  if (closeMenu()) return;
  if (Tour.activeTour) Tour.activeTour.exit();
  else for (const app of instances.values()) if (app.hasFrame) void app.close({ closeKey: true });
}

const downKeys = new Set();

function dispatch(event, up) {
  if (up) downKeys.delete(event.key);
  if (hasFocus(event.target.ownerDocument?.activeElement)) return undefined;
  if (!up) downKeys.add(event.key);
  const held = { Shift: event.shiftKey, Control: event.ctrlKey || event.metaKey, Alt: event.altKey };
  const modifiers = Object.keys(held).filter((name) => held[name]);
  const context = {
    event,
    key: event.code,
    isShift: held.Shift,
    isControl: held.Control,
    isAlt: held.Alt,
    modifiers,
    up,
    repeat: event.repeat,
  };
  const matches = ({ key, modifiers: needed = [] }) =>
    key === event.code && needed.length === modifiers.length && needed.every((name) => held[name]);
  for (const action of game.keybindings.actions.values()) {
    if ((action.restricted && !game.user.isGM) || (event.repeat && !action.repeat)) continue;
    if (![...(action.uneditable ?? []), ...(action.editable ?? [])].some(matches)) continue;
    if (action[up ? "onUp" : "onDown"]?.(context)) return event.preventDefault();
  }
  if (up || modifiers.length) return undefined;
  if (event.code === "Escape") return dismiss();
  if (event.code === "Space" && game.user.isGM) {
    game.paused = !game.paused;
    return event.preventDefault();
  }
  return /^Digit\d$/.test(event.code) ? macroIn(Number(event.code.at(-1)) || 10)?.execute() : undefined;
}

export function watchKeys(page) {
  game.keyboard = { isModifierActive: (modifier) => downKeys.has(modifier) };
  page.addEventListener("keydown", (event) => unawaited(() => dispatch(event, false)));
  page.addEventListener("keyup", (event) => unawaited(() => dispatch(event, true)));
}
