import { CONTROLS, findControl, identify } from "./identity";

function rowsAround(element: HTMLElement): HTMLElement[] {
  const row = element.parentElement?.closest<HTMLElement>("[data-key]");
  return row ? [row, ...rowsAround(row)] : [];
}

/**
 * Notes where the focus is under `root`, and gives a function that puts it back after a redraw. If its control is gone,
 * the row around it takes the focus, so that Tab goes on from there and a second Enter presses nothing else.
 */
export function rememberFocus(root: HTMLElement): (redrawn: HTMLElement) => void {
  const focused = root.ownerDocument.activeElement as HTMLElement | null;
  if (!focused || !root.contains(focused)) return () => {};
  const control = focused.matches(CONTROLS) && identify(focused);
  const rowKeys = rowsAround(focused).map(({ dataset }) => dataset.key);

  return (redrawn) => {
    // A button with a key of its own, such as the board's main one, keeps the focus as its action changes.
    const stays = (!control || focused.dataset.key) && redrawn.contains(focused) && !focused.matches(":disabled");
    const same = stays ? focused : control && findControl(redrawn, control);
    if (same) return same.focus({ preventScroll: true });
    const rows = [...redrawn.querySelectorAll<HTMLElement>("[data-key]")];
    const [row = redrawn] = rowKeys.flatMap((key) => rows.find(({ dataset }) => dataset.key === key) ?? []);
    if (!row.hasAttribute("tabindex")) row.tabIndex = -1;
    row.focus({ preventScroll: true });
  };
}
