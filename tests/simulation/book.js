// The simulation's own accounts. It writes down every ledger entry as the server stores it, never compacts, and adds
// them up with none of the system's code.

export const isUndone = (entries, key) =>
  key.split("-").some((_step, index, steps) => entries.has(`${steps.slice(0, index + 1).join("-")}-undo`));

/** One actor's entries, by key. */
class Account {
  entries = new Map();
  /** The keys that were first stored since the last audit. */
  fresh = new Set();
  #stored = {};

  constructor(actor, met) {
    this.met = met;
    this.note(actor, true);
    this.noteLevels(actor);
    this.audited();
  }

  audited() {
    this.fresh.clear();
    this.changed = false;
  }

  /** Takes the items' levels as right, given the advances so far. */
  noteLevels({ items }) {
    this.levels = new Map(items.map(({ id, _source }) => [id, _source.system.level - this.levelsBought(id)]));
  }

  levelsBought(id) {
    return this.active.reduce((sum, { advance }) => sum + (advance?.item === id ? advance.levels : 0), 0);
  }

  note({ system: { ledger } }, isFirst = false) {
    for (const [key, entry] of Object.entries(ledger)) {
      const isNew = !(key in this.#stored);
      // Any later opening balance only sums up what the book already has.
      if (entry.reason === "opening" && !isFirst) {
        this.met.compactions += Number(isNew);
        continue;
      }
      if (isNew && this.entries.has(key)) this.#setAside(key);
      if (isNew) this.fresh.add(key);
      this.entries.set(key, { ...entry, key });
    }
    this.#stored = { ...ledger };
    this.changed = true;
  }

  /** A key can be used again once all that was written under it has been compacted. */
  #setAside(key) {
    const mark = `old${this.entries.size}`;
    for (const old of [...this.entries.values()].filter((one) => one.key === key || one.key.startsWith(`${key}-`))) {
      this.entries.delete(old.key);
      this.entries.set(mark + old.key, { ...old, key: mark + old.key });
    }
  }

  get active() {
    const place = ({ reason, seq }) => (reason === "opening" ? -1 : seq);
    return [...this.entries.values()]
      .filter(({ key }) => !isUndone(this.entries, key))
      .sort((a, b) => place(a) - place(b) || (a.key < b.key ? -1 : 1));
  }
}

/** Drama, Development Points, spent uses and wounds. */
export function reckon(entries) {
  const sum = { drama: 0, development: 0, spent: {}, wounds: {} };
  let allowance = 0;
  for (const { reason, drama, refill, development, recharge, uses, wounds, woundEdits, ...entry } of entries) {
    allowance = entry.allowance ?? allowance;
    if (refill) sum.drama = reason === "session" ? allowance : Math.max(sum.drama, allowance);
    else sum.drama += drama;
    sum.development += development;
    if (recharge) sum.spent = {};
    for (const { item, count } of uses) {
      sum.spent[item] = (sum.spent[item] ?? 0) + count;
      if (sum.spent[item] <= 0) delete sum.spent[item];
    }
    for (const { id, level } of wounds) sum.wounds[id] = level;
    for (const { id, level } of woundEdits) {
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
  const [accounts, met] = [new Map(), { compactions: 0 }];
  Hooks.on("updateActor", (actor) => accounts.get(actor.uuid)?.note(actor));
  const accountOf = (actor) =>
    accounts.get(actor.uuid) ?? accounts.set(actor.uuid, new Account(actor, met)).get(actor.uuid);
  return { accountOf, met };
}
