import { env, retire } from "../core/env.js";
import { getProperty, setProperty } from "../core/objects.js";
import { SetField } from "../data/containers.js";
import { ClientDocument } from "./client-document.js";
import { basics, flag, group, html, image, list, maybeText, name, number, text, typed } from "./schema.js";

/** v14's change types, at the index of v13's numeric mode. */
export const MODES = ["custom", "multiply", "add", "downgrade", "upgrade", "override"];

const OPERATIONS = {
  add: (current, value) => current + value,
  subtract: (current, value) => current - value,
  multiply: (current, value) => current * value,
  downgrade: Math.min,
  upgrade: Math.max,
  override: (_current, value) => value,
};

export class ActiveEffect extends ClientDocument {
  static documentName = "ActiveEffect";

  static defineSchema() {
    const change = group({ key: text(), value: text(), mode: number(2), priority: number() });
    const byProfile =
      env.core >= 14
        ? {
            duration: group({ value: number(), units: text("seconds"), expiry: maybeText(), expired: flag() }),
            showIcon: number(1),
          }
        : { duration: group({ seconds: number(), rounds: number(), turns: number() }), changes: list(change) };
    return {
      ...basics(),
      ...typed("ActiveEffect", "base"),
      ...byProfile,
      name: name(),
      img: image(),
      description: html(),
      disabled: flag(),
      origin: maybeText(),
      tint: text("#ffffff"),
      transfer: flag(true),
      statuses: new SetField(name()),
      sort: number(0),
    };
  }

  /** v14 takes v13's changes. So that one world serves both profiles, v13 takes those stamped by v14. */
  static migrateData(data) {
    if (env.core < 14 && data._stats?.coreVersion?.startsWith("14") && data.system?.changes)
      data.changes ??= data.system.changes.map(({ type = "add", ...change }) => ({
        ...change,
        mode: MODES.indexOf(type),
      }));
    if (env.core < 14 || !Array.isArray(data.changes)) return data;
    const changes = data.changes.map(({ mode = 2, ...change }) => ({ type: MODES[mode], phase: "initial", ...change }));
    data.system = { changes, ...data.system };
    delete data.changes;
    return data;
  }

  static async fromStatusEffect(statusId, context) {
    const { id, name: label, statuses = [], ...data } = CONFIG.statusEffects.find((status) => status.id === statusId);
    const shown = env.core >= 14 && { showIcon: 2 };
    return new this({ ...shown, ...data, name: game.i18n.localize(label), statuses: [id, ...statuses] }, context);
  }

  _initialize(options) {
    if (env.core >= 14) {
      this._source.system.changes ??= [];
      Object.defineProperty(this, "changes", { get: () => this.system.changes, configurable: true });
    }
    super._initialize(options);
  }

  get isSuppressed() {
    return false;
  }

  get active() {
    return !this.disabled && !this.isSuppressed;
  }

  get target() {
    return this.parent?.documentName === "Item" && this.transfer ? this.parent.parent : this.parent;
  }

  /** On v14 a status alone does not make an effect temporary; `showIcon` puts it on the token. */
  get isTemporary() {
    const { value, seconds, rounds, turns } = this.duration;
    return env.core >= 14 ? value !== null : (seconds ?? (rounds || turns)) > 0 || this.statuses.size > 0;
  }

  _changesFor(phase) {
    const changes = this.changes.filter(
      (change) => change.key && (env.core < 14 || (change.phase ?? "initial") === phase),
    );
    return changes.map((change) => {
      const type = env.core >= 14 ? (change.type ?? "add") : MODES[change.mode];
      return {
        ...change,
        type,
        effect: this,
        priority: change.priority ?? MODES.indexOf(type.replace("subtract", "add")) * 10,
      };
    });
  }

  /** A key that is a field is cast and cleaned by it; any other takes the kind of the value that is there. */
  _applyTo(actor, { key, type, value }) {
    if (!OPERATIONS[type]) return {};
    const current = getProperty(actor, key) ?? null;
    const field = key.startsWith("system.") ? actor.system.schema?.getField(key.slice(7)) : null;
    const cast = { number: (raw) => Number(raw) || 0, boolean: (raw) => String(raw) === "true" }[typeof current];
    const operand = cast ? cast(value) : value;
    const result = current === null ? operand : OPERATIONS[type](current, operand);
    const final = field ? field.initialize(field.clean(result), actor.system) : result;
    setProperty(actor, key, final);
    return { [key]: final };
  }
}

for (const [old, advice] of [
  ["label", "use name"],
  ["icon", "use img"],
])
  retire(ActiveEffect.prototype, old, advice);
