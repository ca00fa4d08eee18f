// Our parts of Foundry's own interface.
import { eventually, expectDrawn, expectSame, pause, type Checks } from "../expect";
import { makeFight } from "./combat";

/** Shows a scratch fight in this client's tracker for a moment. */
async function inTracker(inspect: (tracker: HTMLElement, redraw: () => Promise<unknown>) => Promise<void>) {
  const tracker = ui.combat;
  const { viewed } = tracker;
  const show = (combat: unknown) => tracker.render({ combat } as object);
  const { combat } = await makeFight();
  // Waits for the renders that its creation causes.
  await pause(200);
  try {
    await show(combat);
    return await inspect(tracker.element, () => show(combat));
  } finally {
    await show(viewed);
  }
}

export const INTERFACE: Checks = {
  board: () =>
    inTracker(async (tracker, redraw) => {
      const board = tracker.querySelector(".sf-tracker");
      expectDrawn(board);
      const parts = ["header", "board", "tracker", "footer"];
      const buttons = ["rollAll", "rollNPC"];
      expectSame(
        {
          parts: parts.filter((name) => ui.combat.parts[name]),
          buttons: buttons.filter((name) => tracker.querySelector(`[data-action=${name}]`)),
        },
        { parts, buttons },
      );
      let moved = false;
      const observer = new MutationObserver((changes) => {
        moved ||= changes.some(({ removedNodes }) => [...removedNodes].some((node) => node.contains(board)));
      });
      observer.observe(tracker, { childList: true, subtree: true });
      await redraw().then(() => pause(0));
      observer.disconnect();
      expectDrawn(tracker.querySelector(".sf-tracker"));
      expectSame({ moved }, { moved: false });
    }),

  trackerMenu: () =>
    inTracker(async (tracker) => {
      const page = tracker.ownerDocument;
      const row = tracker.querySelector(".sf-tracker .combatant");
      row?.dispatchEvent(new PointerEvent("contextmenu", { bubbles: true, cancelable: true, button: 2 }));
      const menu = await eventually(() => page.querySelector("#context-menu"));
      // As a click elsewhere does, to close it.
      for (const type of ["pointerdown", "click"]) page.body.dispatchEvent(new PointerEvent(type, { bubbles: true }));
      expectSame({ menu: !!menu }, { menu: true });
    }),
};
