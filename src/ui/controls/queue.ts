// Uses of one control wait for each other, so that on a slow connection they come to what they would on a fast one.
import type { Identity } from "./identity";

type Application = foundry.applications.api.ApplicationV2.Any;

export interface ControlUse {
  control: Identity;
  time: number;
  /** Whether it still waits for earlier uses, and has yet to find its control again. */
  waits: boolean;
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

const usesOn = (screen: string): ControlUse[] => queues.get(screen) ?? [];

/** The unfinished uses of the controls with this role, such as a row's + and −, oldest first. */
export const queuedUses = (screen: string, { role }: Identity): ControlUse[] =>
  usesOn(screen).filter(({ control }) => control.role === role);

/** The uses that have yet to start. They need their controls, so whatever might take those away must come after them. */
export const waitingUses = (screen: string): ControlUse[] => usesOn(screen).filter(({ waits }) => waits);

/**
 * What a press comes after, lest it act on old values: the uses of its own role, those yet to start, and those of
 * fields. A `data-last` button comes after every use on its screen.
 */
export const usesBefore = (screen: string, { role, element }: Identity): ControlUse[] =>
  usesOn(screen).filter(
    ({ control, waits }) =>
      waits || control.role === role || control.element.matches("input, select") || "last" in element.dataset,
  );

export const allOver = (uses: ControlUse[]): Promise<unknown> => Promise.all(uses.map(({ over }) => over));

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
    waits: after.length > 0,
    over: Promise.resolve(),
    release() {},
    unmark: markBusy(control.element),
  };
  use.over = new Promise((resolve) => (use.release = resolve));
  queues.set(screen, [...usesOn(screen), use]);
  try {
    if (use.waits) await allOver(after);
    lastStarted = use;
    return await work(use);
  } finally {
    const others = usesOn(screen).filter((other) => other !== use);
    if (others.length) queues.set(screen, others);
    else queues.delete(screen);
    if (lastStarted === use) lastStarted = undefined;
    use.unmark();
    use.release();
  }
}

/** The windows that were opened from another of ours. */
export const windowsWithOpener = new WeakSet<object>();

/** A sheet, or a window of ours that is no dialog, may have come from the sidebar or from another user's request. */
function mayBeUnrelated(window: object): boolean {
  const isSheet = "document" in window;
  const isPlainWindow = "watched" in window && !("ask" in window);
  return (isSheet || isPlainWindow) && !windowsWithOpener.has(window);
}

/** Any other window that opens while an action runs is taken to be that action's, whether it is ours or Foundry's. */
export function noteOpenedWindows(): void {
  Hooks.on("renderApplicationV2", (window, _element, _context, { isFirstRender }) => {
    if (!lastStarted || !isFirstRender || !window.hasFrame || mayBeUnrelated(window)) return;
    lastStarted.window = window;
    lastStarted.unmark();
    lastStarted.release();
    lastStarted = undefined;
  });
}
