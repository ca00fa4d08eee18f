// While 3D dice are rolling on this screen, what they did to an actor is kept off its sheet, its tokens and windows.
import { changedEntries } from "../../ledger/ledger-model";
import { causeOf } from "../../ledger/rules/entries";
import { debounce } from "../debounce";
import { rollingMessages } from "./rolling-messages";

/** How many milliseconds a sheet holds back a change whose card has not come. */
const CARD_DELAY = 1000;

let hasDice = false;
const coming = new Set<string>();
/** Whether a card is still to arrive, or its dice are still rolling. */
const isUndecided = (id: string): boolean =>
  game.messages.has(id) ? rollingMessages().some((message) => message.id === id) : coming.has(id);

/** The card behind an actor's latest change, while that card's dice roll. Any other change shows at once. */
const causes = new Map<Actor.Implementation, string>();

export const waitsForDice = (actor: Actor.Implementation): boolean => causes.has(actor);

const lastShown = new WeakMap<Actor.Implementation, Record<string, unknown>>();

/** Gives `now`, or while the actor waits for dice, what was given under this name before. */
export function valueBeforeDice<Value>(actor: Actor.Implementation, name: string, now: Value): Value {
  const shown = lastShown.get(actor) ?? {};
  lastShown.set(actor, shown);
  if (!waitsForDice(actor) || !(name in shown)) shown[name] = now;
  return shown[name] as Value;
}

const comingRounds = new Set<string>();

/** A round is stored before its card is posted, so what it did waits for that card's dice. */
export function expectRoundCard(id: string): void {
  if (!hasDice) return;
  comingRounds.add(id);
  expectCard(id, 2 * CARD_DELAY);
}

export function roundIsRolling(): boolean {
  for (const id of comingRounds) if (!isUndecided(id)) comingRounds.delete(id);
  return comingRounds.size > 0 || rollingMessages().some(({ type }) => type === "round");
}

const postponed = new Set<() => void>();

/** Redraws now, or once a round's dice have stopped. */
export function afterRoundDice(redraw: () => void): void {
  if (roundIsRolling()) postponed.add(redraw);
  else redraw();
}

function release(): void {
  for (const [actor, id] of causes) {
    if (isUndecided(id)) continue;
    causes.delete(actor);
    actor.render();
    for (const token of actor.getActiveTokens()) token.renderFlags.set({ redrawEffects: true, refreshBars: true });
  }
  const due = [...postponed];
  postponed.clear();
  due.forEach(afterRoundDice);
}

function expectCard(id: string, delay: number): void {
  coming.add(id);
  setTimeout(() => {
    coming.delete(id);
    release();
  }, delay);
}

/** To be called before Foundry reacts to the update, since it may read a token's bars at once, to animate them. */
export function noteCause(actor: Actor.Implementation, changed: Actor.UpdateData): void {
  if (!hasDice) return;

  causes.delete(actor);
  for (const [key, entry] of Object.entries<{ amount?: number; roll?: object } | null>(changedEntries(changed))) {
    const id = causeOf(key);
    // These two may have been rolled: a d20 change's amount, and a Small Fortune roll's result.
    if (key === id && (entry?.amount || entry?.roll)) expectCard(id, CARD_DELAY);
    if (isUndecided(id)) causes.set(actor, id);
  }
}

export function holdSpoilers(): void {
  Hooks.once("diceSoNiceReady", () => {
    hasDice = true;
    // Not at once, since the module may hear of a message after us.
    Hooks.on("createChatMessage", debounce(release));
    Hooks.on("diceSoNiceRollComplete", release);
  });
}
