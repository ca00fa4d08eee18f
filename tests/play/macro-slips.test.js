import { expect, test } from "vitest";
import { seedD20 } from "../preview/sample-d20.js";
import { onBothCores, openParty } from "./party.js";

const SLIPS = [
  [(F, mara) => F.roll(mara, { rollMode: "blindroll", dialog: false }), /“rollMode”.*visibility/],
  [(F, mara) => F.roll(mara, "Burglary"), /must be an object/],
  [(F, mara) => F.roll(mara, { skill: "Knife", dice: 3, dialog: false }), /a Skill or a dice count/],
  [(F, mara) => F.roll(mara.id), /token\.actor/],
  [(F, mara) => F.applyDamage(mara, 2, "Bolt"), /name, stuff/],
  [(F) => F.requestRoll({ outcomes: { good: "x" } }), /list of outcomes/],
  [(F) => F.startSession(2), /hours, actors/],
  [(F, mara) => F.startSession({ hours: 4, actor: mara }), /“actor”/],
  [(F) => F.downtime({ points: 3 }), /developmentPoints/],
  [(F, _mara, brann) => F.rest(brann, 3), /days, bed/],
  [(F, _mara, brann) => F.afflict(brann, { ability: "str", amount: 1, type: "drain" }), /“type”.*kind/],
  [(F, _mara, brann) => F.rollSave(brann, "will", 15), /bonus, dc/],
];

onBothCores("a macro's slips", (core) => {
  test("are refused by name, and change nothing", async () => {
    const { table, gm } = await openParty(core, "gm");
    await seedD20(gm);
    table.stats.reset();
    for (const [slip, message] of SLIPS) {
      await expect(slip(gm.game.fortune, gm.actor("Mara Quill"), gm.actor("Brann"))).rejects.toThrow(message);
    }
    expect(table.stats.writes).toBe(0);
  });

  test("null stands for no options, and a new character with no player yet starts play with the rest", async () => {
    const { gm } = await openParty(core, "gm");
    const ada = await gm.Actor.create({ type: "character", name: "Ada" });
    await gm.game.fortune.startSession(null);
    expect(ada.system.drama.value).toBe(24);
  });
});
