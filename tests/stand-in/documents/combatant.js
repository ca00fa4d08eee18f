import { ClientDocument } from "./client-document.js";
import { basics, flag, id, image, number, text, typed } from "./schema.js";

export class Combatant extends ClientDocument {
  static documentName = "Combatant";

  static defineSchema() {
    return {
      ...basics(),
      ...typed("Combatant", "base"),
      actorId: id(),
      tokenId: id(),
      sceneId: id(),
      name: text(),
      img: image(),
      initiative: number(),
      hidden: flag(),
      defeated: flag(),
    };
  }

  get combat() {
    return this.parent;
  }

  get token() {
    return (game.scenes.get(this.sceneId) ?? this.parent?.scene)?.tokens.get(this.tokenId) ?? null;
  }

  get actor() {
    return this.token ? this.token.actor : (game.actors.get(this.actorId) ?? null);
  }

  get players() {
    return game.users.filter((user) => !user.isGM && this.testUserPermission(user, "OWNER"));
  }

  get isNPC() {
    return !this.actor || !this.hasPlayerOwner;
  }

  get visible() {
    return !this.hidden || this.isOwner;
  }

  get isDefeated() {
    return this.defeated || !!this.actor?.statuses.has(CONFIG.specialStatusEffects.DEFEATED);
  }

  prepareDerivedData() {
    this.name ||= this.token?.name || this.actor?.name || "Unknown Participant";
    // A video token leaves it empty, for the tracker to make a thumbnail.
    const src = this.token?.texture.src;
    if (!/\.(m4v|mp4|ogv|webm)$/.test(src)) this.img ||= src || this.actor?.img || CONST.DEFAULT_TOKEN;
  }

  _getInitiativeFormula() {
    return String(CONFIG.Combat.initiative.formula || game.system.initiative);
  }

  getInitiativeRoll(formula) {
    return Roll.create(formula || this._getInitiativeFormula(), this.actor?.getRollData() ?? {});
  }

  async rollInitiative(formula) {
    return this.update({ initiative: (await this.getInitiativeRoll(formula).evaluate()).total });
  }
}
