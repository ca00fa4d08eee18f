// Uses of one control wait for each other, so that on a slow connection they come to what they would on a fast one.
import type { Identity } from "./identity";

type Application = foundry.applications.api.ApplicationV2.Any;

export interface ControlUse {
  control: Identity;
  time: number;
  /** The window that its action has opened. An action that waits for a dialog holds up no other. */
  window?: Application;
  over: Promise<void>;
  /** Lets the next use start. */
  release(): void;
  /** Takes the busy mark off the control. */
  unmark(): void;
}

const queues = new Map<string, ControlUse[]>();
const marks = new WeakMap<HTMLElement, Set<object>>();
let lastStarted: ControlUse | undefined;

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
export const queuedUses = (screen: string, { role }: Identity): ControlUse[] => queues.get(screen + role) ?? [];

/** Runs `work` once the uses in `after` are over: at once if there are none. */
export async function queueUse<Result>(
  screen: string,
  control: Identity,
  after: ControlUse[],
  work: (use: ControlUse) => Promise<Result>,
): Promise<Result> {
  const use: ControlUse = {
    control,
    time: Date.now(),
    over: Promise.resolve(),
    release() {},
    unmark: markBusy(control.element),
  };
  use.over = new Promise((resolve) => (use.release = resolve));
  queues.set(screen + control.role, [...queuedUses(screen, control), use]);
  try {
    if (after.length) await Promise.all(after.map(({ over }) => over));
    lastStarted = use;
    return await work(use);
  } finally {
    const others = queuedUses(screen, control).filter((other) => other !== use);
    if (others.length) queues.set(screen + control.role, others);
    else queues.delete(screen + control.role);
    if (lastStarted === use) lastStarted = undefined;
    use.unmark();
    use.release();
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
