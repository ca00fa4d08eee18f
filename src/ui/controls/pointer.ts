// Tells a click that was aimed at a control from one that lands on a control which has just slid under the pointer.
import { identify, isSameControl, type Identity } from "./identity";

/** The milliseconds that a person needs to notice a change and hold back a click. */
const REACTION_TIME = 400;
/** A hand at rest still moves the pointer by a few pixels. */
const JITTER = 4;

/** Where the pointer came to rest, and the control that the person has seen there. */
let aim: { page: Document; x: number; y: number; control: Identity | null } | undefined;
let lastRedraw = 0;

function controlAt(target: Element | null): Identity | null {
  const element = target?.closest<HTMLElement>("[data-action]");
  return element ? identify(element) : null;
}

const isAtRest = ({ clientX, clientY }: MouseEvent): boolean =>
  !!aim && Math.hypot(clientX - aim.x, clientY - aim.y) <= JITTER;

function trackPointer(event: PointerEvent): void {
  if (isAtRest(event)) return;
  const target = event.target as Element;
  aim = { page: target.ownerDocument, x: event.clientX, y: event.clientY, control: controlAt(target) };
}

/** A page keeps one copy of a listener, however often it is added. A detached window is a page of its own. */
export const followPointer = (page: Document): void => page.addEventListener("pointermove", trackPointer);

/** Call this just before a screen changes. */
export function noteRedraw(): void {
  const hasBeenSeen = Date.now() - lastRedraw > REACTION_TIME;
  if (aim && hasBeenSeen) aim.control = controlAt(aim.page.elementFromPoint(aim.x, aim.y));
  lastRedraw = Date.now();
}

export function slidUnderPointer(click: MouseEvent, element: HTMLElement): boolean {
  if (!aim || !isAtRest(click)) return false;
  const seen = aim.control;
  aim.control = identify(element);
  return Date.now() - lastRedraw <= REACTION_TIME && !(seen && isSameControl(seen, aim.control));
}
