import { DataField } from "../data/field.js";
import { DataModel } from "../data/model.js";
import { env, fault, refuse } from "./env.js";
import { Hooks } from "./hooks.js";

function cast({ type }, value) {
  if (type instanceof DataField) return type.initialize(type.clean(value));
  if (type?.prototype instanceof DataModel) return new type(value ?? {});
  return value !== null && [String, Number, Boolean].includes(type) ? type(value) : value;
}

export class ClientSettings {
  settings = new Map();
  menus = new Map();

  register(namespace, key, config) {
    const id = `${namespace}.${key}`;
    this.settings.set(id, { scope: "client", ...config, namespace, key, id });
  }

  registerMenu(namespace, key, config) {
    if (!(config.type?.prototype instanceof foundry.applications.api.ApplicationV2))
      refuse(`The menu ${namespace}.${key} needs an ApplicationV2 subclass as its type`);
    this.menus.set(`${namespace}.${key}`, { ...config, namespace, key });
  }

  get(namespace, key) {
    const config = this.#config(namespace, key);
    const text = config.scope === "client" ? localStorage.getItem(config.id) : this.#stored(config)?.value;
    const fallback = config.default ?? (config.type instanceof DataField ? undefined : null);
    return cast(config, typeof text === "string" ? JSON.parse(text) : foundry.utils.deepClone(fallback));
  }

  async set(namespace, key, value) {
    const config = this.#config(namespace, key);
    if (config.type instanceof DataField) config.type.validate((value = config.type.clean(value)), { path: config.id });
    const text = JSON.stringify(value);
    if (config.scope === "client") {
      localStorage.setItem(config.id, text);
      this._changed(config.id);
      Hooks.callAll("clientSettingChanged", config.id, value, {});
      return value;
    }
    if (!game.ready) refuse(`The setting ${config.id} cannot be set before the game is ready`);
    const stored = this.#stored(config);
    if (stored) await stored.update({ value: text });
    else await CONFIG.Setting.documentClass.create({ key: config.id, value: text, user: this.#owner(config) });
    return value;
  }

  _changed(id) {
    const config = this.settings.get(id);
    try {
      config?.onChange?.(this.get(config.namespace, config.key));
    } catch (error) {
      fault(error);
    }
  }

  #owner = (config) => (config.scope === "user" ? game.userId : null);

  /** Read from the raw world during `init`, when there are no documents yet. */
  #stored(config) {
    const all = game.collections.get("Setting") ?? game.data.settings;
    return all.find(({ key, user }) => key === config.id && (user ?? null) === this.#owner(config));
  }

  #config(namespace, key) {
    return (
      this.settings.get(`${namespace}.${key}`) ??
      refuse(`"${namespace}.${key}" is not a registered setting in v${env.core}`)
    );
  }
}

export class ClientKeybindings {
  actions = new Map();

  register(namespace, action, config) {
    if (game._documentsReady) refuse("Keybindings must be registered during the init hook");
    this.actions.set(`${namespace}.${action}`, { editable: [], uneditable: [], ...config, namespace });
  }

  get(namespace, action) {
    const { uneditable, editable } = this.actions.get(`${namespace}.${action}`);
    return [...uneditable, ...editable];
  }
}
