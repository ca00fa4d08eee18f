import { env, refuse } from "../core/env.js";
import { Hooks } from "../core/hooks.js";
import { expandObject, getProperty } from "../core/objects.js";
import { EmbeddedDataField } from "../data/document-fields.js";
import { ClientDocument } from "./client-document.js";
import { embedded, filed, image, typed } from "./schema.js";
import { PrototypeToken } from "./token.js";

export class Actor extends ClientDocument {
  static documentName = "Actor";
  static DEFAULT_ICON = "icons/svg/mystery-man.svg";

  static defineSchema() {
    return {
      ...filed(),
      ...typed("Actor"),
      img: image((data) => this.implementation.getDefaultArtwork(data).img),
      prototypeToken: new EmbeddedDataField(PrototypeToken),
      items: embedded("Item"),
      effects: embedded("ActiveEffect"),
    };
  }

  static getDefaultArtwork() {
    return { img: this.DEFAULT_ICON, texture: { src: this.DEFAULT_ICON } };
  }

  _initializeSource(data, options) {
    const source = super._initializeSource(data, options);
    source.prototypeToken.name ||= source.name;
    source.prototypeToken.texture.src ??= this.constructor.getDefaultArtwork(source).texture.src;
    return source;
  }

  _configure(options) {
    super._configure(options);
    Object.assign(this, { overrides: {}, statuses: new Set() });
  }

  get isToken() {
    return !!this.parent;
  }

  get token() {
    return this.parent;
  }

  get itemTypes() {
    return this.items.documentsByType;
  }

  get appliedEffects() {
    return [...this.allApplicableEffects()].filter((effect) => effect.active);
  }

  get temporaryEffects() {
    return [...this.allApplicableEffects()].filter((effect) => effect.active && effect.isTemporary);
  }

  get inCombat() {
    return !!game.combat?.getCombatantsByActor(this).length;
  }

  *allApplicableEffects() {
    yield* this.effects;
    if (env.core < 14 && CONFIG.ActiveEffect.legacyTransferral) return;
    for (const item of this.items) yield* item.effects.filter((effect) => effect.transfer);
  }

  prepareData() {
    this._phases = undefined;
    super.prepareData();
    if (env.core >= 14) this.applyActiveEffects("final");
  }

  prepareBaseData() {
    if (env.core < 14) return;
    this._phases = new Set();
    this.overrides = {};
    this.statuses.clear();
  }

  prepareEmbeddedDocuments() {
    super.prepareEmbeddedDocuments();
    if (env.core >= 14) this.applyActiveEffects("initial");
    else this.applyActiveEffects();
  }

  applyActiveEffects(phase) {
    if (env.core < 14) {
      this.overrides = {};
      this.statuses.clear();
    } else if (!this._phases) refuse("On v14 Actor#prepareBaseData must call super");
    else if (!phase || this._phases.has(phase)) refuse("On v14 applyActiveEffects needs a phase that has not yet run");
    else this._phases.add(phase);
    const effects = [...this.allApplicableEffects()].filter((effect) => effect.active);
    if (phase !== "final") for (const effect of effects) for (const id of effect.statuses) this.statuses.add(id);
    const changes = effects.flatMap((effect) => effect._changesFor(phase)).sort((a, b) => a.priority - b.priority);
    for (const change of changes)
      foundry.utils.mergeObject(this.overrides, expandObject(change.effect._applyTo(this, change)));
  }

  getRollData() {
    return this.system;
  }

  /** Tokens are drawn only on a canvas, and there is none. */
  getActiveTokens() {
    return [];
  }

  getDependentTokens({ linked = false } = {}) {
    if (this.isToken) return [this.token];
    const tokens = this.pack ? [] : game.scenes.contents.flatMap((scene) => scene.tokens.contents);
    return tokens.filter((token) => token.actorId === this.id && (token.actorLink || !linked));
  }

  async getTokenDocument(data = {}, context = {}) {
    const token = new CONFIG.Token.documentClass({ ...this.prototypeToken.toObject(), actorId: this.id }, context);
    token.updateSource(data);
    return token;
  }

  async toggleStatusEffect(statusId, { active, overlay = false } = {}) {
    const status = CONFIG.statusEffects.find(({ id }) => id === statusId);
    if (!status) throw new Error(`Invalid status ID "${statusId}" provided to Actor#toggleStatusEffect`);
    const matches = (effect) =>
      status._id ? effect.id === status._id : effect.statuses.size === 1 && effect.statuses.has(statusId);
    const existing = this.effects.filter(matches).map(({ id }) => id);
    if (existing.length) {
      if (!active) await this.deleteEmbeddedDocuments("ActiveEffect", existing);
      return !!active;
    }
    if (active === false) return undefined;
    const Effect = CONFIG.ActiveEffect.documentClass;
    const effect = await Effect.fromStatusEffect(statusId);
    if (overlay) effect.updateSource({ "flags.core.overlay": true });
    return Effect.create(effect, { parent: this, keepId: true });
  }

  async modifyTokenAttribute(attribute, value, isDelta = false, isBar = true) {
    const target = getProperty(this.system, attribute);
    const current = isBar ? target.value : target;
    const next = isDelta ? current + value : value;
    if (next === current) return this;
    const updates = isBar
      ? { [`system.${attribute}.value`]: Math.clamp(next, 0, target.max) }
      : { [`system.${attribute}`]: next };
    return Hooks.call("modifyTokenAttribute", { attribute, value, isDelta, isBar }, updates, this)
      ? this.update(updates)
      : this;
  }

  _onUpdate(changed, options, userId) {
    this._refreshTokens();
    super._onUpdate(changed, options, userId);
  }

  _onCreateDescendantDocuments(...args) {
    this._refreshTokens();
    super._onCreateDescendantDocuments(...args);
  }

  _onUpdateDescendantDocuments(...args) {
    this._refreshTokens();
    super._onUpdateDescendantDocuments(...args);
  }

  _onDeleteDescendantDocuments(...args) {
    this._refreshTokens();
    super._onDeleteDescendantDocuments(...args);
  }

  /** Unlinked tokens follow their base actor in all that they have not changed. */
  _refreshTokens() {
    if (!this.isToken) for (const token of this.getDependentTokens()) token._refreshActor()?.render();
  }
}

export class Item extends ClientDocument {
  static documentName = "Item";
  static DEFAULT_ICON = "icons/svg/item-bag.svg";

  static defineSchema() {
    const img = image((data) => this.implementation.getDefaultArtwork(data).img);
    return { ...filed(), ...typed("Item"), img, effects: embedded("ActiveEffect") };
  }

  static getDefaultArtwork() {
    return { img: this.DEFAULT_ICON };
  }

  get actor() {
    return this.parent;
  }

  get isOwned() {
    return this.isEmbedded;
  }

  getRollData() {
    return this.system;
  }
}
