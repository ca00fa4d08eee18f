import { fault } from "../core/env.js";
import { env, retire } from "../core/env.js";
import { Hooks } from "../core/hooks.js";
import { modeIn } from "./chat-message.js";
import { ClientDocument } from "./client-document.js";
import { basics, embedded, flag, link, number, typed } from "./schema.js";

export class Combat extends ClientDocument {
  static documentName = "Combat";

  static defineSchema() {
    const state = { active: flag(), round: number(0), turn: number(), sort: number(0) };
    return {
      ...basics(),
      ...typed("Combat", "base"),
      ...state,
      scene: link("Scene"),
      combatants: embedded("Combatant"),
    };
  }

  _configure(options) {
    super._configure(options);
    this.turns = [];
  }

  get combatant() {
    return this.turn === null ? undefined : this.turns[this.turn];
  }

  get started() {
    return this.round > 0;
  }

  get visible() {
    return true;
  }

  get isActive() {
    return this.active && (!this.scene || this.scene === game.scenes.current);
  }

  get settings() {
    return game.settings.get("core", "combatTrackerConfig");
  }

  /** The order is made again only when combatants change, not at every update of the combat. */
  prepareDerivedData() {
    if (!this.turns.length) this.setupTurns();
  }

  setupTurns() {
    this.turns = this.combatants.contents.sort(this._sortCombatants);
    if (this.turn !== null) this.turn = Math.max(0, Math.min(this.turn, this.turns.length - 1));
    this.current ??= this._state();
    return this.turns;
  }

  _state() {
    const { round, turn, combatant } = this;
    return { round, turn, combatantId: combatant?.id ?? null, tokenId: combatant?.tokenId ?? null };
  }

  _sortCombatants(a, b) {
    return (b.initiative ?? -Infinity) - (a.initiative ?? -Infinity) || (a.id > b.id ? 1 : -1);
  }

  getCombatantsByActor(actor) {
    if (actor.isToken) return this.getCombatantsByToken(actor.token);
    return this.combatants.filter(({ actorId }) => actorId === (actor.id ?? actor));
  }

  getCombatantsByToken(token) {
    return this.combatants.filter(({ tokenId }) => tokenId === (token.id ?? token));
  }

  async activate(options) {
    const updates = game.combats.map((combat) => ({ _id: combat.id, active: combat === this }));
    return this.constructor.updateDocuments(updates, options);
  }

  async _advance(hook, changes, direction) {
    const options = { direction };
    Hooks.callAll(hook, this, changes, options);
    await this.update(changes, options);
    return this;
  }

  /** A combat that counts as started while it is empty has thrown in Foundry (foundryvtt#9718, #12402). */
  async _preCreate(data, options, user) {
    if (this.round > 0 && !this.combatants.size) fault("A Combat cannot be created started and empty");
    return super._preCreate(data, options, user);
  }

  async startCombat() {
    if (!this.combatants.size) fault("A Combat cannot be started while it is empty");
    return this._advance("combatStart", { round: 1, turn: 0 }, 1);
  }

  async nextRound() {
    return this._advance("combatRound", { round: this.round + 1, turn: this.turn === null ? null : 0 }, 1);
  }

  async previousRound() {
    if (!this.round) return this;
    const turn = this.round === 1 || this.turn === null ? null : Math.max(this.turns.length - 1, 0);
    return this._advance("combatRound", { round: this.round - 1, turn }, -1);
  }

  async nextTurn() {
    const turn = (this.turn ?? -1) + 1;
    if (!this.round || turn >= this.turns.length) return this.nextRound();
    return this._advance("combatTurn", { round: this.round, turn }, 1);
  }

  async previousTurn() {
    return this.turn
      ? this._advance("combatTurn", { round: this.round, turn: this.turn - 1 }, -1)
      : this.previousRound();
  }

  async endCombat() {
    const content = "<p>End this encounter and empty the turn tracker?</p>";
    if (await foundry.applications.api.DialogV2.confirm({ window: { title: "End Encounter?" }, content }))
      await this.delete();
    return this;
  }

