// The simulation's own accounts. It writes down every ledger entry as the server stores it, never folds, and adds
// them up with none of the system's code.

export const isVoid = (entries, key) =>
  key.split("-").some((_step, index, steps) => entries.has(`${steps.slice(0, index + 1).join("-")}-undo`));

const HEADS = ["opening", "session"];
const place = ({ reason }) => (HEADS.includes(reason) ? HEADS.indexOf(reason) : 2);

/** One actor's entries. `era` counts the starts of play; an entry that is still in the ledger is in the last. */
class Account {
  entries = new Map();
  /** The keys that were stored since the last audit, in the order of their arrival. */
  fresh = new Set();
  #ledger = {};
  #era = 0;

  constructor(actor) {
    this.levels = new Map(actor.items.map(({ id, _source }) => [id, _source.system.level]));
    this.note(actor);
    this.audited();
  }

  audited() {
    this.fresh.clear();
    this.changed = false;
  }

  note({ _source, system }) {
    const [before, ledger] = [this.#ledger, _source.system.ledger];
    const folded = new Set(Object.values(ledger).flatMap(({ carried }) => carried?.folded ?? []));
    const left = Object.keys(before).filter((key) => !(key in ledger) && this.entries.get(key)?.era === Infinity);
    if (left.some((key) => folded.has(key))) this.#era++;
    for (const key of left) {
      if (folded.has(key)) this.entries.get(key).era = this.#era;
      else this.entries.delete(key);
    }
    for (const [key, entry] of Object.entries(ledger)) {
      // An opening balance only sums up what the book already has.
      if (entry === before[key] || entry.carried || this.entries.get(key)?.era < Infinity) continue;
      if (!this.entries.has(key)) this.fresh.add(key);
      this.entries.set(key, { ...system.ledger[key], key, era: Infinity });
    }
    this.#ledger = ledger;
    this.changed = true;
  }

  /** A round card's id can come back once all that was written under it has long been folded away. */
  retire(id) {
    const old = [...this.entries.values()].filter(({ key, era }) => key.startsWith(id) && era < Infinity);
    for (const { key } of old) this.entries.delete(key);
    for (const entry of old) this.entries.set(this.#era + entry.key, { ...entry, key: this.#era + entry.key });
  }

  get standing() {
    const all = [...this.entries.values()]
      .filter(({ key }) => !isVoid(this.entries, key))
      .sort(
        (a, b) =>
          (a.era !== b.era && a.era - b.era) ||
          place(a) - place(b) ||
          a.seq - b.seq ||
          a.time - b.time ||
          (a.key < b.key ? -1 : 1),
      );
    // Of two starts of play that crossed, the later one counts.
    return all.filter(
      ({ reason, era }, index) =>
        reason !== "session" || all[index + 1]?.reason !== reason || all[index + 1].era !== era,
    );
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

/** Gives `accountOf(actor)`, kept up to date from one client's hooks. */
export function openBook({ Hooks }) {
  const accounts = new Map();
  Hooks.on("updateActor", (actor) => accounts.get(actor.uuid)?.note(actor));
  Hooks.on("createChatMessage", ({ type, id }) => type === "round" && accounts.forEach((one) => one.retire(id)));
  return (actor) => accounts.get(actor.uuid) ?? accounts.set(actor.uuid, new Account(actor)).get(actor.uuid);
}
