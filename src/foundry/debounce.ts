/** Changes this many milliseconds apart count as one, as when each unlinked token of a fight takes its wound. */
const GAP = 20;

/** Gives a trigger that runs `redraw` once for a whole burst of changes. A batch calls its hook for each document. */
export const debounce = (redraw: () => void): (() => void) => foundry.utils.debounce(redraw, GAP);
