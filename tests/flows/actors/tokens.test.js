import { expect, test } from "vitest";
import { cardText, done, dramaOf, hit, lastMessage, MARA, press, rollFor, SHIFT, woundsOf } from "../moves.js";
import { onBothCores, openParty, seat } from "../party.js";

async function place(gm, name, count = 1) {
  for (let placed = 0; placed < count; placed++) await gm.user.drag(gm.actor(name), "#board");
  return gm.game.scenes.contents[0].tokens.filter((token) => token.name === name);
}
const iconsOn = (client) => [...client.document.querySelectorAll("#board .token-effects img")].map(({ alt }) => alt);

onBothCores("tokens", (core) => {
  test("the Drama bar is edited from the token, and is one total on every scene", async () => {
    const { gm, player1 } = await openParty(core, "gm", "player1");
    await place(gm, MARA);
    await player1.user.fill("#board", "Mara Quill: drama", "-2");
    const token = (await gm.actor(MARA).getTokenDocument()).toObject();
    const elsewhere = await gm.Scene.create({ name: "Elsewhere", tokens: [token] });
    expect(elsewhere.tokens.contents[0].getBarAttribute("bar1")).toMatchObject({ value: 22, max: 24 });
    await player1.user.fill("#board", "Mara Quill: drama", "30");
    await player1.user.fill("#board", "Mara Quill: drama", "-31");
    expect(dramaOf(gm)).toBe(30);
    expect(player1.user.notices()).toEqual([expect.stringContaining("Not enough Drama")]);
  });

  test("the damage bar wounds and heals, and the token shows the worst wound", async () => {
    const { gm, player2 } = await openParty(core, "gm", "player2");
    await place(gm, MARA);
    for (const [typed, wounds, icons] of [
      ["+2", [2], ["Minor wound"]],
      ["+1", [2, 1], ["Minor wound"]],
      ["4", [2, 1, 4], ["Critical wound", "Incapacitated"]],
      ["-1", [2, 1, 3], ["Major wound"]],
      ["0", [], []],
    ]) {
      await gm.user.fill("#board", "Mara Quill: damage", typed);
      expect([woundsOf(player2), iconsOn(player2)]).toEqual([wounds, icons]);
    }
  });

  test("5 typed twice on the damage bar is one wound, and healing by it makes no excess", async () => {
    const { gm } = await openParty(core, "gm");
    await place(gm, MARA);
    for (const typed of ["3", "5", "5"]) await gm.user.fill("#board", "Mara Quill: damage", typed);
    expect(woundsOf(gm)).toEqual([3, 5]);
    await gm.user.fill("#board", "Mara Quill: damage", "3");
    expect(woundsOf(gm)).toEqual([3, 2]);
  });

  test("tokens take the Drama given to their NPC in the sidebar until they have entries of their own, and not its wounds", async () => {
    const { gm } = await openParty(core, "gm");
    const [token] = await place(gm, "Dockside Thug");
    await hit(gm, 3, {}, "Dockside Thug");
    await done(gm, gm.game.fortune.awardDrama(gm.actor("Dockside Thug"), 2));
    await gm.game.fortune.answerHit(await gm.game.fortune.applyDamage(token.actor, 2));
    await done(gm, gm.game.fortune.awardDrama(gm.actor("Dockside Thug"), 5));
    expect([token.actor.system.wounds.map(({ level }) => level), token.actor.system.drama.value]).toEqual([[2], 2]);
    expect(woundsOf(gm, "Dockside Thug")).toEqual([3]);
  });

  test("one Downtime recharges an NPC in the sidebar and its token, and no token that was left out", async () => {
    const { gm } = await openParty(core, "gm");
    const tokens = (await place(gm, "Captain Harrow", 2)).map(({ actor }) => actor);
    const captains = [gm.actor("Captain Harrow"), ...tokens];
    for (const each of captains) await gm.game.fortune.roll(each, { feats: { "Cut Them Off": 1 }, dialog: false });
    await done(gm, gm.game.fortune.downtime({ actors: captains.slice(0, 2) }));
    expect(captains.map(({ system }) => system.tally.spent.size)).toEqual([0, 0, 1]);
  });

  test("of three unlinked Thugs only the second pays and bleeds, also after a reload", async () => {
    const { gm } = await openParty(core, "gm");
    await gm.actor("Dockside Thug").createEmbeddedDocuments("Item", [{ type: "feat", name: "Low Blow" }]);
    const [, { actor }] = await place(gm, "Dockside Thug", 3);
    const sheet = await gm.user.openSheet(actor);
    await gm.user.click(sheet, "Roll with Low Blow", SHIFT);
    await gm.user.click(sheet, "Deal a Minor hit");
    await gm.reload();
    const thugs = () => [...gm.game.scenes.contents[0].tokens.map((token) => token.actor), gm.actor("Dockside Thug")];
    expect(thugs().map(({ system }) => system.damage.value)).toEqual([0, 2, 0, 0]);
    expect(thugs().map(({ system }) => system.tally.spent.size)).toEqual([0, 1, 0, 0]);
    await press(gm, lastMessage(gm), "Undo");
    expect(thugs().map(({ system }) => system.damage.value)).toEqual([0, 0, 0, 0]);
    expect(cardText(gm)).toContain("Undone");
  });

  test("with the canvas off, rolling and damage work from the actor alone", async () => {
    const gm = await seat((await openParty(core)).table, "gm", { noCanvas: true });
    await rollFor(gm, { skill: "Knife" }, [3, 3, 3, 3]);
    expect(cardText(gm)).toContain("Fair Total 9");
    await press(gm, await hit(gm, 2), "Take it");
    expect(woundsOf(gm)).toEqual([2]);
  });

  test("a deleted token's cards keep how they ended", async () => {
    const { gm } = await openParty(core, "gm");
    const [token] = await place(gm, "Dockside Thug");
    await done(gm, gm.game.fortune.applyDamage(token.actor, 3));
    await gm.user.click("#board", "Remove token Dockside Thug");
    await gm.reload();
    expect(cardText(gm)).toMatch(/Dockside Thug takes a Major wound.*the actor is gone/);
  });
});
