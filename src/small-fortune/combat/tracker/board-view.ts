// What the board shows this user. A fighter they may not see is left out before anything is counted.
import { byName } from "../../../common/words";
import { plural, t } from "../../../foundry/text";
import { cardOf } from "../../../ledger/card-model";
import { optionsOf } from "../../../ui/options";
import { hitAwaits } from "../../damage/hit";
import { hitView } from "../../damage/hit-view";
import { levelName, rankName } from "../../rank-names";
import { liftText } from "../../rolls/dice/throw-view";
import { waitingEntries } from "../../rules/record/waiting";
import { isSeen, readBoard, type Board, type Fighter, type Pair, type Side } from "../board";
import { declaredOn, readiness } from "../declarations";
import { suggestedPairs } from "../engage";
import { fightOf, gamesIn, ORDERS, usesBoard } from "../fight-model";
import { seesExchange, seesRoll } from "../rounds/amend";
import { exchangeOutcome, rankOfSide, RoundCard } from "../rounds/round-card-model";
import { advantageCode, advantageText, burnName } from "../words";
import { fighterView, type BoardState } from "./fighter-view";
import type { FortuneTracker } from "./tracker";

/** What a side will do, for whoever runs it. The GM is not shown a player's, since burns are declared unseen. */
function intentView({ declared }: BoardState, side: Side) {
  const { fighter, foe } = side;
  const declaration = declared.get(side);
  if (!declaration || !fighter.combatant.isOwner || (game.user.isGM && fighter.combatant.hasPlayerOwner)) return [];
  const { plan, burn, locked, lapsed } = declaration;
  return {
    id: fighter.id,
    foe: foe.id,
    label: t("SF.Combat.ChooseFor", { name: fighter.name, foe: foe.name }),
    text: [plan.title, plural("SF.Count.dice", plan.pool), liftText(plan), burn && burnName(burn)]
      .filter(Boolean)
      .join(" · "),
    locked: locked && fighter.player,
    lapsed,
  };
}

/** How the pair's latest exchange went, in a line. */
function lastView({ fight }: Board, { key, fighter }: Side): string {
  const [latest] = Object.entries(fight.pairs[key]?.shifts ?? {})
    .filter(([, { round, undone }]) => round !== null && !undone)
    .sort(([, a], [, b]) => b.seq - a.seq);
  const exchange = cardOf(game.messages.get(latest?.[0] ?? ""), RoundCard)?.exchanges[key];
  if (!exchange || !seesExchange(exchange) || !exchange.sides.every(seesRoll)) return "";
  const ranks = exchange.sides.map((side) => rankName(rankOfSide(side)));
  const [own = "", foe = ""] = exchange.sides[0].id === fighter.id ? ranks : ranks.reverse();
  const { damage, margin } = exchangeOutcome(exchange);
  const won = exchange.sides[margin > 0 ? 0 : 1].id === fighter.id;
  const hit = damage && t(won ? "SF.Combat.Dealt" : "SF.Combat.Took", { level: levelName(damage) });
  return [t("SF.Combat.Last", { own, foe }), hit].filter(Boolean).join(" · ");
}

function pairView(scene: BoardState, pair: Pair, ready: boolean) {
  const [{ key, fighter, foe, advantage, done }] = pair;
  const state = advantageText(advantage, fighter.name, foe.name);
  const names = { name: fighter.name, foe: foe.name };
  const terms = pair.flatMap(({ fighter: { name }, defenseOnly, difficulty }) => [
    defenseOnly && t("SF.Combat.OnDefense", { name }),
    difficulty > 0 && t("SF.Combat.Hindered", { name, difficulty }),
  ]);
  return {
    key,
    names,
    done,
    ready,
    foe: fighterView(scene, foe, key),
    state,
    arrow: advantageCode(advantage),
    label: t("SF.Combat.AdvantageLabel", { ...names, state }),
    next: advantage === 1 ? -1 : advantage + 1,
    intents: pair.flatMap((side) => intentView(scene, side)),
    terms: terms.filter(Boolean),
    last: lastView(scene.board, pair[0]),
    rulings:
      game.user.isGM &&
      scene.expanded.has(key) &&
      pair.flatMap(({ fighter: { name, rank }, difficulty, defenseOnly }, side) =>
        rank === null ? { side, name, difficulty, defenseOnly } : [],
      ),
  };
}