  async setInitiative(id, initiative) {
    await this.combatants.get(id, { strict: true }).update({ initiative });
  }

  async resetAll() {
    await this.updateEmbeddedDocuments(
      "Combatant",
      this.combatants.map(({ id }) => ({ _id: id, initiative: null })),
    );
    return this;
  }

  async rollInitiative(ids, { formula = null, updateTurn = true, messageOptions = {} } = {}) {
    const current = this.combatant;
    const [updates, messages] = [[], []];
    const [key, hiddenMode] = env.core >= 14 ? ["messageMode", "gm"] : ["rollMode", "gmroll"];
    for (const combatant of [ids].flat().map((id) => this.combatants.get(id))) {
      if (!combatant?.isOwner) continue;
      const roll = await combatant.getInitiativeRoll(formula).evaluate();
      const { actor, token, name, hidden } = combatant;
      const speaker = ChatMessage.getSpeaker({ actor, token, alias: name });
      const flavor = `${foundry.utils.escapeHTML(name)} rolls for Initiative!`;
      const data = { speaker, flavor, flags: { core: { initiativeRoll: true } }, ...messageOptions };
      updates.push({ _id: combatant.id, initiative: roll.total });
      messages.push(
        await roll.toMessage(data, {
          create: false,
          [key]: modeIn(messageOptions) ?? (hidden ? hiddenMode : undefined),
        }),
      );
    }
    await this.updateEmbeddedDocuments("Combatant", updates);
    if (updateTurn && current) await this.update({ turn: this.turns.indexOf(current) });
    await ChatMessage.implementation.createDocuments(messages);
    return this;
  }

  async rollAll(options) {
    const waiting = this.combatants.filter(({ initiative }) => initiative === null);
    return this.rollInitiative(
      waiting.map(({ id }) => id),
      options,
    );
  }

  async rollNPC(options) {
    const waiting = this.combatants.filter(({ initiative, isNPC }) => initiative === null && isNPC);
    return this.rollInitiative(
      waiting.map(({ id }) => id),
      options,
    );
  }

  async _onEndTurn() {}
  async _onEndRound() {}
  async _onStartRound() {}
  async _onStartTurn() {}

  /** Runs on the active GM's clients only. */
  async _turnEvents(previous, { round, turn }) {
    const ended = this.combatants.get(previous.combatantId);
    if (ended) await this._onEndTurn(ended, { round: previous.round, turn: previous.turn, skipped: false });
    if (round > previous.round && previous.round) await this._onEndRound({ round: previous.round, skipped: false });
    if (round > previous.round) await this._onStartRound({ round, skipped: false });
    if (this.combatant) await this._onStartTurn(this.combatant, { round, turn, skipped: false });
  }

  _onUpdate(changed, options, userId) {
    super._onUpdate(changed, options, userId);
    if ("combatants" in changed) this.setupTurns();
    if (!("round" in changed || "turn" in changed)) return;
    const [previous, current] = ([this.previous, this.current] = [this.current, this._state()]);
    const forward =
      current.round > previous.round || (current.round === previous.round && current.turn > previous.turn);
    if (forward && game.user.isActiveGM) void this._turnEvents(previous, current);
    Hooks.callAll("combatTurnChange", this, previous, current);
  }

  _onCreateDescendantDocuments(...args) {
    super._onCreateDescendantDocuments(...args);
    this._combatantsChanged(args[4]);
  }

  _onUpdateDescendantDocuments(...args) {
    super._onUpdateDescendantDocuments(...args);
    this._combatantsChanged(args[4]);
  }

  _onDeleteDescendantDocuments(...args) {
    super._onDeleteDescendantDocuments(...args);
    this._combatantsChanged(args[4]);
  }

  _combatantsChanged({ render }) {
    this.setupTurns();
    if (render) game.combats.render();
  }
}

for (const name of ["getCombatantByActor", "getCombatantByToken"]) retire(Combat.prototype, name, "use the plural");
