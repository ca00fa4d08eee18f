// The panel that stands where Foundry's canvas would be: one tile for each token of the scene.
import { ApplicationV2 } from "./application.js";
import { button, h, iconButton } from "./dom.js";
import { DragDrop, getDragEventData } from "./drag-drop.js";
import { changesOf, Drawn, redrawOn } from "./sidebar-tab.js";
import * as tokens from "./tokens.js";

function barInput(token, name) {
  const bar = token.getBarAttribute(name);
  if (!bar) return null;
  const onchange = (event) => tokens.editBar(token, name, event.target.value);
  const input = h("input", {
    type: "text",
    value: bar.value,
    disabled: !bar.editable,
    "aria-label": `${token.name}: ${bar.attribute}`,
    onchange,
  });
  return h("label", { class: "token-bar" }, h("span", {}, bar.attribute), input, bar.type === "bar" && `/ ${bar.max}`);
}

function tile(token) {
  const { name, actor, hidden, isOwner } = token;
  const toggle = (symbol, text, on, run) =>
    iconButton(symbol, `${text} ${name}`, () => run(!on), { "aria-pressed": String(on) });
  const fighter = tokens.combatantOf(token);
  const fight = (on) => (on ? tokens.joinCombat(actor, token) : fighter.delete());
  const picture = token.texture?.src ? h("img", { src: token.texture.src, alt: "" }) : null;
  const effects = tokens
    .shownEffects(actor)
    .map((effect) => h("img", { src: effect.img, alt: effect.name, "data-tooltip-text": effect.name }));
  return h(
    "li",
    { class: `token-tile${hidden ? " is-hidden" : ""}`, "data-token-id": token.id },
    button([picture, name], () => actor.sheet.render({ force: true }), {
      class: "token-face",
      disabled: !actor?.visible,
    }),
    h("div", { class: "token-effects" }, effects),
    isOwner && actor && [barInput(token, "bar1"), barInput(token, "bar2")],
    h(
      "div",
      { class: "core-row" },
      toggle("crosshairs", "Target", tokens.isTargeted(token), (on) => tokens.setTargeted(token, on)),
      isOwner && toggle("arrow-pointer", "Select", tokens.isControlled(token), (on) => tokens.setControlled(token, on)),
      game.user.isGM && [
        toggle("shield-halved", "Toggle combat for", Boolean(fighter), fight),
        toggle("eye-slash", "Hide", hidden, (on) => token.update({ hidden: on })),
        iconButton("trash", `Remove token ${name}`, () => token.delete()),
      ],
    ),
  );
}

async function onDrop(event) {
  const { type, uuid } = getDragEventData(event);
  if (type !== "Actor") return;
  const actor = await fromUuid(uuid);
  await tokens.placeToken(actor.pack ? await Actor.implementation.create({ ...actor.toObject(), _id: null }) : actor);
}

export class TokenPanel extends Drawn(ApplicationV2) {
  static DEFAULT_OPTIONS = {
    id: "board",
    tag: "section",
    classes: ["core-ui"],
    window: { frame: false, positioned: false },
  };

  async _renderHTML() {
    const shown = tokens.currentScene()?.tokens.filter((token) => game.user.isGM || !token.hidden) ?? [];
    const hint = game.user.isGM
      ? "No tokens. Drag an actor here to place one; play works without them."
      : "No tokens. Play works without them.";
    return [
      h("h2", {}, "Tokens"),
      shown.length ? h("ul", { class: "core-scroll" }, shown.map(tile)) : h("p", { class: "core-hint" }, hint),
    ];
  }

  async _onFirstRender() {
    this.element.setAttribute("aria-label", "Tokens");
    new DragDrop({ permissions: { drop: () => game.user.isGM }, callbacks: { drop: onDrop } }).bind(this.element);
    Hooks.on("deleteToken", (token) => {
      tokens.setTargeted(token, false);
      tokens.setControlled(token, false);
    });
    redrawOn(this, [...changesOf("Scene", "Token"), "targetToken", "controlToken"]);
    const fights = ["createCombatant", "deleteCombatant", "deleteCombat"];
    redrawOn(this, [...changesOf("Actor", "ActiveEffect"), ...fights], () => tokens.currentScene()?.tokens.size > 0);
  }
}
