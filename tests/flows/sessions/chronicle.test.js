import { expect, test } from "vitest";
import { ALDOUS, all, INES, MARA, openFight, ready, resolve, resolvePair, thug } from "../combat/fight.js";
import { clearChat, downtime, item, mara, openDevelopment, openLife, openTool, roll, slowClock } from "../life.js";
import { done, listen } from "../moves.js";
import { onBothCores } from "../party.js";

const journalOf = (client) => client.game.journal.getName("Chronicle");
const linesOf = ({ text }) =>
  [...text.content.matchAll(/<p>(.*?)<\/p>/g)].map(([, line]) => line.replaceAll("\u2060", ""));
const start = (gm, actors) => done(gm, gm.game.fortune.startSession({ hours: 3, actors }));
const recap = async (gm) => linesOf(await gm.game.fortune.recap());

onBothCores("the chronicle", (core) => {
  test("tells a session as a story, keeps it by itself, and opens the next with it", async () => {
    const { gm, player1 } = await openLife(core, "player1");
    const { fortune } = gm.game;
    await start(gm);
    await roll(player1, { skill: "Appraisal", note: "Spot the fake" }, 5, 6, 6);
    await roll(player1, { skill: "Fast Talk" }, 3, 3, 3, 3);
    await roll(player1, { skill: "Fast Talk" }, 1, 4, 3, 2, 1, 4);
    await fortune.useItem(item(gm, "Buy back the family shop"), { note: "Found the deed" });
    await fortune.answerHit(await fortune.applyDamage(mara(gm), 3, { name: "<b>Rib</b> [[1d6]]" }), 3);
    await downtime(gm);
    await player1.user.type(await openDevelopment(player1), "New specialty for Appraisal", "gems");
    await player1.user.press("Enter");
    await clearChat(gm);

    const dialog = await openTool(gm, "Start play", "Start of play");
    expect(gm.user.text(dialog)).toContain("Previously Against odds");
    await gm.user.click(dialog, "Start play");
    const [page, ...others] = journalOf(player1).pages;
    expect([journalOf(player1).visible, page.name, others]).toEqual([true, expect.stringMatching(/^Session 1: /), []]);
    expect(linesOf(page).filter((line) => line.includes("Mara"))).toEqual([
      "Against odds of 1 in 22, Mara Quill’s Appraisal (“Spot the fake”) was superior.",
      "Fortune −2 turned against Mara Quill’s Fast Talk.",
      "Mara Quill came a step closer to a Goal: Buy back the family shop (“Found the deed”).",
      "Mara Quill spent 3 Drama to walk away unhurt from a Major hit (“&lt;b&gt;Rib&lt;/b&gt; [[1d6]]”).",
      "Mara Quill gained Appraisal 2 and 1 Development Point.",
    ]);
    expect(page.text.content).not.toContain("[[");
    expect(player1.user.text(player1.user.lastCard())).toMatch(/Previously Against odds.*<b>Rib.*3 hours/);
    await expect(fortune.recap()).rejects.toThrow("Nothing for the Chronicle");
  });

  test("tells long odds in an exchange only if it was not lost", async () => {
    const told = [];
    for (const face of [2, 6]) {
      const { gm } = await openFight(core);
      await start(gm);
      await roll(gm, { skill: "Fast Talk" }, 1, 4, 3, 2, 1, 4);
      gm.dice(...all(5, 2), 6, ...all(5, 2), 6);
      await done(gm, gm.game.fortune.declare(mara(gm), { skill: "Appraisal" }));
      await resolvePair(gm, thug(1), face === 6 ? [6, 6, 6, 2] : all(face, 3));
      told.push((await recap(gm)).some((line) => line.startsWith("Against odds")));
    }
    expect(told).toEqual([true, false]);
  });

  test("stays a handful of moments, and keeps the GM's edits while it adds what is new", async () => {
    const { gm, player1 } = await openLife(core, "player1");
    const hooks = listen("recap", gm);
    for (let count = 0; count < 8; count++) await roll(player1, { skill: "Appraisal", note: `Try ${count}` }, 5, 5, 5);
    const page = await gm.game.fortune.recap();
    expect([linesOf(page).length, hooks.length]).toEqual([3, 1]);
    await page.update({
      "text.content": '<p>Rain, all night.</p><section class="secret"><p>Tobin did it.</p></section>',
    });
    await gm.game.fortune.answerHit(await gm.game.fortune.applyDamage(mara(gm), 4));
    await start(gm);
    expect(linesOf(page)).toEqual(["Rain, all night.", "Tobin did it.", "Mara Quill suffered a Critical wound."]);
    expect(gm.game.messages.contents.at(-1).system.previously).toEqual([linesOf(page)[0], linesOf(page)[2]]);

    await journalOf(gm).update({ ownership: { default: 0 } });
    expect((await start(gm)).system.previously).toEqual([]);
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
    await expect(gm.game.fortune.recap()).rejects.toThrow("Nothing for the Chronicle");

    await done(player1, player1.game.fortune.useItem(item(player1, "Learn who sold her out"), { note: "Tobin!" }));
    await gm.user.click(gm.user.lastCard(), /Grant/);
    expect(await recap(gm)).toEqual(["Mara Quill came a step closer to a Goal."]);
    await expect(player1.game.fortune.recap()).rejects.toThrow("Only a GM");
  });

  test("takes rolls from a fight, but not from an exchange with a hidden opponent", async () => {
    const { gm } = await openFight(core);
    await ready(gm, MARA, all(4, 8));
    await ready(gm, ALDOUS, all(5, 6));
    await ready(gm, INES, all(5, 4));
    await done(gm, gm.combatant("Captain Harrow").update({ hidden: true }));
    await resolve(gm, 4, 4, 4, 4);
    const story = (await recap(gm)).join();
    expect(story).toMatch(/Doctor Ines Vale’s \w+ was excellent/);
    expect(story).not.toMatch(/Aldous|Harrow|Thug/);
  });

  test("tells of a fight won once for all its winners, and counts Feats in the odds", async () => {
    const { gm } = await openLife(core);
    const won = { seq: 5, time: 1, reason: "fightWon", label: "Guard ×6" };
    for (const actor of [mara(gm), gm.actor("Big Jory")]) await actor.update({ system: { ledger: { won } } });
    await roll(gm, { skill: "Appraisal", feats: { "Cat's Landing": 1 } }, 5, 5, 5);
    expect(await recap(gm)).toEqual([
      "Big Jory and Mara Quill won the fight against Guard ×6.",
      "Against odds of 1 in 6, Mara Quill’s Appraisal was superior.",
    ]);
  });

  test("goes by the record: not by cards, clocks, a latecomer's start, an undone start or an absentee's past", async () => {
    const { gm, player1 } = await openLife(core, "player1");
    await start(gm);
    await roll(player1, { skill: "Appraisal" }, 5, 5, 5);
    await gm.game.fortune.answerHit(await gm.game.fortune.applyDamage(gm.actor("Big Jory"), 3));
    await (await start(gm, [mara(gm)])).delete();
    const clock = slowClock(player1);
    await roll(player1, { skill: "Streetwise" }, 5, 5, 5);
    clock.mockRestore();
    await start(gm, [gm.actor("Sister Wick")]);
    await gm.game.fortune.undo(await start(gm));
    const old = { seq: 1, reason: "session", session: { number: 40, began: 1 } };
    await gm.Actor.create({ type: "character", name: "Imported", system: { ledger: { old } } });
    await clearChat(gm);
    expect(await recap(gm)).toEqual(["Against odds of 1 in 6, Mara Quill’s Streetwise was excellent."]);
    expect(journalOf(gm).pages.size).toBe(2);
  });
});
