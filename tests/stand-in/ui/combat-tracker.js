// CombatTracker: which encounter is shown, the context of its three parts, and core's controls.
import { bindContextMenu, contextEntry } from "./context-menu.js";
import { escapeHTML } from "./dom.js";
import { HandlebarsApplicationMixin } from "./handlebars-application.js";
import { AbstractSidebarTab } from "./sidebar-tab.js";
import { shownEffects } from "./tokens.js";

// The pop-out shows the same encounter as the sidebar.
let viewed = null;

function onControl(event, target) {
  return this._onCombatantControl(event, target);
}

export class CombatTracker extends HandlebarsApplicationMixin(AbstractSidebarTab) {
  static tabName = "combat";
  static DEFAULT_OPTIONS = {
    window: { title: "Combat" },
    actions: {
      activateCombatant(event, target) {
        return this._onCombatantMouseDown(event, target);
      },
      createCombat(event, target) {
        return this._onCombatCreate(event, target);
      },
      cycleCombat(event, target) {
        return this._onCombatCycle(event, target);
      },
      panToCombatant: onControl,
      pingCombatant: onControl,
      rollInitiative: onControl,
      toggleDefeated: onControl,
      toggleHidden: onControl,
    },
  };

  static PARTS = {
    header: { template: "templates/sidebar/tabs/combat/header.hbs" },
    tracker: { template: "templates/sidebar/tabs/combat/tracker.hbs", scrollable: [""] },
    footer: { template: "templates/sidebar/tabs/combat/footer.hbs" },
  };

  get combats() {
    return game.combats.combats;
  }
  get viewed() {
    return viewed;
  }
  set viewed(combat) {
    viewed = combat;
  }

  /** The encounter is chosen after the parts are, so `_configureRenderParts` may see the one shown before. */
  _configureRenderOptions(options) {
    super._configureRenderOptions(options);
    if ("combat" in options) viewed = options.combat;
    else viewed = this.combats.find((combat) => combat.active) ?? this.combats.at(-1) ?? null;
  }

  async _preparePartContext(id, context, options) {
    await super._preparePartContext(id, context, options);
    if (id === "header" || id === "footer") await this._prepareCombatContext(context, options);
    if (id === "tracker") await this._prepareTrackerContext(context, options);
    return context;
  }

  async _prepareCombatContext(context) {
    const combat = this.viewed;
    const combats = this.combats.map(({ id }, index) => ({ id, label: index + 1, active: id === combat?.id }));
    const control = Boolean(combat?.started && combat.combatant?.isOwner);
    Object.assign(context, { combat, combats, control, hasCombat: combat !== null });
  }

  async _prepareTrackerContext(context) {
    const combat = this.viewed;
    if (!combat) return;
    context.turns = [];
    for (const [index, combatant] of combat.turns.entries()) {
      if (combatant.visible) context.turns.push(await this._prepareTurnContext(combat, combatant, index));
    }
    context.hasDecimals = context.turns.some((turn) => turn.hasDecimals);
    const decimals = context.hasDecimals ? CONFIG.Combat.initiative.decimals : 0;
    for (const turn of context.turns) turn.initiative = turn.initiative?.toFixed(decimals) ?? null;
  }

  async _prepareTurnContext(combat, combatant, index) {
    const { id, name, img, hidden, initiative, isDefeated, isOwner, actor } = combatant;
    const active = index === combat.turn;
    const css = [active && "active", hidden && "hide", isDefeated && "defeated"].filter(Boolean).join(" ");
    const icons = shownEffects(actor)
      .filter((effect) => !effect.statuses.has(CONFIG.specialStatusEffects.DEFEATED))
      .map((effect) => ({ name: effect.name, img: effect.img }));
    const hasDecimals = Number.isFinite(initiative) && !Number.isInteger(initiative);
    const canPing = Boolean(combatant.token);
    return {
      id,
      name,
      img,
      hidden,
      initiative,
      isDefeated,
      isOwner,
      active,
      css,
      hasDecimals,
      canPing,
      resource: null,
      effects: { icons, tooltip: "" },
    };
  }

  async _onFirstRender(context, options) {
    await super._onFirstRender(context, options);
    bindContextMenu(this.element, ".combatant", this._getEntryContextOptions());
  }

  #combatantAt(target) {
    return this.viewed.combatants.get(target.closest("[data-combatant-id]").dataset.combatantId);
  }

  _getEntryContextOptions() {
    const isGM = () => game.user.isGM;
    return [
      contextEntry("Clear Initiative", (row) => this.#combatantAt(row).update({ initiative: null }), isGM),
      contextEntry("Remove Combatant", (row) => this.#combatantAt(row).delete(), isGM),
    ];
  }

  /** A `.combat-control` calls the Combat method that its action names. */
  async _onClickAction(event, target) {
    if (!target.matches(".combat-control")) return super._onClickAction(event, target);
    return this.viewed[target.dataset.action]();
  }

  async _onCombatCreate() {
    const combat = await Combat.implementation.create({});
    await combat.activate();
  }

  _onCombatCycle(_event, target) {
    return game.combats.get(target.dataset.combatId).activate();
  }

  _onCombatantMouseDown(event, target) {
    const { actor } = this.#combatantAt(target);
    if (event.detail === 2 && actor?.testUserPermission(game.user, "OBSERVER"))
      void actor.sheet.render({ force: true });
  }

  _onCombatantControl(_event, target) {
    const combatant = this.#combatantAt(target);
    const methods = {
      panToCombatant: this._onPanToCombatant,
      pingCombatant: this._onPingCombatant,
      rollInitiative: this._onRollInitiative,
      toggleDefeated: this._onToggleDefeatedStatus,
      toggleHidden: this._onToggleHidden,
    };
    return methods[target.dataset.action].call(this, combatant);
  }

  _onPanToCombatant() {}

  _onPingCombatant(combatant) {
    ui.notifications.info(`In Foundry this pings ${escapeHTML(combatant.name)} on the map.`);
  }

  _onRollInitiative(combatant) {
    return this.viewed.rollInitiative([combatant.id]);
  }

  _onToggleHidden(combatant) {
    return combatant.update({ hidden: !combatant.hidden });
  }

  async _onToggleDefeatedStatus(combatant) {
    const defeated = !combatant.isDefeated;
    await combatant.update({ defeated });
    await combatant.actor?.toggleStatusEffect(CONFIG.specialStatusEffects.DEFEATED, {
      overlay: true,
      active: defeated,
    });
  }
}
