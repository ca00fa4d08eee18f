// The GM's rehearsal. It works on a copy of the board's numbers, and writes nothing.
import { requireGM } from "../../foundry/guards";
import { parseInteger, refuse, report, t } from "../../foundry/text";
import { handlers, part } from "../../ui/application";
import type { Actions, Control } from "../../ui/view";
import { FortuneWindow } from "../../ui/window";
import { houseRules } from "../campaign/house-rules";
import { cascades } from "../damage/settings";
import { MAX_DRAMA, MAX_SIDE, rehearseInBatches, USUAL_RUNS, type Rehearsal } from "../rules/rehearsal/rehearse";
import { MAX_POOL } from "../rules/rolls/roll";
import { rehearsalView, type Played } from "./rehearsal-view";
import { fightersOf, rowsOnBoard, type Row } from "./rows";

const ASSUMPTIONS = ["Dice", "Pairs", "Drama", "Unused"];

const actions: Actions<RehearsalWindow> = {
  count: (window, control) =>
    window.change(control, { count: parseInteger(control.value, "SF.Rehearsal.Count", 0, MAX_SIDE) }),
  dice: (window, control) =>
    window.change(control, { dice: parseInteger(control.value, "SF.Field.dice", 0, MAX_POOL) }),
  drama: (window, control) =>
    window.change(control, { drama: parseInteger(control.value, "SF.Field.drama", 0, MAX_DRAMA) }),
  quitsAt: (window, control) => window.change(control, { quitsAt: Number(control.value) }),
  reset: (window) => window.readBoard(),
};

/** Lets the browser draw and handle input. */
const pause = () => new Promise((resume) => setTimeout(resume));

class RehearsalWindow extends FortuneWindow {
  static override DEFAULT_OPTIONS = {
    id: "small-fortune-rehearsal",
    window: { title: "SF.Rehearsal.Title", icon: "fa-solid fa-flask" },
    position: { width: 660 },
    actions: handlers(actions),
  };

  static override PARTS = { form: part("small-fortune/rehearsal/rehearsal-window") };

  #combatId = "";
  #rows: Row[][] = [];
  /** The last result, which stays on screen until the next is ready. */
  #played: Played | null = null;
  /** The rehearsal that is being played. Any other stops at its next pause. */
  #running: Generator<void, Rehearsal> | null = null;
  /** Why there is no result. */
  #problem = "";

  readBoard(combatId = this.#combatId): void {
    this.#rows = rowsOnBoard(game.combats.get(combatId) ?? refuse("SF.Rehearsal.Ended"));
    this.#combatId = combatId;
    this.#play().catch(report);
  }

  change({ data }: Control, numbers: Partial<Row>): void {
    Object.assign(this.#rows[Number(data.side)]?.[Number(data.row)] ?? {}, numbers);
    this.#play().catch(report);
  }

  async #play(): Promise<void> {
    const sides = this.#rows.map(fightersOf);
    if (sides.some(({ length }) => !length)) return this.#show(null, "SF.Rehearsal.TwoSides");
    const batches = rehearseInBatches({ sides, cascade: cascades(), damagePrice: houseRules().dramaPrices.damage });
    this.#running = batches;
    try {
      for (await pause(); this.#running === batches; await pause()) {
        const batch = batches.next();
        if (batch.done) return this.#show({ sides, result: batch.value });
      }
    } catch (error) {
      if (!(error instanceof RangeError)) throw error;
      this.#show(null, "SF.Rehearsal.TooLarge");
    }
  }

  #show(played: Played | null, problem = ""): void {
    this.#running = null;
    this.#played = played;
    this.#problem = problem;
    void this.render();
  }

  protected override async _prepareContext() {
    const runs = USUAL_RUNS.toLocaleString(game.i18n.lang);
    return {
      ...rehearsalView(this.#rows, this.#played),
      running: !!this.#running,
      status: t(this.#running ? "SF.Rehearsal.Playing" : this.#problem || "SF.Rehearsal.Played", {
        runs,
        max: MAX_SIDE,
      }),
      assumptions: ASSUMPTIONS.map((name) => t(`SF.Rehearsal.Assumes.${name}`)),
    };
  }

  protected override _onClose(options: object): void {
    super._onClose(options);
    this.#running = null;
  }
}

export async function openRehearsal(combat: Combat.Implementation, opener?: object): Promise<void> {
  requireGM();
  const created = new RehearsalWindow();
  const open: unknown = foundry.applications.instances.get(created.id);
  const window = open instanceof RehearsalWindow ? open : created;
  window.readBoard(combat.id ?? "");
  await window.open(opener);
}
