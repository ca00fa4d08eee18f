// The controls of the board and of the fight view.
import { updateModel } from "../../../foundry/documents/data-model";
import { requireGM } from "../../../foundry/guards";
import { enqueue } from "../../../foundry/queue";
import { refuse, report } from "../../../foundry/text";
import { openSheet } from "../../../ui/open-sheet";
import type { Actions, Control } from "../../../ui/view";
import { CharacterData } from "../../actors/character-model";
import { readLevel } from "../../damage/hit";
import { hitActions } from "../../damage/hit-view";
import { readDice } from "../../rolls/choice";
import type { Board } from "../board";
import { BOARD_TOOLS } from "../board-tools";
import { burningAgain } from "../declare/declarations";
import { declare, needsAsking, unlock } from "../declare/declare";
import { askDeclaration } from "../declare/declare-dialog";
import { rememberSkill } from "../declare/fighting-skill";
import * as pairs from "../engage";
import { keepAsNpc } from "../extras";
import type { Numbers } from "../fight-model";
import type { Fighter } from "../fighter";
import { absentCharacters, join } from "../join";
import { lastUndoableRound, undoExchanges } from "../rounds/amend";
import { resolveRound } from "../rounds/resolve";
import * as rulings from "../rulings";
import { plainName } from "../words";
import { readLine } from "./typed-fighters";

const { boardOf, fighterIn } = pairs;

/** The tracker or the fight view. */
export interface BoardScreen {
  viewed: Combat.Implementation | null;
  /** The keys of what is unfolded or ticked on this screen alone. */
  expanded: Set<string>;
}

const onBoard = (run: (board: Board, control: Control) => unknown) => (screen: BoardScreen, control: Control) =>
  run(boardOf(screen.viewed), control);

/** An action on the fighter whose row the control is in. */
const onFighter =
  (run: (board: Board, fighter: Fighter, control: Control, screen: BoardScreen) => unknown) =>
  (screen: BoardScreen, control: Control) => {
    const board = boardOf(screen.viewed);
    return run(board, fighterIn(board, control.data.combatantId), control, screen);
  };

const sideAt = (board: Board, { data }: Control) =>
  board.pairs.get(data.pair ?? "")?.[Number(data.side ?? 0)] ?? refuse("SF.Combat.NoPair");

/** `given` is read once earlier additions are done, since the first of them may be making the combat. */
const add = (screen: BoardScreen, given: () => unknown[], hidden = screen.expanded.has("joinHidden")) =>
  enqueue("join", () => join(screen.viewed, given(), { hidden }));

const setNumber = (read: (control: Control) => Partial<Numbers>) =>
  onFighter((board, fighter, control) => rulings.setNumbers(board, fighter, read(control)));

const idsOfMob = (board: Board, fighter: Fighter) => rulings.withMob(board, fighter).map(({ id }) => id);

const joining: Actions<BoardScreen> = {
  add: (screen, { fields }) => add(screen, () => [readLine(screen.viewed, fields.line ?? "")]),
  addParty: (screen) => add(screen, () => absentCharacters(screen.viewed), false),
  pairAll: onBoard((board) => pairs.engage(board, pairs.suggestedPairs(board))),
  face: onFighter((board, fighter, { value }) => pairs.engage(board, [[fighter, fighterIn(board, value)]])),
  faceTargets: onFighter(pairs.engageTargets),
  part: onBoard((board, control) => pairs.disengage(board, sideAt(board, control))),
};

