import { openWindow } from "../foundry/versions";
import { windowsWithOpener } from "./controls/queue";

interface Sheet {
  rendered: boolean;
  render(options: object): Promise<unknown>;
}

/**
 * Opens a window in the same browser window as its opener. That makes it the opener's child on v14, and a child closes
 * with its parent, so it is done only when the opener is detached.
 */
export function openFrom(window: Pick<Sheet, "render">, opener?: object): Promise<unknown> {
  if (opener) windowsWithOpener.add(window);
  return openWindow(window, pageOf(opener) === document ? undefined : opener);
}

/** The document that an application is in, which is another one for a detached window. */
export const pageOf = (app?: { element?: HTMLElement }): Document => app?.element?.ownerDocument ?? document;

export const openSheet = ({ sheet }: { sheet: unknown }, opener: object): Promise<unknown> =>
  openFrom(sheet as Sheet, opener);

/** Opens a sheet at the left of the screen. Centred on a laptop, it would cover the sidebar that a newcomer needs next. */
export function openAside(sheet: unknown, options: object = {}): Promise<unknown> {
  const place = (sheet as Sheet).rendered ? {} : { position: { left: 16 } };
  return (sheet as Sheet).render({ force: true, ...place, ...options });
}
