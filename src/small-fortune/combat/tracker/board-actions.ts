// The engagement board's controls.
import { refuse, report } from "../../../foundry/text";
import { openSheet } from "../../../ui/open-sheet";
import type { Actions, Control } from "../../../ui/view";
import { hitActions } from "../../damage/hit-view";
import type { Board, Fighter } from "../board";
import { burningAgain } from "../declarations";
import { declare, needsAsking, unlock } from "../declare";
import { askDeclaration } from "../declare-dialog";
import * as setUp from "../engage";
import { resolveRound } from "../rounds/resolve";
import type { FortuneTracker } from "./tracker";

const { boardOf, fighterIn } = setUp;

const onBoard = (run: (board: Board, control: Control) => unknown) => (tracker: FortuneTracker, control: Control) =>
  run(boardOf(tracker.viewed), control);

/** An action on the fighter whose row the control is in. */
const onFighter =
  (run: (board: Board, fighter: Fighter, control: Control, tracker: FortuneTracker) => unknown) =>
  (tracker: FortuneTracker, control: Control) => {
    const board = boardOf(tracker.viewed);
    return run(board, fighterIn(board, control.data.combatantId), control, tracker);
  };

const sideAt = (board: Board, { data }: Control) =>
  board.pairs.get(data.pair ?? "")?.[Number(data.side ?? 0)] ?? refuse("SF.Combat.NoPair");

const ask = async (fighter: Fighter, opener: object, start: { foe?: string; again?: boolean }) =>
  askDeclaration(fighter, opener, start);

// Clicks on any other action, such as "toggleHidden", go on to core's own table.
export const boardActions: Actions<FortuneTracker> = {
  ...hitActions,
  toggle: ({ expanded }, { value }) => expanded.delete(value) || expanded.add(value),
  order: onBoard((board, { value }) => setUp.setOrder(board, value)),
  add: onBoard((board, { fields }) => setUp.addFighters(board, [game.actors.get(fields.actor ?? "")])),
  pairAll: onBoard((board) => setUp.engage(board, setUp.suggestedPairs(board))),
  face: onFighter((board, fighter, { value }) => setUp.engage(board, [[fighter, fighterIn(board, value)]])),
  faceTargets: onFighter(setUp.engageTargets),
  rank: onFighter((board, fighter, { value }) => setUp.setRank(board, fighter, value)),
  sheet: onFighter(
    (_board, { combatant }, _control, tracker) => combatant.actor && openSheet(combatant.actor, tracker),
  ),
  ready: onFighter((_board, fighter, { value }, tracker) =>
    needsAsking(fighter)
      ? void ask(fighter, tracker, { again: !!value }).catch(report)
      : declare(fighter, value ? burningAgain(fighter) : undefined),
  ),
  choose: onFighter((_board, fighter, { value }, tracker) => ask(fighter, tracker, { foe: value })),
  unlock: onFighter(unlock),

  part: onBoard((board, control) => setUp.disengage(board, sideAt(board, control))),
  advantage: onBoard((board, control) => {
    const { fighter, foe } = sideAt(board, control);
    return setUp.setAdvantage(board, fighter, foe, control.value);
  }),
  difficulty: onBoard((board, control) => setUp.setTerms(board, sideAt(board, control), { difficulty: control.value })),
  defenseOnly: onBoard((board, control) =>
    setUp.setTerms(board, sideAt(board, control), { defenseOnly: !!control.checked }),
  ),

  resolve: onBoard(({ fight }, { data }) => resolveRound(fight.parent, data.pair)),
  begin: ({ viewed }) => viewed?.startCombat(),
  back: ({ viewed }) => viewed?.previousRound(),
  onward: ({ viewed }) => viewed?.nextRound(),
  end: ({ viewed }) => viewed?.endCombat(),
};

const rowAt = ({ target }: Event) => (target as Element).closest<HTMLElement>("[data-combatant-id]");

/** A fighter dropped on another engages them. An actor dropped anywhere joins the fight. */
async function drop(tracker: FortuneTracker, event: DragEvent): Promise<void> {
  const [board, onto] = [boardOf(tracker.viewed), rowAt(event)?.dataset.combatantId];
  const dragged = foundry.applications.ux.TextEditor.implementation.getDragEventData(event);
  const { type, uuid = "", fighter: id } = dragged as { type?: string; uuid?: string; fighter?: string };
  if (type === "Actor") return setUp.addFighters(board, [await fromUuid(uuid)]);
  if (!id || !onto || id === onto) return;
  const [fighter, foe] = [fighterIn(board, id), fighterIn(board, onto)];
  await setUp.engage(board, [fighter.combatant.isOwner ? [fighter, foe] : [foe, fighter]]);
}

export function listenToDrags(tracker: FortuneTracker, root: HTMLElement): void {
  root.addEventListener("dragstart", (event) => {
    event.dataTransfer?.setData("text/plain", JSON.stringify({ fighter: rowAt(event)?.dataset.combatantId }));
  });
  root.addEventListener("dragover", (event) => event.preventDefault());
  root.addEventListener("drop", (event) => {
    event.preventDefault();
    drop(tracker, event).catch(report);
  });
}
