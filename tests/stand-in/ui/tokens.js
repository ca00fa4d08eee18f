// Tokens without a canvas: placing, selecting, targeting, their status icons, and joining a combat.
import { isV14 } from "./env.js";

const SHOW_ICON = { CONDITIONAL: 1, ALWAYS: 2 };

export const currentScene = () => game.scenes.find((scene) => scene.active) ?? game.scenes.contents[0];

/** The effects whose icons Foundry draws on a token. */
export function shownEffects(actor) {
  if (!actor) return [];
  if (!isV14()) return actor.temporaryEffects;
  const isShown = ({ showIcon, isTemporary }) =>
    showIcon === SHOW_ICON.ALWAYS || (showIcon === SHOW_ICON.CONDITIONAL && isTemporary);
  return actor.appliedEffects.filter(isShown);
}

export async function placeToken(actor) {
  const scene = currentScene() ?? (await Scene.implementation.create({ name: "Scene", active: true }));
  const token = await actor.getTokenDocument();
  return (await scene.createEmbeddedDocuments("Token", [token.toObject()]))[0];
}

export async function joinCombat(actor, token) {
  const combat = ui.combat.viewed ?? (await Combat.implementation.create({ active: true }));
  const place = token
    ? { tokenId: token.id, sceneId: token.parent.id, actorId: token.actorId, hidden: token.hidden }
    : { actorId: actor.id };
  await combat.createEmbeddedDocuments("Combatant", [place]);
}

export const combatantOf = (token) => ui.combat.viewed?.combatants.find(({ tokenId }) => tokenId === token.id);

const placeables = new WeakMap();

/** What `canvas.tokens.controlled` and `game.user.targets` hold: the drawn token, not its document. */
export function placeable(token) {
  if (!placeables.has(token)) {
    placeables.set(token, {
      id: token.id,
      document: token,
      get name() {
        return token.name;
      },
      get actor() {
        return token.actor;
      },
    });
  }
  return placeables.get(token);
}

export const isTargeted = (token) => game.user.targets.has(placeable(token));
export const isControlled = (token) => Boolean(canvas.tokens?.controlled.includes(placeable(token)));

export function setTargeted(token, on) {
  if (on === isTargeted(token)) return;
  game.user.targets[on ? "add" : "delete"](placeable(token));
  Hooks.callAll("targetToken", game.user, placeable(token), on);
}

export function setControlled(token, on) {
  if (!canvas.tokens || on === isControlled(token)) return;
  const { controlled } = canvas.tokens;
  if (on) controlled.push(placeable(token));
  else controlled.splice(controlled.indexOf(placeable(token)), 1);
  Hooks.callAll("controlToken", placeable(token), on);
}

/** What the token HUD does with a bar's input: "+2" and "-2" are changes, "2" and "=-2" are values. */
export function editBar(token, name, typed) {
  const bar = token.getBarAttribute(name);
  const text = typed.trim();
  const value = Number(text.replace(/^=/, ""));
  return token.actor.modifyTokenAttribute(bar.attribute, value, /^[+-]/.test(text), bar.type === "bar");
}
