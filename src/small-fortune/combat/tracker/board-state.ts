// What the board and the fight view both work out before they draw, and the parts of a pair that both show.
import { signed } from "../../../common/numbers";
import { plural, t } from "../../../foundry/text";
import { summary } from "../../../ledger/post";
import { liftText } from "../../rolls/dice/throw-view";
import { isSeen, readBoard, type Pair, type Side } from "../board";
import { hasKnownSkill, readiness } from "../declare/declarations";
import type { Condition, FightData } from "../fight-model";
import { exchangeOutcome, exchangesOf, type ResolvedExchange, type Round } from "../rounds/round-card-model";
import { seesExchange, seesRoll } from "../rounds/secrets";
import { advantageCode, advantageText, burnName, hitText, verdictText } from "../words";

export interface LastExchange {
  round: Round;
  exchange: ResolvedExchange;
}

/** By pair: its latest exchange, unless that is kept from the user. */
function lastExchanges({ latestRounds }: FightData): Map<string, LastExchange> {
  const all = latestRounds.toReversed().flatMap((round) => exchangesOf(round).map((exchange) => ({ round, exchange })));
  const latest = new Map(all.filter(({ exchange }) => !exchange.undone).map((last) => [last.exchange.key, last]));
  const isOpen = ({ round, exchange }: LastExchange) => (game.user.isGM || !round.private) && seesExchange(exchange);
  return new Map([...latest].filter(([, last]) => isOpen(last)));
}

/** A fighter whom the user may not see is left out of `seen` before anything is counted. */
export function boardState(fight: FightData, expanded: ReadonlySet<string>) {
  const board = readBoard(fight);
  const seen = [...board.fighters.values()].filter(isSeen);
  return { board, expanded, seen, last: lastExchanges(fight), ...readiness(board) };
}

export type BoardState = ReturnType<typeof boardState>;

/** The conditions on a fighter, a mob, a pair or, with neither given, the whole fight. */
export const conditionsOn = ({ board }: BoardState, { fighter = "", pair = "" }: Partial<Condition>) =>
  Object.entries(board.fight.conditions)
    .filter(([, on]) => on.fighter === fighter && on.pair === pair)
    .sort(([, a], [, b]) => a.seq - b.seq)
    .map(([key, { name, dice }]) => ({ key, name, dice: signed(dice), hinders: dice < 0 }));

/** What a side will do, for whoever runs it. The GM is shown a player's only in an ambush, as burns are chosen unseen. */
function intentView({ declared }: BoardState, side: Side) {
  const { fighter, foe } = side;
  const declaration = declared.get(side);
  const isAmbush = fighter.player && foe.combatant.hidden;
  const isPlayers = game.user.isGM && fighter.combatant.hasPlayerOwner && !isAmbush;
  if (!declaration || !fighter.combatant.isOwner || isPlayers) return [];
  const { plan, burn, locked, lapsed, ready } = declaration;
  const pool = summary(plan.title, plural("SF.Count.dice", plan.pool), liftText(plan), burn && burnName(burn));
  const isUnasked = isAmbush ? !ready : fighter.player && !plan.title && !hasKnownSkill(fighter);
  return {
    id: fighter.id,
    foe: foe.id,
    label: t("SF.Combat.ChooseFor", { name: fighter.name, foe: foe.name }),
    text: summary(isAmbush && fighter.name, isUnasked ? t("SF.Combat.ChooseSkill") : pool),
    locked: locked && fighter.player,
    lapsed,
    // A mob's row gives the numbers that its members share.
    usual: !!fighter.mob && !locked,
  };
}

/** "Mara wins by 2 · Minor hit on Guard 1". */
export function outcomeText({ round, exchange }: LastExchange): string {
  const { margin, damage } = exchangeOutcome(exchange);
  const [first, second] = exchange.sides;
  const isOpen = exchange.sides.every((side) => seesRoll(side));
  const hit = damage && hitText(round.isContest, damage, (margin > 0 ? second : first).actor.name);
  return summary(isOpen && verdictText(margin, first.actor.name, second.actor.name), hit);
}

export function pairView(state: BoardState, pair: Pair) {
  const [{ key, fighter, foe, advantage, done }] = pair;
  const holds = advantageText(advantage, fighter.name, foe.name);
  const terms = pair.flatMap(({ fighter: { name }, defenseOnly, difficulty }) => [
    defenseOnly && t("SF.Combat.OnDefense", { name }),
    difficulty > 0 && t("SF.Combat.Hindered", { name, difficulty }),
  ]);
  return {
    key,
    done,
    holds,
    arrow: advantageCode(advantage),
    label: t("SF.Combat.AdvantageLabel", { name: fighter.name, foe: foe.name, state: holds }),
    next: advantage === 1 ? -1 : advantage + 1,
    intents: pair.flatMap((side) => intentView(state, side)),
    terms: terms.filter(Boolean),
    conditions: conditionsOn(state, { pair: key }),
  };
}
