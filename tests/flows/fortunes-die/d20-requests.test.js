import { expect, test } from "vitest";
import { brann, d20, forBrann, lastCard, openBrann, openD20, score } from "./d20-table.js";
import { BRANN } from "../../preview/sample-d20.js";
import { onBothCores } from "../party.js";

async function openWithWren(core) {
  const seats = await openD20(core, "player1", "player2");
  const wren = { ...structuredClone(BRANN), name: "Wren", items: [], ownership: { [seats.player2.game.user.id]: 3 } };
  await seats.gm.Actor.create(wren);
  return seats;
}

async function answer(client, request, name, ...faces) {
  await client.settle();
  d20(client, ...faces);
  await client.user.click(client.user.card(request), new RegExp(`^Roll.* for ${name}`), { shiftKey: true });
}

onBothCores("d20 requests", (core) => {
  test("the GM asks the party for a save, and a failure carries its ability damage, once", async () => {
    const { gm, player1, player2 } = await openWithWren(core);
    const { user } = gm;
    await user.click(await openBrann(gm), "Ask for a save or check");
    const dialog = user.window("Ask for a save or check");
    await user.fill(dialog, "Amount", "1d4");
    await user.fill(dialog, "What it is for", "Spider venom");
    await user.click(dialog, "Send request");
    expect(user.notices().at(-1)).toContain("Give a DC");
    await user.fill(dialog, "DC", 17);
    await user.click(dialog, "Send request");
    const request = gm.game.messages.contents.at(-1);
    expect(lastCard(gm)).toContain("DC 17 · On a failure: 1d4 Constitution damage");

    await answer(player2, request, "Wren", 12);
    await player1.user.click(player1.user.card(request), "Roll for Brann");
    const rollDialog = player1.user.window("Roll for Brann");
    expect(rollDialog.outerHTML).not.toMatch(/"17"|% to/);
    d20(player1, 10);
    player1.dice({ faces: 4 }, 3);
    await player1.user.click(rollDialog, "Roll");
    expect(lastCard(player2)).toContain("3 Constitution damage Spider venom");
    expect(player2.user.text(player2.user.card(request))).toMatch(/Brann 16 Wren 18 1 of 2 made it/);
    expect(player1.user.text(player1.window.document.body)).not.toMatch(/DC 17|On a failure/);

    await gm.game.messages.contents.findLast(({ type }) => type === "d20Roll").delete();
    await answer(player1, request, "Brann", 2);
    expect(user.text(user.card(request))).toMatch(/Brann.*again.*16/i);
    expect([score(gm, "con").damage, gm.actor("Wren").system.stats.scores.con.damage]).toEqual([3, 0]);
  });

  test("a skill is rolled untrained by those who lack it, and a blind answer shows to the GM alone", async () => {
    const { gm, player1, player2 } = await openWithWren(core);
    const request = await gm.game.fortune.requestD20Roll({ skill: "climb", dc: 15, showDC: true, visibility: "blind" });
    await answer(player1, request, "Brann", 10);
    await answer(player2, request, "Wren", 10);
    expect(gm.user.text(gm.user.card(request))).toMatch(/Climb DC 15.*Brann 16 Wren 13/);
    const sheet = await openBrann(player1);
    await player1.user.click(sheet, "History");
    expect(player1.user.text(player1.user.card(request)) + player1.user.text(sheet)).not.toMatch(/16|13|made it/);
  });

  test("an automatic failure fails any DC, and a bad request is refused", async () => {
    const { gm, player1 } = await openD20(core, "player1");
    const { requestD20Roll } = gm.game.fortune;
    await forBrann(gm, "afflict", { ability: "dex", amount: 20 });
    const onFailure = { ability: "str", kind: "drain", amount: 5, halve: true };
    const request = await requestD20Roll({ actors: brann(gm), save: "reflex", dc: 0, onFailure });
    await answer(player1, request, "Brann");
    expect([gm.user.text(gm.user.card(request)), score(gm, "str").drain]).toEqual([
      expect.stringContaining("Fails"),
      2,
    ]);

    await expect(requestD20Roll({ dc: 10 })).rejects.toThrow(/Name what to roll/);
    await expect(requestD20Roll({ save: "luck" })).rejects.toThrow(/one of: fortitude/);
    await expect(requestD20Roll({ save: "will", dc: 9, onFailure: { ability: "str" } })).rejects.toThrow(/an amount/);
    await expect(player1.game.fortune.requestD20Roll({ save: "will" })).rejects.toThrow(/Only a GM/);
  });
});
