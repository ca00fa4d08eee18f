// What the sidebar's board shows this user.
import { t } from "../../../foundry/text";
import { isSeen, type Pair } from "../board";
import { fightOf, gamesIn, usesBoard } from "../fight-model";
import type { Fighter } from "../fighter";
import type { BoardScreen } from "./board-actions";
import { boardState, outcomeText, pairView, type BoardState } from "./board-state";
import { controlsView, joinView, orderOptions } from "./controls-view";
import { fighterView, mobViews } from "./fighter-view";

function pairRow(state: BoardState, pair: Pair) {
  const [{ key, foe }] = pair;
  const view = pairView(state, pair);
  const last = state.last.get(key);
  const outcome = last && outcomeText(last);
  const isOpen = game.user.isGM && state.expanded.has(key);
  return {
    ...view,
    intents: view.intents.filter(({ usual }) => !usual),
    foe: fighterView(state, foe, key),
    inMob: !!foe.mob,
    last: outcome && t("SF.Combat.Last", { outcome }),
    ready: isOpen && state.ready.includes(pair),
    rulings:
      isOpen &&
      pair.flatMap(({ fighter: { name, rank }, difficulty, defenseOnly }, side) =>
        rank === null ? { side, name, difficulty, defenseOnly } : [],
      ),
  };
}

/** Each fighter with the pairs that they lead. The user's own come first. */
function groupsView(state: BoardState) {
  const led = new Map<Fighter, Pair[]>(state.seen.map((fighter) => [fighter, []]));
  for (const pair of state.board.pairs.values()) if (isSeen(pair[0].foe)) led.get(pair[0].fighter)?.push(pair);
  const isMine = ({ combatant }: Fighter) => Number(!game.user.isGM && combatant.isOwner);
  const place = new Map(state.seen.map((fighter, index) => [fighter, index]));
  const byFoe = ([a]: Pair, [b]: Pair) => (place.get(a.foe) ?? 0) - (place.get(b.foe) ?? 0);
  return [...led]
    .filter(([, pairs]) => pairs.length)
    .sort(([a], [b]) => isMine(b) - isMine(a))
    .map(([fighter, pairs]) => ({
      lead: fighterView(state, fighter),
      pairs: pairs.sort(byFoe).map((pair) => pairRow(state, pair)),
    }));
}

function benchesView(state: BoardState) {
  const free = state.seen.filter(({ sides, mob }) => !mob && !sides.some(({ foe }) => isSeen(foe)));
  const bench = (title: string, holds: (fighter: Fighter) => unknown) => ({
    title: t(title),
    fighters: free.filter(holds).map((fighter) => fighterView(state, fighter)),
  });
  return [
    bench("SF.Combat.Unengaged", ({ out, rank }) => !out && rank === null),
    bench("SF.Combat.Targets", ({ out, rank }) => !out && rank !== null),
    bench(state.board.fight.isContest ? "SF.Setback.OutOfIt" : "SF.Combat.OutOfIt", ({ out }) => out),
  ].filter(({ fighters }) => fighters.length);
}

export function boardContext(screen: BoardScreen) {
  const { viewed, expanded } = screen;
  const { isGM } = game.user;
  const fight = fightOf(viewed);
  if (!fight) return { isGM, join: isGM && !viewed && joinView(screen) };
  const games = gamesIn(fight.parent);
  if (!usesBoard(viewed)) {
    return { isGM, orders: orderOptions(fight.order), note: games.fortune && t("SF.Combat.MixedInitiative") };
  }
  const state = boardState(fight, expanded);
  return {
    ...controlsView(screen, state),
    engaged: true,
    note: isGM && games.d20 ? t("SF.Combat.MixedBoard") : fight.isContest && t("SF.Combat.Order.contest"),
    groups: groupsView(state),
    mobs: mobViews(state),
    benches: benchesView(state),
  };
}
