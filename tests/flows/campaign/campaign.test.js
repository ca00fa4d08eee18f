import { expect, test } from "vitest";
import { cardText, dialogFor, done, dramaOf, hit, MARA, press, rollFor, sheetOf, woundsOf } from "../moves.js";
import { onBothCores, openParty } from "../party.js";

async function openCampaign(gm) {
  await done(gm, gm.game.fortune.openTable());
  await gm.user.click(gm.user.window("GM's table"), "Campaign");
  return gm.user.window("Campaign");
}

const setRules = (gm, rules) => done(gm, gm.game.fortune.setHouseRules(rules));

onBothCores("house rules", (core) => {
  test("set in the window reach play, cards and tooltips at once, rewrite nothing, and can be reset", async () => {
    const { gm, player1 } = await openParty(core, "gm", "player1");
    const session = await done(gm, gm.game.fortune.startSession({ hours: 2 }));
    const roll = await rollFor(player1, {}, [1, 4, 3]);
    await press(player1, roll, /Fortune for 1 Drama/);
    const [sheet, before] = [await sheetOf(player1), cardText(player1, session)];

    const window = await openCampaign(gm);
    await gm.user.fill(window, "For each hour of play", 0);
    expect(gm.user.notices()).toEqual(["For each hour of play must be a whole number from 1 to 40, not “0”."]);
    await gm.user.fill(window, "For each hour of play", 5);
    await gm.user.fill(window, "Price of a step of Fortune", 3);
    await gm.user.fill(window, "Price of an extra use", 2);
    await gm.user.click(window, "Noir");
    expect([dramaOf(player1), cardText(player1, session)]).toEqual([15, before]);
    expect(player1.document.body.className).toContain("sf-skin-noir");
    expect(sheet.querySelector('[data-term="feat"]').dataset.tooltipText).toContain("cost 2 Drama each");
    await press(player1, roll, /Fortune for 3 Drama/);
    await rollFor(player1, { feats: { "Read the Room": 1 } });
    await rollFor(player1, { feats: { "Read the Room": 1 } });
    expect(dramaOf(player1)).toBe(10);
    await done(gm, gm.game.fortune.startSession({ hours: 3 }));
    expect(dramaOf(player1)).toBe(15);

    await gm.user.click(window, "Reset the rules");
    await gm.user.click(gm.user.window("Reset the rules"), "Yes");
    expect([(await player1.game.fortune.getHouseRules()).dramaPerHour, dramaOf(player1)]).toEqual([8, 15]);
  });

  test("give Drama and the ranks the table's own words, for one who joins later too", async () => {
    const { gm, player1 } = await openParty(core, "gm", "player1");
    const window = await openCampaign(gm);
    await gm.user.click(window, "Your words");
    await gm.user.fill(window, "Drama", " Grit & $& ");
    await gm.user.fill(window, "Very good", "Slick");
    await player1.reload();
    await rollFor(player1, { target: "slick" }, [6, 6, 2]);
    expect(cardText(player1)).toContain("Slick");
    expect(player1.user.text(await dialogFor(player1, "Roll Knife"))).toContain("Slick");
    const sheet = await sheetOf(player1);
    expect([player1.user.text(sheet).includes("Grit & $&"), /Drama\b(?!["=])/.test(player1.user.text(sheet))]).toEqual([
      true,
      false,
    ]);
  });

  test("shape creation and a custom track, which drops no wound when it shrinks", async () => {
    const { gm } = await openParty(core, "gm");
    await setRules(gm, { customTrack: { major: 2 }, budgets: { skill: { points: 12 } }, creationPoints: 4 });
    await gm.user.choose(await openCampaign(gm), "Default Damage Track", "Custom");
    for (const _ of [1, 2]) await done(gm, gm.game.fortune.answerHit(await hit(gm, 3)));
    expect(woundsOf(gm)).toEqual([3, 3]);
    await setRules(gm, { customTrack: { major: 1 } });
    expect([woundsOf(gm), gm.user.text(await sheetOf(gm))]).toEqual([[3, 3], expect.stringMatching(/excess/i)]);
    await done(gm, gm.Actor.create({ type: "character", name: "New" }));
    expect(gm.user.text(await sheetOf(gm, "New"))).toMatch(/0 ?\/ ?12/);
  });

  test("go into another world by a file, and a bad file or value is refused by name and changes nothing", async () => {
    const { gm, player1 } = await openParty(core, "gm", "player1");
    await setRules(gm, { dramaPerHour: 6, helpers: 2, words: { drama: "Nerve" } });
    await gm.game.fortune.setSkin("starship");
    const file = await gm.game.fortune.exportCampaign();
    await expect(player1.game.fortune.setHouseRules({ dramaPerHour: 40 })).rejects.toThrow(/GM/);

    const { table, gm: other } = await openParty(core, "gm");
    const bad = [
      ["Name: Ada", "not a campaign file"],
      [file.replace('"helpers": 2', '"helpers": -1'), "helpers"],
      [file.replace('"dramaPerHour"', '"dramaPerDay"'), "dramaPerDay"],
      [file.replace("starship", "neon"), "neon"],
      [file.replace("Nerve", "<b>"), "words.drama"],
      [file.replace('"least": 5', '"least": 11'), "at least 11"],
    ];
    for (const [text, named] of bad) await expect(other.game.fortune.importCampaign(text)).rejects.toThrow(named);
    expect(table.stats.writes).toBe(0);
    await done(other, other.game.fortune.importCampaign(`\ufeff${file.replaceAll("\n", "\r\n")}`));
    expect(await other.game.fortune.exportCampaign()).toBe(file);
  });
});

onBothCores("a shared ship", (core) => {
  test("is every player's, rolls, fights beside them, and recharges at Downtime", async () => {
    const { gm, player1, player2 } = await openParty(core, "gm", "player1", "player2");
    const items = [
      { type: "skill", name: "Sail", system: { level: 2 } },
      { type: "stuff", name: "Cannon" },
    ];
    const ship = await done(gm, gm.Actor.create({ type: "shared", name: "Heron", items }));
    // A player who may create actors still may not set their ownership.
    const own = new player1.CONFIG.Actor.documentClass({ type: "shared", name: "Punt" });
    player1.Hooks.call("preCreateActor", own, {}, {}, player1.game.user.id);
    expect(own.ownership.default).toBe(0);
    await player1.user.click(await sheetOf(player1, "Heron"), /^Roll Sail/, { shiftKey: true });
    expect(cardText(gm)).toMatch(/Heron.*Sail 4 dice/);
    await rollFor(player2, { stuff: { Cannon: 1 } }, [], "Heron");
    expect(ship.system.tally.spent.size).toBe(1);
    await done(gm, gm.game.fortune.downtime());
    expect(ship.system.tally.spent.size).toBe(0);

    await done(gm, gm.game.fortune.startFight([ship, gm.actor("Dockside Thug")]));
    await done(player2, player2.game.fortune.declare(player2.actor("Heron"), { skill: "Sail" }));
    const round = await done(gm, gm.game.fortune.resolveRound());
    expect(round.system.fought[0].sides.map(({ actor, thrown }) => [actor.name, thrown.pool])[0]).toEqual(["Heron", 4]);
    const request = await done(gm, gm.game.fortune.requestRoll({ actors: [ship, gm.actor(MARA)] }));
    expect(cardText(player2, request)).toContain("Heron");
  });
});
