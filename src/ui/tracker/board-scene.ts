// The fight as a board last read it. A round has a Ready for each player, so that one change reads only its fighter.
import { readBoard, type Fighter } from "../../models/combat/board";
import { declarationsOf, declaredOn } from "../../models/combat/declarations";
import { fighterData, type FightData } from "../../models/combat/fight";
import type { Scene } from "./fighter-view";
import type { FortuneTracker } from "./tracker";

interface KeptScene extends Scene {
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
  const scene = { board, declared: declaredOn(board), unfolded: tracker.unfolded, panels: new Map() };
  scenes.set(tracker, scene);
  return scene;
}
