import { fault, refuse } from "./env.js";

const events = {};
let nextId = 1;

function run(name, entry, args) {
  if (entry.once) Hooks.off(name, entry.id);
  try {
    return entry.fn(...args);
  } catch (error) {
    return void fault(error);
  }
}

export const Hooks = {
  events,
  on(name, fn, { once = false } = {}) {
    if (name === "renderChatMessage") refuse("The renderChatMessage hook is deprecated: use renderChatMessageHTML");
    events[name] = [...(events[name] ?? []), { id: nextId, fn, once }];
    return nextId++;
  },
  once: (name, fn) => Hooks.on(name, fn, { once: true }),
  off(name, which) {
    events[name] = (events[name] ?? []).filter(({ id, fn }) => id !== which && fn !== which);
  },
  call: (name, ...args) => (events[name] ?? []).every((entry) => run(name, entry, args) !== false),
  callAll(name, ...args) {
    for (const entry of events[name] ?? []) run(name, entry, args);
    return true;
  },
  onError: (_location, error) => void fault(error),
};
