// Uses of one control wait for each other, so that on a slow connection they come to what they would on a fast one.
import type { Identity } from "./identity";

type Application = foundry.applications.api.ApplicationV2.Any;

export interface Turn {
  control: Identity;
  time: number;
  /** The window that its action has opened. An action that waits for a dialog holds up no other. */
  window?: Application;
  over: Promise<void>;
  /** Lets the next turn start. */
  release(): void;
  /** Takes the busy mark off the control. */
  unmark(): void;
}

const queues = new Map<string, Turn[]>();
const marks = new WeakMap<HTMLElement, Set<object>>();
let lastStarted: Turn | undefined;

/** Shows that a control was heard, until the function that this gives is called. */
function markBusy(element: HTMLElement): () => void {
  const own = {};
  const all = (marks.get(element) ?? new Set()).add(own);
  marks.set(element, all);
  element.setAttribute("aria-busy", "true");
  return () => {
    if (all.delete(own) && !all.size) element.removeAttribute("aria-busy");
  };
}

/** The unfinished uses of the controls with this role, such as a row's + and −, oldest first. */
export const turnsOf = (screen: string, { role }: Identity): Turn[] => queues.get(screen + role) ?? [];

/** Runs `work` once the turns in `after` are over: at once if there are none. */
export async function takeTurn<Result>(
  screen: string,
  control: Identity,
  after: Turn[],
  work: (turn: Turn) => Promise<Result>,
): Promise<Result> {
  const turn: Turn = {
    control,
    time: Date.now(),
    over: Promise.resolve(),
    release() {},
    unmark: markBusy(control.element),
  };
  turn.over = new Promise((resolve) => (turn.release = resolve));
  queues.set(screen + control.role, [...turnsOf(screen, control), turn]);
  try {
    if (after.length) await Promise.all(after.map(({ over }) => over));
    lastStarted = turn;
    return await work(turn);
  } finally {
    const others = turnsOf(screen, control).filter((other) => other !== turn);
    if (others.length) queues.set(screen + control.role, others);
    else queues.delete(screen + control.role);
    if (lastStarted === turn) lastStarted = undefined;
    turn.unmark();
    turn.release();
  }
}

/** A window that opens while an action runs is taken to be that action's, whether it is ours or Foundry's. */
export function noteOpenedWindows(): void {
  Hooks.on("renderApplicationV2", (window, _element, _context, { isFirstRender }) => {
    if (!lastStarted || !isFirstRender || !window.hasFrame) return;
    lastStarted.window = window;
    lastStarted.unmark();
    lastStarted.release();
    lastStarted = undefined;
  });
}
