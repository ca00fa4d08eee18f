// What stands under the fighters on the board and in the fight view: waiting hits, the result, and the GM's controls.
import { signed } from "../../../common/numbers";
import { byName } from "../../../common/words";
import { plural, t } from "../../../foundry/text";
import { optionsFrom, optionsOf } from "../../../ui/options";
import { CharacterData } from "../../actors/character-model";
import { waitingHits } from "../../damage/hit";
import { hitView } from "../../damage/hit-view";
import { detailsOf } from "../../items/details";
import { levelName } from "../../rank-names";
import { TRIVIAL } from "../../rules/damage";
import { isSeen } from "../board";
import { BOARD_TOOLS } from "../board-tools";
import { resultOf } from "../ending";
import { suggestedPairs } from "../engage";
import { ORDERS } from "../fight-model";
import type { Fighter } from "../fighter";
import { absentCharacters, presentIn } from "../join";
import { lastUndoableRound } from "../rounds/amend";
import { unfinishedRound } from "../rounds/settle";
import { groupedNames, hitText, plainName } from "../words";
import type { BoardScreen } from "./board-actions";
import { conditionsOn, type BoardState } from "./board-state";
import { joinable } from "./typed-fighters";

/** One row for all the hits that wait on a fighter. The GM sees a player's too, and may take them on their behalf. */
function hitsView(fighter: Fighter) {
  const { id, name, data, bearer, inContest } = fighter;
  const [first, ...others] = data?.parent.isOwner && bearer !== null ? waitingHits(data, bearer) : [];
  if (!data || !first) return [];
  const isPlayers = game.user.isGM && data.parent.hasPlayerOwner;
  return {
    id,
    owner: data.parent.uuid,
    bearer,
    title: hitText(inContest, first.level, name),
    more:
      others.length > 0 && t("SF.Combat.MoreHits", { levels: others.map(({ level }) => levelName(level)).join(", ") }),
    unanswered: isPlayers,
    hit: !isPlayers && hitView({ uuid: data.parent.uuid, name }, data.ledger, first.key),
    takeAll: (isPlayers || others.length > 0) && t("SF.Combat.TakeAllFor", { name }),
    trivial: !isPlayers && first.level === TRIVIAL && data instanceof CharacterData && { on: data.takesTrivialHits },
  };
}

/** The line in which the GM adds fighters. It needs no combat yet. */
export function joinView({ viewed, expanded }: BoardScreen) {
  const present = presentIn(viewed);
  const fighting = new Set(viewed?.combatants.map(({ actorId }) => actorId));
  const isOffered = (one: Actor.Implementation | Item.Implementation) =>
    one instanceof Item
      ? !present.has(one.uuid) && (detailsOf(one).mode === "alone" || detailsOf(one).track !== "none")
      : !fighting.has(one.id);
  return {
    names: byName(joinable(viewed).filter(isOffered)).map(({ name }) => name),
    hidden: expanded.has("joinHidden"),
    party: absentCharacters(viewed).length > 0,
  };
}

/** What a condition can be put on. */
function conditionForm({ board, seen }: BoardState) {
  const mobs = new Map(seen.filter(({ mob }) => mob).map((member) => [member.mob, plainName(member)]));
  const on = [
    { value: "", label: t("SF.Combat.Everyone") },
    ...[...mobs].map(([value, name]) => ({ value, label: t("SF.Combat.WholeMob", { name }) })),
    ...seen.filter(({ out }) => !out).map(({ id, name }) => ({ value: id, label: name })),
    ...[...board.pairs].map(([value, [{ fighter, foe }]]) => ({
      value,
      label: t("SF.Combat.Versus", { name: fighter.name, foe: foe.name }),
    })),
  ];
  return {
    on,
    dice: optionsFrom([-3, -2, -1, 1, 2, 3], (dice) => plural("SF.Count.dice", dice, { count: signed(dice) }), -1),
  };
}

/** The GM's one big button. */
function mainButton({ board: { fight, pairs, fighters }, open, ready }: BoardState, isOver: boolean) {
  if (unfinishedRound(fight)) return { action: "resolve", text: t("SF.Combat.Finish") };
  if (!fight.parent.started) return { action: "begin", text: t("SF.Combat.Begin"), off: !fighters.size };
  if (isOver) return { action: "end", text: t(fight.isContest ? "SF.Setback.End" : "SF.Combat.EndFight") };
  if (pairs.size && !open.length) return { action: "onward", text: t("SF.Combat.NextRound") };
  const isPartly = ready.length > 0 && ready.length < open.length;
  const text = isPartly
    ? t("SF.Combat.ResolveSome", { ready: ready.length, open: open.length })
    : t("SF.Combat.Resolve");
  return { action: "resolve", text, off: !ready.length };
}

function gmView(screen: BoardScreen, state: BoardState, isOver: boolean) {
  const { board } = state;
  const { fight } = board;
  // Before the first round the set-up is open until it is folded, and afterwards the other way round.
  const isSetUp = fight.parent.started
    ? screen.expanded.has("setup") || !board.fighters.size
    : !screen.expanded.has("noSetup");
  return {
    setup: isSetUp && { join: joinView(screen), condition: conditionForm(state), orders: orderOptions(fight.order) },
    setupKey: fight.parent.started ? "setup" : "noSetup",
    mayPair: suggestedPairs(board).length > 0,
    main: mainButton(state, isOver),
    unstarted: !fight.parent.started,
    undo: !!lastUndoableRound(fight),
    tools: BOARD_TOOLS,
  };
}

export const orderOptions = (chosen: string) => optionsOf(ORDERS, "SF.Combat.Order", chosen);

export function controlsView(screen: BoardScreen, state: BoardState) {
  const { board, seen } = state;
  const result = resultOf(board, isSeen);
  return {
    isGM: game.user.isGM,
    empty: !seen.length,
    conditions: conditionsOn(state, {}),
    hits: seen.flatMap(hitsView),
    over: result && {
      title: t(board.fight.isContest ? "SF.Setback.Over" : "SF.Combat.Over"),
      winners: result.winners.length > 0 && t("SF.Combat.WonBy", { names: groupedNames(result.winners) }),
    },
    gm: game.user.isGM && gmView(screen, state, !!result),
  };
}
