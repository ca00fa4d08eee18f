// The fight as a board last read it. A round has a Ready for each player, so that one change reads only its fighter.
import { readBoard, type Fighter } from "../board";
import { declarationsOf, declaredOn } from "../declarations";
import { fighterData, type FightData } from "../fight-model";
import type { BoardState } from "./fighter-view";
import type { FortuneTracker } from "./tracker";

interface KeptScene extends BoardState {
  /** The contexts that still hold: of the panel that each fighter leads, and of the waiting hits. */
  panels: Map<Fighter, object>;
  hits?: object[];
}

const scenes = new WeakMap<FortuneTracker, KeptScene>();

function readAgain({ declared, panels }: KeptScene, fighter: Fighter): void {
  fighter.stances = fighterData(fighter.combatant)?.stances ?? {};
  for (const declaration of declarationsOf(fighter).declarations) declared.set(declaration.side, declaration);
  for (const shown of [fighter, ...fighter.sides.map(({ foe }) => foe)]) panels.delete(shown);
}

/** A drawing for any reason but declarations, known or not, reads the whole fight. */
export function sceneOf(tracker: FortuneTracker, fight: FightData): KeptScene {
  const last = scenes.get(tracker);
  const declarers = tracker.declarers?.flatMap((id) => last?.board.fighters.get(id) ?? []) ?? [];
  tracker.declarers = [];
  if (declarers.length && last?.board.fight.parent === fight.parent) {
    for (const fighter of declarers) readAgain(last, fighter);
    return last;
  }
  const board = readBoard(fight);
  const scene = { board, declared: declaredOn(board), expanded: tracker.expanded, panels: new Map() };
  scenes.set(tracker, scene);
  return scene;
}
