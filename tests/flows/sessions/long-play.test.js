// What must not grow as a campaign goes on.
import { expect, test } from "vitest";
import { forBrann, openD20 } from "../fortunes-die/d20-table.js";
import { onBothCores } from "../party.js";

onBothCores("long play", (core) => {
  test("a new card does not look at the others on screen", async () => {
    const { gm } = await openD20(core);
    for (let roll = 0; roll < 10; roll++) await forBrann(gm, "rollSave", "will");
    const { prototype } = gm.window.eval("WeakRef");
    const { deref } = prototype;
    const looked = new Set();
    prototype.deref = function () {
      looked.add(this);
      return deref.call(this);
    };
    await forBrann(gm, "rollSave", "will");
    prototype.deref = deref;
    expect(looked.size).toBe(1);
  });
});
