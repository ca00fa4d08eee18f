// The fight view: the combat on show, in a wide window that anyone can open and play from.
import { roundIsRolling } from "../../../foundry/dice/spoilers";
import { t } from "../../../foundry/text";
import { handlers, part } from "../../../ui/application";
import { FortuneWindow } from "../../../ui/window";
import { fightOf, usesBoard } from "../fight-model";
import { boardActions, listenToDrags, type BoardScreen } from "../tracker/board-actions";
import { boardState } from "../tracker/board-state";
import { controlsView } from "../tracker/controls-view";
import { readyView } from "../tracker/fighter-view";
import { groupedNames } from "../words";
import { duelViews } from "./duel-view";

export const FIGHT_VIEW = "small-fortune-fight";

const CHANGES = ["create", "update", "delete"].flatMap((verb) => [`${verb}Combat`, `${verb}Combatant`]);

function fightContext(screen: BoardScreen): object {
  const fight = usesBoard(screen.viewed) && fightOf(screen.viewed);
  if (!fight) return {};
  const state = boardState(fight, screen.expanded);
  const { board, seen } = state;
  const sides = [true, false].map((friend) => groupedNames(seen.filter((fighter) => fighter.friend === friend)));
  const players = seen.flatMap((fighter) => readyView(state, fighter) ?? []);
  return {
    ...controlsView(screen, state),
    ...duelViews(state),
    title: fight.parent.started ? t("SF.Combat.Round", { round: board.round }) : t("SF.Combat.NotBegun"),
    party: sides[0],
    others: sides[1],
    players: players.sort((a, b) => Number(a.isOwn) - Number(b.isOwn)),
  };
}

class FightWindow extends FortuneWindow implements BoardScreen {
  static override DEFAULT_OPTIONS = {
    id: FIGHT_VIEW,
    window: { title: "SF.Combat.View", icon: "fa-solid fa-people-arrows" },
    position: { left: 70, width: 940, height: 740 },
    actions: handlers<FightWindow>(boardActions),
  };

  static override PARTS = { fight: part("small-fortune/combat/fight-view") };

  readonly expanded = new Set<string>();
  #shown: object = {};

  get viewed(): Combat.Implementation | null {
    return game.combat ?? null;
  }

  /** Changes to actors come by way of `followFight`. */
  protected override get watched() {
    return Object.fromEntries(CHANGES.map((hook) => [hook, Boolean]));
  }

  /** While a round's 3D dice are in the air, it stays as it was. */
  protected override async _prepareContext() {
    if (!roundIsRolling()) this.#shown = fightContext(this);
    return { ...this.#shown };
  }

  protected override _attachPartListeners(id: string, element: HTMLElement, options: object): void {
    super._attachPartListeners(id, element, options);
    listenToDrags(this, element);
  }
}

/** It takes no opener, so that it stays open when a popped-out tracker is closed. */
export const openFightView = (): Promise<unknown> => new FightWindow().open();
