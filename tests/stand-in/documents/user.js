import { refuse } from "../core/env.js";
import { deletion } from "../shared/diff.js";
import { fromMarks } from "../data/operators.js";
import { PERMISSIONS, ROLES } from "../shared/permissions.js";
import { ClientDocument } from "./client-document.js";
import { basics, id, image, link, name, number, object, text } from "./schema.js";

class UserTargets extends Set {
  get ids() {
    return [...this].map((token) => token.id);
  }

  first() {
    return this.values().next().value;
  }
}

export class User extends ClientDocument {
  static documentName = "User";

  active = false;
  targets = new UserTargets();

  static defineSchema() {
    const looks = { avatar: image(), color: text("#8a6d1f"), pronouns: text() };
    return { ...basics(), ...looks, name: name(), role: number(1), character: link("Actor"), hotbar: object() };
  }

  get isGM() {
    return this.hasRole("ASSISTANT");
  }

  get isActiveGM() {
    return this === game.users.activeGM;
  }

  get isSelf() {
    return this.id === game.userId;
  }

  hasRole(role, { exact = false } = {}) {
    const level = ROLES[role] ?? role;
    return exact ? this.role === level : this.role >= level;
  }

  hasPermission(permission) {
    return this.role >= (PERMISSIONS[permission] ?? refuse(`The stand-in has no permission ${permission}`));
  }

  can(action) {
    return action in ROLES ? this.hasRole(action) : this.hasPermission(action);
  }

  async assignHotbarMacro(macro, slot, { fromSlot } = {}) {
    const free = () => Array.from({ length: 50 }, (_, index) => index + 1).find((place) => !this.hotbar[place]);
    const hotbar = { ...(fromSlot && { [fromSlot]: deletion() }), [slot ?? free()]: macro?.id ?? deletion() };
    return this.update(fromMarks({ hotbar }));
  }
}

export class Setting extends ClientDocument {
  static documentName = "Setting";

  static defineSchema() {
    return { _id: id(), key: name(), value: text(), user: id() };
  }

  _onCreate() {
    this._onUpdate();
  }

  _onUpdate() {
    if (!this.user || this.user === game.userId) game.settings._changed(this.key);
  }
}
