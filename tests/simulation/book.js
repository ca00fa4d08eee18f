// The simulation's own accounts. It writes down every ledger entry as the server stores it, never folds, and adds
// them up with none of the system's code.

export const isVoid = (entries, key) =>
  key.split("-").some((_step, index, steps) => entries.has(`${steps.slice(0, index + 1).join("-")}-undo`));

/** One actor's entries, by their plain keys. Of the writes for one turn, it keeps the first that it saw arrive. */
class Account {
  entries = new Map();
  /** The keys that were stored since the last audit, in the order of their arrival. */
  fresh = new Set();
  /** Each write that counted since the last audit: its entries, and what stood just after it. */
  writes = [];
  #seen = new Set();
  #turns = new Map();

  constructor(actor, met) {
    this.met = met;
    this.levels = new Map(actor.items.map(({ id, _source }) => [id, _source.system.level]));
    this.note(actor);
    this.audited();
  }

  audited() {
    this.fresh.clear();
    this.writes = [];
    this.changed = false;
  }

  note({ _source }) {
    const added = [];
    this.stored = _source.system.ledger;
    for (const [id, entry] of Object.entries(this.stored)) {
      if (this.#seen.has(id)) continue;
      this.#seen.add(id);
      // An opening balance only sums up what the book already has.
      if (entry.carried && ++this.met.folds) continue;
      const [key, , turn = id, write] = id.split("_");
      if (!this.#turns.has(turn)) this.#turns.set(turn, write);
      if (this.#turns.get(turn) !== write && ++this.met["lost turns"]) continue;
      const isNew = !this.entries.has(key);
      this.entries.set(key, { ...entry, key, id });
      if (!isNew) continue;
      this.fresh.add(key);
      added.push(this.entries.get(key));
    }
    if (added.length) this.writes.push({ added, standing: this.standing });
    this.changed = true;
  }

  /** A round card's id can come back once all that was written under it has long been folded away. */
  retire(card) {
    const old = [...this.entries.values()].filter(({ key, id }) => key.startsWith(card) && !(id in this.stored));
    for (const { key } of old) this.entries.delete(key);
    const mark = this.#seen.size;
    for (const entry of old) this.entries.set(mark + entry.key, { ...entry, key: mark + entry.key });
  }

  get standing() {
    return [...this.entries.values()]
      .filter(({ key }) => !isVoid(this.entries, key))
      .sort((a, b) => a.seq - b.seq || a.time - b.time || (a.key < b.key ? -1 : 1));
  }
}

/** Drama, Development Points, spent uses and wounds. */
export function reckon(entries) {
  const sum = { drama: 0, development: 0, spent: {}, wounds: {} };
  for (const { drama, development, recharge, uses, wounds, mends } of entries) {
    sum.drama += drama;
    sum.development += development;
    if (recharge) sum.spent = {};
    for (const { item, count } of uses) {
      sum.spent[item] = (sum.spent[item] ?? 0) + count;
      if (sum.spent[item] <= 0) delete sum.spent[item];
    }
    for (const { id, level } of wounds) sum.wounds[id] = level;
    for (const { id, level } of mends) {
      if (level === 0) delete sum.wounds[id];
      else if (level && id in sum.wounds) sum.wounds[id] = level;
    }
  }
  return sum;
}

/** Lost hit points and gained levels. */
export function reckonD20(entries) {
  const sum = { wounds: 0, levels: 0 };
  for (const { reason, amount } of entries) {
    if (reason === "d20Hurt") sum.wounds += amount;
    if (reason === "d20Heal") sum.wounds = Math.max(0, sum.wounds - amount);
    if (reason === "d20Level") sum.levels += 1;
  }
  return sum;
}

/** Gives `accountOf(actor)`, kept up to date from one client's hooks. `met` counts what they came across. */
export function openBook({ Hooks }) {
  const [accounts, met] = [new Map(), { "lost turns": 0, folds: 0 }];
  Hooks.on("updateActor", (actor) => accounts.get(actor.uuid)?.note(actor));
  Hooks.on("createChatMessage", ({ type, id }) => type === "round" && accounts.forEach((one) => one.retire(id)));
  const accountOf = (actor) =>
    accounts.get(actor.uuid) ?? accounts.set(actor.uuid, new Account(actor, met)).get(actor.uuid);
  return { accountOf, met };
}
