// The reader of typed items is large, and play seldom needs it. It is fetched while the first item is being typed.
import { onDemand } from "../../ui/on-demand";

const loadReader = () => import("./typed-items");

export const addTyped = async (actor: Actor.Implementation, type: string, text: string): Promise<void> =>
  (await onDemand(loadReader())).addTypedItems(actor, type, text);

/** A failure is told when the item is added. */
export function preloadReaderOnFocus(): void {
  document.addEventListener("focusin", ({ target }) => {
    if (target instanceof Element && target.closest(".sf-add[data-autosave]")) loadReader().catch(console.warn);
  });
}
