import { expect, test } from "vitest";
import { cardText, done, dramaOf, hit, itemOf, listen, MARA, press, rollFor, sheetOf, woundsOf } from "../moves.js";
import { onBothCores, openParty } from "../party.js";

onBothCores("game.fortune", (core) => {
  test("the rules are there as plain functions", async () => {
    const { rules } = (await openParty(core, "gm")).gm.game.fortune;
    expect(rules.rankOf(12)).toBe(7);
    const dice = { pool: 3, fortuneFaces: [1, 1, 2], faces: [5, 4], featPoints: 1 };
    expect(rules.resolveRoll(dice)).toEqual({ total: 10, rank: 7, fortune: -2 });
    expect(rules.rankOdds(1, 0)[1]).toBeCloseTo(1 / 6, 12);
    const landed = rules.landDamage({ track: "standard", marked: [3], level: 3, cascade: false });
    expect(landed).toEqual({ level: 4, excess: false });
  });

  test("roll takes a Skill as an item, an id, a uuid or a name however it is typed", async () => {
    const { player1 } = await openParty(core, "player1");
    const item = itemOf(player1, "Fast Talk");
    for (const skill of [item, item.id, item.uuid, " fast\u00a0 TALK "]) {
      const message = await rollFor(player1, { skill, difficulty: "1", feats: {} });
      expect(message).toBeInstanceOf(player1.ChatMessage);
      expect(cardText(player1, message)).toContain("Fast Talk 3 dice");
    }
    await rollFor(player1, { feats: { "cat’s landing": 1 } });
    expect(cardText(player1)).toContain("Cat's Landing +1 rank");
  });

  test("with its dialog, roll gives the message, or null if it is cancelled", async () => {
    const { player1 } = await openParty(core, "player1");
    const answer = async (button) => {
      const rolling = player1.game.fortune.roll(player1.actor(MARA), { skill: "Knife", difficulty: 2 });
      await player1.settle();
      await player1.user.click(player1.user.window("Roll for Mara Quill"), button);
      return rolling;
    };
    expect(await answer(/^Close/)).toBeNull();
    expect(cardText(player1, await answer("Roll"))).toContain("Knife 2 dice");
  });

  test("bad arguments are refused by name, on screen too, and write nothing", async () => {
    const { table, gm } = await openParty(core, "gm");
    const [{ roll, awardDrama, applyDamage, undo }, mara] = [gm.game.fortune, gm.actor(MARA)];
    const quick = (options) => roll(mara, { dialog: false, ...options });
    const calls = [
      [() => roll(undefined), /needs an actor/],
      [() => roll("Mara Quill"), /needs an actor/],
      [() => quick({ skill: "Juggling" }), /no Skill called “Juggling”/],
      [() => quick({ skill: itemOf(gm, "Sword", "Sir Aldous Crane") }), /no Skill called “Sword”/],
      [() => quick({ difficulty: -1 }), /Difficulty must be/],
      [() => quick({ difficulty: NaN }), /Difficulty must be/],
      [() => quick({ feats: { "Read the Room": 2 } }), /at most 1/],
      [() => quick({ feats: { "Read the Room": null } }), /Points must be/],
      [() => quick({ feats: ["Read the Room"] }), /Read the Room|feats/],
      [() => quick({ stuff: { "Father's Picks": { mode: "thrown" } } }), /thrown/],
      [() => quick({ visibility: "secret" }), /secret/],
      [() => awardDrama(null, 1), /needs an actor/],
      [() => awardDrama(mara, 1.5), /Drama must be/],
      [() => awardDrama(mara, 0), /0 Drama/],
      [() => awardDrama(mara, -25), /Not enough Drama/],
      [() => awardDrama(mara, 1, "x".repeat(100_000)), /too long/],
      [() => applyDamage(mara, 0), /Damage must be/],
      [() => applyDamage(mara, "grievous"), /grievous/],
      [() => applyDamage(mara), /Damage must be/],
      [() => undo(mara), /right kind of card/],
    ];
    for (const [call, cause] of calls) {
      await expect.soft(call(), String(call)).rejects.toThrow(cause);
      expect.soft(gm.user.notices().at(-1), String(call)).toMatch(cause);
    }
    expect(table.stats.writes).toBe(0);
  });

  test("nobody acts for an actor they do not own, and only a GM awards", async () => {
    const { table, gm, player1, player2 } = await openParty(core, "gm", "player1", "player2");
    const [blow, rolled] = [await hit(gm, 3), await rollFor(player1)];
    const [{ fortune, messages }, mara] = [player2.game, player2.actor(MARA)];
    table.stats.reset();
    for (const call of [
      () => fortune.roll(mara, { dialog: false }),
      () => fortune.applyDamage(mara, 1),
      () => fortune.useItem(itemOf(player2, "The Lamplighters")),
      () => fortune.answerHit(messages.get(blow.id), 3),
      () => fortune.improveFortune(messages.get(rolled.id)),
    ]) {
      await expect(call(), String(call)).rejects.toThrow("You do not own Mara Quill");
    }
    await expect(player1.game.fortune.awardDrama(player1.actor(MARA), 5)).rejects.toThrow("Only a GM");
    expect(table.stats.writes).toBe(0);
  });

  test("awards made all at once all count, each with its reason", async () => {
    const { gm } = await openParty(core, "gm");
    await Promise.all([1, 2, 3].map((amount) => gm.game.fortune.awardDrama(gm.actor(MARA), amount, `Deed ${amount}`)));
    const sheet = await sheetOf(gm);
    await gm.user.click(sheet, "History");
    expect(dramaOf(gm)).toBe(30);
    expect(gm.user.text(sheet)).toMatch(/Deed 3 \+3 Drama.*Deed 2 \+2 Drama.*Deed 1 \+1 Drama/);
  });

  test("damage goes by number or name, and is capped at Complete", async () => {
    const { gm } = await openParty(core, "gm");
    for (const level of [1, " Major ", 8]) await hit(gm, level, undefined, "Dockside Thug");
    expect(woundsOf(gm, "Dockside Thug")).toEqual([1, 3, 5]);
  });

  test("each action calls its hook once, on the client that acted", async () => {
    const { gm, player1 } = await openParty(core, "gm", "player1");
    const names = ["roll", "improveFortune", "award", "hit", "takeHit", "invoke", "correctRoll", "undo"];
    const heard = Object.fromEntries(names.map((name) => [name, listen(name, gm, player1)]));
    const message = await rollFor(player1, { harmful: "Light-footed" });
    await press(player1, message, "+1 Fortune");
    for (const name of ["Grant Drama", "Raise the rank", "Undo"]) await press(gm, message, name);
    await press(player1, await hit(gm, 3), "1 Drama");
    await done(player1, player1.game.fortune.useItem(itemOf(player1, "The Lamplighters")));
    expect(names.filter((name) => heard[name].length !== 1)).toEqual([]);
    expect(heard.roll[0].map(({ id }) => id)).toEqual([gm.actor(MARA).id, message.id]);
    expect([heard.award[0][1], heard.hit[0][1], heard.takeHit[0][1]]).toEqual([1, 3, 2]);
  });

  test("a module can change a roll or stop it before anything is paid", async () => {
    const { table, player1 } = await openParty(core, "player1");
    player1.Hooks.once("smallFortune.preRoll", () => false);
    expect([await rollFor(player1, { feats: { "Read the Room": 1 } }), table.stats.writes]).toEqual([null, 0]);
    player1.Hooks.once("smallFortune.preRoll", (_actor, choice) => void (choice.difficulty += 1));
    await rollFor(player1, { skill: "Knife" });
    expect(cardText(player1)).toContain("Knife 3 dice");
  });
});
