import { openWindow } from "../foundry/versions";

interface Sheet {
  rendered: boolean;
  render(options: object): Promise<unknown>;
}

/** Opens a document's sheet in the browser window of its opener. */
export const openSheet = ({ sheet }: { sheet: unknown }, opener: object): Promise<unknown> =>
  openWindow(sheet as Sheet, opener);

/** Opens a sheet at the left of the screen. Centred on a laptop, it would cover the sidebar that a newcomer needs next. */
export function openAside(sheet: unknown, options: object = {}): Promise<unknown> {
  const place = (sheet as Sheet).rendered ? {} : { position: { left: 16 } };
  return (sheet as Sheet).render({ force: true, ...place, ...options });
}