const fighters: Actions<BoardScreen> = {
  sheet: onFighter((_board, { combatant: { actor } }, _control, screen) => actor && openSheet(actor, screen)),
  ready: onFighter((_board, fighter, { value, element }, screen) => {
    if (element.hasAttribute("aria-disabled")) return undefined;
    if (needsAsking(fighter)) return askDeclaration(fighter, screen, { again: !!value });
    return declare(fighter, value ? burningAgain(fighter) : undefined);
  }),
  choose: onFighter((_board, fighter, { value }, screen) => askDeclaration(fighter, screen, { foe: value })),
  unlock: onFighter(unlock),
  skill: onFighter((_board, { data }, { value }) => data && rememberSkill(data, value)),
  takesTrivial: onFighter(
    (_board, { data }, { checked }) =>
      data instanceof CharacterData && updateModel(data, { takesTrivialHits: !!checked }),
  ),
  rank: onFighter((board, fighter, { value }) => rulings.setRank(board, fighter, value)),
  // Core's own button also marks the actor dead, which is wrong for its Stuff and in a contest.
  defeat: onFighter((_board, { combatant }) => combatant.update({ defeated: !combatant.defeated })),
  addHit: onFighter((board, fighter, { value }) => rulings.addFightHit(board, fighter, value)),
  removeHit: onBoard((board, { value }) => rulings.removeFightHit(board, value)),
  dice: setNumber(({ value }) => ({ dice: readDice(value) })),
  burn: setNumber(({ value }) => ({ burn: value })),
  quitsAt: setNumber(({ value }) => ({ quitsAt: readLevel(value) })),
  ally: setNumber(({ checked }) => ({ ally: !!checked })),
  keep: onFighter(async (_board, fighter, _control, screen) =>
    openSheet(await keepAsNpc({ name: plainName(fighter), ...fighter.numbers }), screen),
  ),
  hideMob: onFighter((board, fighter, { value }) => {
    requireGM();
    const updates = idsOfMob(board, fighter).map((_id) => ({ _id, hidden: value === "hide" }));
    return board.fight.parent.updateEmbeddedDocuments("Combatant", updates);
  }),
  removeMob: onFighter((board, fighter) =>
    board.fight.parent.deleteEmbeddedDocuments("Combatant", idsOfMob(board, fighter)),
  ),
};

const ruling: Actions<BoardScreen> = {
  order: onBoard((board, { value }) => rulings.setOrder(board, value)),
  advantage: onBoard((board, control) => {
    const { fighter, foe } = sideAt(board, control);
    return pairs.setAdvantage(board, fighter, foe, control.value);
  }),
  difficulty: onBoard((board, control) =>
    rulings.setTerms(board, sideAt(board, control), { difficulty: control.value }),
  ),
  defenseOnly: onBoard((board, control) =>
    rulings.setTerms(board, sideAt(board, control), { defenseOnly: !!control.checked }),
  ),
  addCondition: onBoard((board, { fields: { name, dice, on = "" } }) =>
    rulings.addCondition(board, { name, dice }, board.pairs.has(on) ? { pair: on } : { fighter: on }),
  ),
  removeCondition: onBoard((board, { value }) => rulings.removeCondition(board, value)),
};

// Clicks on any other action, such as "toggleHidden", go on to core's own table.
export const boardActions: Actions<BoardScreen> = {
  ...hitActions,
  ...joining,
  ...fighters,
  ...ruling,
  toggle: ({ expanded }, { value }) => expanded.delete(value) || expanded.add(value),
  tool: (screen, { value }) =>
    BOARD_TOOLS.find(({ id }) => id === value)?.run(boardOf(screen.viewed).fight.parent, screen),
  resolve: onBoard(({ fight }, { data }) => resolveRound(fight.parent, data.pair)),
  undoRound: onBoard(({ fight }) => undoExchanges(lastUndoableRound(fight) ?? refuse("SF.Refusal.Closed"))),
  begin: onBoard(pairs.begin),
  back: ({ viewed }) => viewed?.previousRound(),
  onward: ({ viewed }) => viewed?.nextRound(),
  end: ({ viewed }) => viewed?.endCombat(),
};

const rowAt = ({ target }: Event) => (target as Element).closest<HTMLElement>("[data-combatant-id]");

/** A fighter dropped on another engages them. An actor or Stuff dropped anywhere joins the fight. */
async function drop(screen: BoardScreen, event: DragEvent): Promise<unknown> {
  const onto = rowAt(event)?.dataset.combatantId;
  const dragged = foundry.applications.ux.TextEditor.implementation.getDragEventData(event);
  const { type, uuid = "", fighter: id } = dragged as { type?: string; uuid?: string; fighter?: string };
  if (type === "Actor" || type === "Item") {
    const dropped: unknown = await fromUuid(uuid);
    return add(screen, () => [dropped]);
  }
  if (!id || !onto || id === onto) return undefined;
  const board = boardOf(screen.viewed);
  const fighter = fighterIn(board, id);
  const foe = fighterIn(board, onto);
  return pairs.engage(board, [fighter.combatant.isOwner ? [fighter, foe] : [foe, fighter]]);
}

export function listenToDrags(screen: BoardScreen, root: HTMLElement): void {
  root.addEventListener("dragstart", (event) => {
    event.dataTransfer?.setData("text/plain", JSON.stringify({ fighter: rowAt(event)?.dataset.combatantId }));
  });
  root.addEventListener("dragover", (event) => event.preventDefault());
  root.addEventListener("drop", (event) => {
    event.preventDefault();
    drop(screen, event).catch(report);
  });
}
