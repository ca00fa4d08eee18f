// The pairs of the fight view: two faces, the Advantage between them, and how their latest exchange fell.
import { range } from "../../../common/numbers";
import { plural, t } from "../../../foundry/text";
import { stepKey } from "../../../ledger/rules/entries";
import { levelName } from "../../rank-names";
import { CRITICAL, layOut } from "../../rules/damage";
import { fortuneSteps } from "../../rules/record/rolls";
import { isSeen } from "../board";
import { observes, type Fighter } from "../fighter";
import { exchangeOutcome, rollStep, roundId } from "../rounds/round-card-model";
import { seesRoll } from "../rounds/secrets";
import { rollView } from "../rounds/side-view";
import { conditionsOn, outcomeText, pairView, type BoardState, type LastExchange } from "../tracker/board-state";
import { shownWounds } from "../tracker/fighter-view";
import { outText } from "../words";

/** A track as boxes, from Trivial to Critical. An endless row shows as many as the standard one. */
function trackView(fighter: Fighter) {
  const levels = shownWounds(fighter);
  const wounds = levels.map((level) => ({
    id: "",
    level: Math.min(level, CRITICAL),
    name: "",
    item: "",
    confirmed: false,
  }));
  // Which track an NPC has is on its sheet.
  const track = observes(fighter) || fighter.friend ? fighter.track : "standard";
  const rows = layOut(track, wounds).slice(0, CRITICAL);
  return {
    label: levels.map(levelName).join(", ") || t("SF.Combat.Unhurt"),
    rows: rows.map(({ boxes, marked }) => range(1, boxes === Infinity ? 3 : boxes).map((box) => box <= marked.length)),
  };
}

/** The context of the `sf-face` partial. */
function faceView(state: BoardState, fighter: Fighter) {
  const { id, name, combatant, data, stuff, player } = fighter;
  const drama = data && !stuff && observes(fighter) && (player || data.drama.value > 0) ? data.drama.value : null;
  return {
    id,
    name,
    img: combatant.img,
    hidden: combatant.hidden,
    out: outText(fighter),
    track: trackView(fighter),
    drama: drama !== null && { value: drama, label: plural("SF.Count.drama", drama) },
    conditions: conditionsOn(state, { fighter: id }),
  };
}

function resultView({ round, exchange }: LastExchange, { id, data }: Fighter) {
  const [first, second] = exchange.sides;
  const side = first.id === id ? first : second;
  const { margin } = exchangeOutcome(exchange);
  const bought = fortuneSteps(data?.ledger ?? {}, stepKey(roundId(round), rollStep(exchange, side))).active.length;
  const isOpen = exchange.sides.every((one) => seesRoll(one));
  return { ...rollView(side, bought), lost: isOpen && (side === first ? margin < 0 : margin > 0) };
}

function duelView(state: BoardState, key: string, fighters: [Fighter, Fighter]) {
  const pair = state.board.pairs.get(key);
  const last = state.last.get(key);
  // Once a player has chosen again, the burns lie face down until Resolve.
  const isFaceDown = !last || !!pair?.some((side) => side.fighter.player && state.declared.get(side)?.locked);
  const [first, second] = fighters;
  const view = pair && pairView(state, pair);
  const faces = fighters.map((fighter) => faceView(state, fighter));
  return {
    ...(view ?? { key, over: true }),
    faces,
    hasTerms: view && [view.terms, view.conditions, ...faces.map(({ conditions }) => conditions)].flat().length > 0,
    names: t("SF.Combat.Versus", { name: first.name, foe: second.name }),
    own: !game.user.isGM && fighters.some(({ combatant }) => combatant.isOwner),
    // A new key makes new elements, which starts their animations.
    throwKey: last ? `${key}-${roundId(last.round)}` : `${key}-none`,
    faceDown: isFaceDown,
    outcome: last ? outcomeText(last) : t("SF.Combat.NoExchangeYet"),
    hurts: !!last && exchangeOutcome(last.exchange).damage > 0,
    results: fighters.map((fighter) => last && resultView(last, fighter)),
  };
}

/** Every pair in sight, and those that the latest round ended. Each keeps its place while its fighters stay. */
export function duelViews(state: BoardState) {
  const { board, last, seen } = state;
  const duels = new Map<string, [Fighter, Fighter]>();
  for (const [key, { round, exchange }] of last) {
    const [first, second] = exchange.sides.map(({ id }) => board.fighters.get(id));
    if (first && second && (first.out || second.out) && round.round >= board.round - 1) duels.set(key, [first, second]);
  }
  for (const [key, [{ fighter, foe }]] of board.pairs) duels.set(key, [fighter, foe]);
  const place = new Map(seen.map((fighter, index) => [fighter, index]));
  const order = ([first, second]: [Fighter, Fighter]) =>
    (place.get(first) ?? 0) * seen.length + (place.get(second) ?? 0);
  const shown = [...duels].filter(([, fighters]) => fighters.every(isSeen)).sort(([, a], [, b]) => order(a) - order(b));
  const paired = new Set(shown.flatMap(([, fighters]) => fighters));
  return {
    duels: shown.map(([key, fighters]) => duelView(state, key, fighters)).sort((a, b) => Number(b.own) - Number(a.own)),
    bench: seen.filter((fighter) => !paired.has(fighter)).map((fighter) => faceView(state, fighter)),
  };
}
