// How Foundry's window frame treats our windows and their controls.
import { refuse, t } from "../../foundry/text";
import { ownData } from "../../small-fortune/actors/actor-model";
import { openTable } from "../../small-fortune/gm-table/table-window";
import { part } from "../../ui/application";
import { FortuneWindow } from "../../ui/window";
import { eventually, expectSame, pause, type Checks } from "../expect";
import { makeActor } from "../scratch";
import { inSheet } from "./screens";

/** How far the resize handle is dragged, in pixels. */
const DRAG = 40;

/** A window whose height follows its content, as that of most of ours does. */
class SampleWindow extends FortuneWindow {
  static override DEFAULT_OPTIONS = { window: { title: "SF.Check.Title" }, position: { width: 560, top: 0 } };

  static override PARTS = { form: part("ui/export-window") };

  protected override async _prepareContext() {
    return { text: t("SF.Check.Title") };
  }
}

/** Drags the resize handle and redraws the window. Fails unless its height has followed. */
async function dragHandle(app: FortuneWindow): Promise<void> {
  const handle = app.window.resize ?? refuse("SF.Check.Blank");
  const send = (type: string, clientY: number, buttons: number) =>
    handle.dispatchEvent(new PointerEvent(type, { bubbles: true, isPrimary: true, clientY, buttons }));
  // A browser refuses to capture a pointer that a script has made up.
  const withoutCapture = { setPointerCapture() {}, releasePointerCapture() {} };
  const holders = [handle, app.window.header ?? handle, app.element];
  for (const holder of holders) Object.assign(holder, withoutCapture);
  try {
    send("pointerdown", 100, 1);
    const before = Number(app.position.height);
    // It may be as tall as the screen already.
    const distance = before > innerHeight / 2 ? -DRAG : DRAG;
    send("pointermove", 100 + distance, 1);
    await pause(100);
    send("pointerup", 100 + distance, 0);
    send("lostpointercapture", 100 + distance, 0);
    await app.render();
    expectSame(
      { followed: Math.round((Number(app.position.height) - before) * Math.sign(distance)) },
      { followed: DRAG },
    );
  } finally {
    for (const holder of holders) for (const name in withoutCapture) Reflect.deleteProperty(holder, name);
  }
}

export const WINDOWS: Checks = {
  async resizeTable() {
    const wasOpen = foundry.applications.instances.has("small-fortune-table");
    const table = await openTable();
    const { left, top, height } = table.position;
    try {
      await dragHandle(table);
    } finally {
      if (wasOpen) table.setPosition({ left, top, height });
      else await table.close({ animate: false });
    }
  },

  async resizeWindow() {
    const sample = await new SampleWindow().open();
    await dragHandle(sample).finally(() => sample.close({ animate: false }));
  },

  /** An action that waits for a dialog stops holding up its control when this hook says that the dialog is open. */
  async windowHook() {
    const sample = new SampleWindow();
    const firstRenders: unknown[] = [];
    const hook = Hooks.on("renderApplicationV2", (app, _element, _context, { isFirstRender }) => {
      if (app.id === sample.id) firstRenders.push(!!isFirstRender && app.hasFrame);
    });
    try {
      await sample.open();
      await sample.render();
      await sample.close({ animate: false });
      await sample.open();
    } finally {
      Hooks.off("renderApplicationV2", hook);
      await sample.close({ animate: false });
    }
    expectSame({ firstRenders }, { firstRenders: [true, false, true] });
  },

  async clicks() {
    const actor = await makeActor("character");
    const drama = () => ownData(actor).drama.value;
    await inSheet(actor, async (sheet) => {
      const button = sheet.querySelector<HTMLElement>(".sf-drama [data-action=award]") ?? refuse("SF.Check.Blank");
      for (let count = 0; count < 3; count++) {
        button.click();
        // Any quicker would be a double click.
        await pause(250);
      }
      await eventually(() => drama() === 3 && !button.hasAttribute("aria-busy"), 10);
    });
    expectSame({ drama: drama() }, { drama: 3 });
  },

  async typedText() {
    const actor = await makeActor("character");
    const type = (sheet: Element) => {
      const field = sheet.querySelector<HTMLInputElement>("[data-key=add-skill] input") ?? refuse("SF.Check.Blank");
      field.value = "Swimming";
    };
    await inSheet(actor, type, true);
    expectSame({ saved: await eventually(() => !!actor.items.getName("Swimming")) }, { saved: true });
  },
};
