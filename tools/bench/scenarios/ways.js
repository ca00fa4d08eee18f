// The shapes that most ways to do an action have.
import { find } from "../seats.js";

/** A way that is one click on something that `open(me, seats)` gives. */
export const press = (open, control, keys) => async (me, seats) => {
  const scope = await open(me, seats);
  return () => me.click(scope, control, keys);
};
/** A way that is one API call, with the arguments that `prepare(me, seats)` gives. */
export const call = (name, prepare) => async (me, seats) => {
  const args = await prepare(me, seats);
  return () => me.api[name](...args);
};
export const rowOf = (item, owner) => async (me) => me.row(await me.sheet(owner), item, owner);
export const unfolded = (item) => async (me) => me.row(await me.sheet(undefined, { unfold: [me.item(item).id] }), item);
export const cardOf = (post) => async (me, seats) => me.card(await post(seats));
/** The row of the GM's table for a card that waits. */
export const waiting = (post) => async (me, seats) => {
  const { id } = await post(seats);
  return find(await me.table(), `[data-key*="${id}"]`);
};
export const messageOf =
  (post, ...more) =>
  async (me, seats) => [me.game.messages.get((await post(seats)).id), ...more];

/** Presses one of the tools along the top of the GM's table, found by its icon. */
export const useTool = (me, table, icon) => me.user.click(table.querySelector(`.sf-tools .fa-${icon}`).parentElement);

export const QUICK = { dialog: false, skill: "skill 1" };
export const roll = (seat, options, name) => seat.call("roll", seat.actor(name), { ...QUICK, ...options });

/** A way that opens a dialog with one click, and ends it with another. */
export const pressTwice = (open, control, then, keys) => async (me, seats) => {
  const scope = await open(me, seats);
  return () => me.click(scope, control).then(() => me.click(me.dialog(), then, keys));
};

/** A way that types in one field. */
export const type = (open, selector, text) => async (me, seats) => {
  const [scope, typed] = [await open(me, seats), text(me)];
  return () => me.fill(scope, selector, typed);
};

/** A way that opens a tool of the GM's table, and ends its dialog with one click. */
export const tool = (icon, then) => async (me) => {
  const table = await me.table();
  return () => useTool(me, table, icon).then(() => me.click(me.dialog(), then));
};

/** A way that types in one field, and presses the button beside it. */
export const submit = (open, selector, text, control) => async (me, seats) => {
  const scope = await open(me, seats);
  return () => me.fill(scope, selector, text()).then(() => me.click(scope, control));
};
