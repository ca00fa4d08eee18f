import { expect, test } from "vitest";
import { onBothCores, openParty, seat } from "../party.js";

const MARA = "Mara Quill";

async function openTable({ table }, gm) {
  await gm.game.fortune.openTable();
  await table.settle();
  table.stats.reset();
  return gm.user.window("GM's table");
}

const rowOf = (window, actor) => window.querySelector(`[data-actor="${actor.uuid}"]`);

onBothCores("the GM's table", (core) => {
  test("awards and invokes in one click and two writes, with no canvas, and sends what was in play to the back", async () => {
    const party = await openParty(core);
    const gm = await seat(party.table, "gm", { noCanvas: true });
    const row = rowOf(await openTable(party, gm), gm.actor(MARA));
    const traits = () => gm.user.names(row).filter((name) => name.startsWith("Award for harm"));

    await gm.user.click(row, "Award for harm: Light-footed");
    expect(party.table.stats.writes).toBe(2);
    expect(traits().at(-1)).toBe("Award for harm: Light-footed");
    await gm.user.click(row, "Award progress: Buy back the family shop");
    await gm.user.click(row, "Award 1 Drama to");
    expect(gm.actor(MARA).system.drama.value).toBe(27);

    await gm.user.click(row, "Invoke as GM: The Lamplighters");
    expect(gm.actor(MARA).system.tally.spent.size).toBe(0);
    await gm.user.click(gm.user.window("GM's table"), "Grant Drama to Mara Quill");
    expect(gm.user.has(row, "Award 1 Drama to Mara Quill, who has 28")).toBe(true);
  });

  test("lists the awards and hits that wait, and answers them", async () => {
    const party = await openParty(core, "gm", "player1");
    const { gm, player1, table } = party;
    const window = await openTable(party, gm);
    await player1.game.fortune.roll(player1.actor(MARA), { harmful: "Known to the Watch", dialog: false });
    await table.settle();
    await gm.user.click(window, "Deal a hit to Mara Quill");
    await gm.user.click(window, "Deal a Major hit");

    const waiting = window.querySelector(".sf-pending");
    expect(gm.user.text(waiting)).toMatch(/Harmful Trait: Known to the Watch.*Major hit/);
    await gm.user.click(waiting, "1 Drama Minor");
    await gm.user.click(waiting, "Decline");
    expect(gm.user.text(waiting)).toContain("No award or hit is waiting");
    expect(gm.user.text(rowOf(window, gm.actor(MARA)).querySelector(".sf-chip"))).toBe("Minor");
    expect(player1.actor(MARA).system.drama.value).toBe(23);
  });

  test("opens once, and only for a GM", async () => {
    const party = await openParty(core, "gm", "player1");
    await openTable(party, party.gm);
    await openTable(party, party.gm);
    expect(party.gm.document.querySelectorAll(".sf-table")).toHaveLength(1);
    await expect(party.player1.game.fortune.openTable()).rejects.toThrow("Only a GM");
  });
});
