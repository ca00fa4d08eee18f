import { expect, test } from "vitest";
import { ALDOUS, all, INES, MARA, openFight, ready, resolve } from "../combat/fight.js";
import { downtime, item, mara, openDevelopment, openLife, openTool, roll } from "../life.js";
import { onBothCores } from "../party.js";

const pagesOf = (client) => client.game.journal.getName("Session recaps").pages.map(({ text }) => text.content);

onBothCores("the recap", (core) => {
  test("lists this session's notable rolls, Fortune, Goals, wounds and advances for players to read", async () => {
    const { gm, player1 } = await openLife(core, "player1");
    await roll(player1, { skill: "Streetwise" }, 5, 5, 5);
    await gm.game.fortune.startSession({ hours: 3 });
    await gm.settle();
    await roll(player1, { skill: "Appraisal" }, 6, 5, 5, 2);
    await roll(player1, { skill: "Fast Talk" }, 3, 3, 3, 3);
    await gm.game.fortune.useItem(item(gm, "Buy back the family shop"));
    await gm.game.fortune.answerHit(await gm.game.fortune.applyDamage(mara(gm), 3, { name: "<b>Rib</b> [[1d6]]" }));
    await downtime(gm);
    const sheet = await openDevelopment(player1);
    await player1.user.type(sheet, "New specialty for Appraisal", "gems");
    await player1.user.press("Enter");

    for (const _twice of [1, 2]) await openTool(gm, "Recap");
    expect(player1.game.journal.getName("Session recaps").visible).toBe(true);
    const [page, ...others] = pagesOf(player1);
    expect(others).toEqual([]);
    expect([...page.matchAll(/<p>(.*?)<\/p>/g)].map(([, line]) => line.replaceAll("\u2060", ""))).toEqual([
      "Mara Quill, Appraisal: Superior",
      "Mara Quill, Appraisal: Good Fortune +1",
      "Mara Quill: Buy back the family shop",
      "Mara Quill: Major wound (&lt;b&gt;Rib&lt;/b&gt; [[1d6]])",
      "Mara Quill: Appraisal 2 (Raised)",
    ]);
    expect(page).not.toContain("[[");
  });

  test("leaves out private, blind and undone rolls, NPCs, and the name of a Goal that was only whispered", async () => {
    const { gm, player1 } = await openLife(core, "player1");
    await mara(gm).update({ ownership: { default: 0 } });
    for (const visibility of ["gm", "blind", "self"])
      await roll(player1, { skill: "Appraisal", visibility }, 6, 6, 6, 2);
    await player1.game.fortune.undo(await roll(player1, { skill: "Streetwise" }, 5, 5, 5));
    gm.dice(5, 5, 5, 5);
    await gm.game.fortune.roll(gm.actor("Captain Harrow"), { dialog: false, visibility: "public" });
    await gm.game.fortune.applyDamage(gm.actor("Dockside Thug"), 3);
    await expect(gm.game.fortune.recap()).rejects.toThrow("Nothing for a recap");

    await player1.game.fortune.useItem(item(player1, "Learn who sold her out"));
    await gm.settle();
    await gm.user.click(gm.user.lastCard(), /Grant/);
    await gm.game.fortune.recap();
    expect(pagesOf(gm)).toEqual([
      "<h2>Goals advanced</h2><ul><li><p>Mara Quill made progress on a Goal.</p></li></ul>",
    ]);
    await expect(player1.game.fortune.recap()).rejects.toThrow("Only a GM");
  });

  test("a latecomer's start of play does not cut it short, and an absentee's old wounds stay out", async () => {
    const { gm } = await openLife(core);
    const wounds = [{ id: "old", level: 3 }];
    await gm.actor("Big Jory").update({ system: { ledger: { old: { reason: "hit", seq: 1, time: 1, wounds } } } });
    await gm.game.fortune.startSession({ hours: 3, actors: [mara(gm)] });
    await roll(gm, { skill: "Streetwise" }, 5, 5, 5);
    await gm.game.fortune.startSession({ hours: 2, actors: [gm.actor("Sister Wick")] });
    await gm.game.fortune.recap();
    expect(pagesOf(gm)).toEqual(["<h2>Notable rolls</h2><ul><li><p>Mara Quill, Streetwise: Excellent</p></li></ul>"]);
  });

  test("takes rolls from a fight, but not from an exchange with a hidden opponent", async () => {
    const { gm } = await openFight(core);
    await ready(gm, MARA, all(4, 8));
    await ready(gm, ALDOUS, all(5, 6));
    await ready(gm, INES, all(5, 4));
    await gm.combatant("Captain Harrow").update({ hidden: true });
    await gm.settle();
    await resolve(gm, 4, 4, 4, 4);
    await gm.game.fortune.recap();
    expect(pagesOf(gm)[0]).toMatch(/Doctor Ines Vale, \w+: Excellent/);
    expect(pagesOf(gm)[0]).not.toMatch(/Aldous|Harrow|Thug/);
  });
});