/** The hits that wait for this user. The GM is left to answer for those who have no player. */
const waitingHits = ({ fighters }: Board) =>
  [...fighters.values()].flatMap(({ data, name }) => {
    if (!data?.parent.isOwner || (game.user.isGM && data.parent.hasPlayerOwner)) return [];
    return waitingEntries(data.ledger).flatMap(({ key, hit }) =>
      hit && hitAwaits(data, key)
        ? {
            title: t("SF.Combat.HitOn", { level: levelName(hit.level), name }),
            hit: hitView({ uuid: data.parent.uuid, name }, data.ledger, key),
          }
        : [],
    );
  });

/** The GM's one big button. */
function mainButton({ fight, pairs }: Board, open: number, ready: number) {
  if (fight.unfinished) return { action: "resolve", text: t("SF.Combat.Finish") };
  if (!fight.parent.started) return { action: "begin", text: t("SF.Combat.Begin") };
  if (pairs.size && !open) return { action: "onward", text: t("SF.Combat.NextRound") };
  const text = ready && ready < open ? t("SF.Combat.ResolveSome", { ready, open }) : t("SF.Combat.Resolve");
  return { action: "resolve", text, off: !ready };
}

export function boardContext(tracker: FortuneTracker) {
  const { viewed, expanded } = tracker;
  const fight = fightOf(viewed);
  if (!fight) return {};
  const [{ isGM }, engaged, games] = [game.user, usesBoard(viewed), gamesIn(fight.parent)];
  const mixed = engaged ? games.d20 && "SF.Combat.MixedBoard" : games.fortune && "SF.Combat.MixedInitiative";
  const common = {
    isGM,
    engaged,
    note: isGM && mixed && t(mixed),
    orders: optionsOf(ORDERS, "SF.Combat.Order", fight.order),
  };
  if (!engaged) return common;

  const board = readBoard(fight);
  const scene = { board, declared: declaredOn(board), expanded };
  const { open, ready } = readiness(board, scene.declared);
  const isReady = new Set(ready);
  const seen = [...board.fighters.values()].filter(isSeen);
  const led = new Map<Fighter, Pair[]>(seen.map((fighter) => [fighter, []]));
  for (const pair of board.pairs.values()) if (isSeen(pair[0].foe)) led.get(pair[0].fighter)?.push(pair);
  const mine = ({ combatant }: Fighter) => Number(!isGM && combatant.isOwner);
  const free = seen.filter(({ sides }) => !sides.some(({ foe }) => isSeen(foe)));
  const melee = ([fighter, pairs]: [Fighter, Pair[]]) => ({
    lead: fighterView(scene, fighter),
    pairs: pairs.map((pair) => pairView(scene, pair, isReady.has(pair))),
  });
  const bench = (title: string, holds: (fighter: Fighter) => unknown) => ({
    title: t(title),
    fighters: free.filter(holds).map((fighter) => fighterView(scene, fighter)),
  });
  const present = new Set(seen.map(({ combatant }) => combatant.actor?.uuid));
  const setup = isGM && (expanded.has("setup") || !board.pairs.size);

  return {
    ...common,
    empty: !seen.length,
    hits: waitingHits(board),
    groups: [...led]
      .filter(([, pairs]) => pairs.length)
      .sort(([a], [b]) => mine(b) - mine(a))
      .map(melee),
    benches: [
      bench("SF.Combat.Unengaged", ({ out, rank }) => !out && rank === null),
      bench("SF.Combat.Targets", ({ out, rank }) => !out && rank !== null),
      bench("SF.Combat.OutOfIt", ({ out }) => out),
    ].filter(({ fighters }) => fighters.length),
    mayPair: isGM && suggestedPairs(board).length > 0,
    setup,
    absent: setup && byName(game.actors.filter(({ uuid }) => !present.has(uuid))).map(({ id, name }) => ({ id, name })),
    main: mainButton(board, open.length, ready.length),
    unstarted: !fight.parent.started,
  };
}
