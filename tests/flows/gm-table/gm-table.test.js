import { expect, test } from "vitest";
import { clearChat, roll, slowClock, undoButton } from "../life.js";
import { done, dramaOf, hit, itemOf, sheetOf } from "../moves.js";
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
    expect(gm.user.text(waiting)).toMatch(/Harmful Trait · Known to the Watch.*Major hit/);
    await gm.user.click(waiting, "1 Drama Minor");
    await gm.user.click(waiting, "Decline");
    expect(gm.user.text(waiting)).toContain("Nothing is waiting");
    expect(gm.user.text(rowOf(window, gm.actor(MARA)).querySelector(".sf-chip"))).toBe("Minor");
    expect(player1.actor(MARA).system.drama.value).toBe(23);
  });

  test("a request outlives its card, a Decline can be undone, and an award goes with its roll", async () => {
    const party = await openParty(core, "gm", "player1");
    const { gm, player1 } = party;
    const waiting = (await openTable(party, gm)).querySelector(".sf-pending");
    await roll(player1, { skill: "Knife", harmful: "Known to the Watch" }, 3, 3, 3);
    await clearChat(gm);
    const [sheet, gmSheet] = [await sheetOf(player1), await sheetOf(gm)];
    expect(player1.user.text(sheet.querySelector(".sf-pending"))).toContain("1 Drama, if the GM agrees");
    await gm.user.click(waiting, "Decline");
    expect(sheet.querySelector(".sf-pending")).toBeNull();
    await gm.user.click(await undoButton(gm, gmSheet, "declined"));
    await gm.user.click(waiting, "Grant Drama to Mara Quill");
    expect(dramaOf(player1)).toBe(25);
    await gm.user.click(await undoButton(gm, gmSheet, "Knife"));
    expect([dramaOf(player1), gm.user.text(waiting)]).toEqual([24, expect.stringContaining("Nothing is waiting")]);
  });

  test("lists a Complete wound and an Escalate, and puts a new row last whatever its clock says", async () => {
    const party = await openParty(core, "gm", "player1");
    const { gm, player1 } = party;
    const waiting = (await openTable(party, gm)).querySelector(".sf-pending");
    await hit(gm, 5, {}, "Dockside Thug");
    for (let count = 0; count < 8 && !gm.user.has(waiting, /Escalate/); count++) await hit(gm, 1, {}, "The Vault Door");
    slowClock(player1);
    await done(player1, player1.game.fortune.useItem(itemOf(player1, "Learn who sold her out")));
    const rows = () => [...waiting.querySelectorAll("li")].map((row) => gm.user.text(row));
    expect(rows()).toEqual(
      [/Thug Complete wound/, /Door Trivial wound Escalate/, /Mara Quill Goal/].map((text) =>
        expect.stringMatching(text),
      ),
    );
    await gm.user.click(waiting, /Confirm/);
    await gm.user.click(waiting, /Escalate/);
    expect(rows()).toHaveLength(1);
  });

  test("offers to escalate only an actor's newest wound, and only until play next starts", async () => {
    const party = await openParty(core, "gm");
    const { gm, table } = party;
    const waiting = (await openTable(party, gm)).querySelector(".sf-pending");
    for (let count = 0; count < 9; count++) await hit(gm, 1, {}, "The Vault Door");
    const offers = async () => {
      await table.wait(60_000);
      return gm.user.names(waiting).filter((name) => name.startsWith("Escalate")).length;
    };
    expect(await offers()).toBe(1);
    await done(gm, gm.game.fortune.startSession({ hours: 3 }));
    expect(await offers()).toBe(0);
  });

  test("names Stuff that is hit, and follows it until it is lost for good", async () => {
    const party = await openParty(core, "gm");
    const { gm } = party;
    await itemOf(gm, "Father's Picks").update({ "system.track": "standard" });
    const waiting = (await openTable(party, gm)).querySelector(".sf-pending");
    await hit(gm, 5, { stuff: "Father's Picks" });
    expect(gm.user.text(waiting)).toContain("Father's Picks (Mara Quill) Complete hit");
    for (const action of ["answerHit", "confirmWound", "loseDestroyed"]) {
      await gm.user.click(waiting.querySelector(`[data-action=${action}]`));
    }
    expect([gm.actor(MARA).system.tally.development, waiting.querySelector("li")]).toEqual([2, null]);
  });

  test("draws no more than 30 waiting rows, and counts them all", async () => {
    const party = await openParty(core, "gm");
    const { gm } = party;
    const asked = (seq) => [`ask${seq}`, { seq, reason: "asked", offer: { drama: 1, reason: "award" } }];
    const ledger = Object.fromEntries([1, 2, 3, 4, 5].map(asked));
    await gm.Actor.createDocuments(
      Array.from({ length: 40 }, (_, at) => ({ type: "npc", name: `Extra ${at}`, system: { ledger } })),
    );
    const waiting = (await openTable(party, gm)).querySelector(".sf-pending");
    const state = () => [gm.user.text(waiting.querySelector("h3")), waiting.querySelectorAll("li").length];
    expect(state()).toEqual(["Waiting 200", 30]);
    await gm.user.click(waiting.querySelector("li"), "Decline");
    expect(state()).toEqual(["Waiting 199", 30]);
  });

  test("opens once, and only for a GM", async () => {
    const party = await openParty(core, "gm", "player1");
    await openTable(party, party.gm);
    await openTable(party, party.gm);
    expect(party.gm.document.querySelectorAll(".sf-table")).toHaveLength(1);
    await expect(party.player1.game.fortune.openTable()).rejects.toThrow("Only a GM");
  });
});
