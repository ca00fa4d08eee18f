import { expect, test } from "vitest";
import { undoButton } from "../life.js";
import { onBothCores, openParty } from "../party.js";

onBothCores("Export Chat Log", (core) => {
  test("gives a roll's roller, Skill, rank and Fortune, and an award's amount and reason", async () => {
    const { table, gm, player1 } = await openParty(core, "gm", "player1");
    const sheet = await player1.user.openSheet(player1.actor("Mara Quill"));
    player1.dice(6, 2, 4, 4, 3, 2, 2);
    await player1.user.click(sheet, "Roll Burglary", { shiftKey: true });
    await gm.game.fortune.awardDrama(gm.actor("Mara Quill"), 2, "Took the blame & ran");
    await table.settle();
    gm.game.messages.export();
    const [roll, award] = gm.window.savedFiles[0].data.split(/\n-+\n/);
    for (const part of ["Mara Quill", "Burglary", "Excellent", "Fortune +1"]) expect(roll).toContain(part);
    for (const part of ["Mara Quill", "2 Drama", "Took the blame & ran"]) expect(award).toContain(part);
  });

  test("says what Fortune was bought afterwards, and what was undone", async () => {
    const { table, gm, player1 } = await openParty(core, "gm", "player1");
    const { fortune } = player1.game;
    player1.dice(1, 3, 4, 4, 3, 2, 2);
    const roll = await fortune.roll(player1.actor("Mara Quill"), { skill: "Burglary", dialog: false });
    const lastLine = async () => (await table.settle(), gm.game.messages.get(roll.id).export().split("\n").at(-1));
    expect(await lastLine()).not.toMatch(/improved|Undone/);
    await fortune.improveFortune(roll);
    expect(await lastLine()).toBe("Fortune improved with 1 Drama. No Fortune");
    await gm.game.fortune.undo(gm.game.messages.get(roll.id));
    expect(await lastLine()).toBe("Undone");
  });

  test("calls a party's card undone only when it is undone for everyone", async () => {
    const { table, gm } = await openParty(core, "gm");
    const card = await gm.game.fortune.downtime();
    const sheet = await gm.user.openSheet(gm.actor("Mara Quill"));
    await gm.user.click(await undoButton(gm, sheet, "Downtime"));
    expect(card.system.isUndone(gm.actor("Mara Quill").uuid)).toBe(true);
    expect(card.export()).not.toContain("Undone");
    await gm.game.fortune.undo(card);
    await table.settle();
    expect(card.export()).toContain("Undone");
  });
});
