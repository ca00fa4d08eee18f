import { getProperty } from "../core/objects.js";
import { NumberField, StringField } from "../data/field.js";
import { DataModel } from "../data/model.js";
import { actorFromDelta } from "../shared/delta.js";
import { ClientDocument } from "./client-document.js";
import { embedded, filed, flag, group, id, image, number, object, text, texture } from "./schema.js";

const bar = (key) =>
  group({
    attribute: new StringField({
      required: true,
      nullable: true,
      blank: false,
      initial: () => game.system[key] ?? null,
    }),
  });

const appearance = () => ({
  name: text(),
  displayName: number(0),
  actorLink: flag(),
  width: number(1),
  height: number(1),
  texture: texture(),
  lockRotation: flag(),
  disposition: number(-1),
  displayBars: number(0),
  bar1: bar("primaryTokenAttribute"),
  bar2: bar("secondaryTokenAttribute"),
  sight: group({ enabled: flag(), range: number(0) }),
  flags: object(),
});

export class PrototypeToken extends DataModel {
  static defineSchema() {
    return { ...appearance(), appendNumber: flag(), prependAdjective: flag(), randomImg: flag() };
  }
}

const synthetic = new WeakMap();

export class TokenDocument extends ClientDocument {
  static documentName = "Token";

  static defineSchema() {
    return {
      _id: id(),
      ...appearance(),
      actorId: id(),
      delta: object(),
      x: number(0),
      y: number(0),
      hidden: flag(),
      sort: number(0),
    };
  }

  get baseActor() {
    return game.actors.get(this.actorId) ?? null;
  }

  get actor() {
    const base = this.baseActor;
    if (this.actorLink || !base) return base;
    if (!synthetic.has(this))
      synthetic.set(
        this,
        new CONFIG.Actor.documentClass(actorFromDelta(base._source, this._source.delta), { parent: this }),
      );
    return synthetic.get(this);
  }

  get isLinked() {
    return this.actorLink;
  }

  /** There is no canvas to be drawn on. */
  get object() {
    return null;
  }

  get combatant() {
    return game.combat?.combatants.find((combatant) => combatant.tokenId === this.id) ?? null;
  }

  get inCombat() {
    return !!this.combatant;
  }

  hasStatusEffect(statusId) {
    return this.actor?.statuses.has(statusId) ?? false;
  }

  /** A value can be edited from the token only if the model stores it in a NumberField. */
  getBarAttribute(barName, { alternative } = {}) {
    const attribute = alternative || this[barName]?.attribute;
    const system = this.actor?.system;
    const data = attribute && system ? getProperty(system, attribute) : null;
    const editable = (path) => system.schema?.getField(path) instanceof NumberField;
    if (Number.isNumeric(data)) return { type: "value", attribute, value: Number(data), editable: editable(attribute) };
    if (!data || typeof data !== "object" || !("value" in data && "max" in data)) return null;
    const [value, max] = [data.value, data.max].map((part) => Math.trunc(part || 0));
    return { type: "bar", attribute, value, max, editable: editable(`${attribute}.value`) };
  }

  _setDelta(delta) {
    this.delta = this._source.delta = delta;
    this._refreshActor();
  }

  /** Rebuilds the token's own actor, if one has been asked for, and gives it. */
  _refreshActor() {
    const actor = synthetic.get(this);
    if (!actor || !this.baseActor) return null;
    actor._commit(actor._initializeSource(actorFromDelta(this.baseActor._source, this._source.delta)));
    actor.reset();
    return actor;
  }

  _onUpdate(changed, options, userId) {
    if ("actorId" in changed || "actorLink" in changed) synthetic.delete(this);
    if ("delta" in changed) this._refreshActor()?.render();
    super._onUpdate(changed, options, userId);
  }

  _onDelete(options, userId) {
    for (const app of Object.values(synthetic.get(this)?.apps ?? {})) void app.close({ submit: false });
    super._onDelete(options, userId);
  }
}

export class Scene extends ClientDocument {
  static documentName = "Scene";

  static defineSchema() {
    return {
      ...filed(),
      active: flag(),
      navigation: flag(true),
      background: texture(),
      backgroundColor: text("#999999"),
      thumb: image(),
      width: number(4000),
      height: number(3000),
      padding: number(0.25),
      grid: object(),
      tokenVision: flag(true),
      fog: group({ exploration: flag(true) }),
      tokens: embedded("Token"),
    };
  }

  get isView() {
    return false;
  }

  async activate() {
    const updates = game.scenes.map((scene) => ({ _id: scene.id, active: scene === this }));
    await this.constructor.updateDocuments(updates);
    return this;
  }

  /** Whoever deletes tokens takes their combatants out of every combat. */
  _onDeleteDescendantDocuments(parent, collection, documents, ids, options, userId) {
    super._onDeleteDescendantDocuments(parent, collection, documents, ids, options, userId);
    if (userId !== game.userId) return;
    for (const combat of game.combats) {
      const gone = combat.combatants.filter(({ sceneId, tokenId }) => sceneId === this.id && ids.includes(tokenId));
      void combat.deleteEmbeddedDocuments(
        "Combatant",
        gone.map((combatant) => combatant.id),
      );
    }
  }
}
