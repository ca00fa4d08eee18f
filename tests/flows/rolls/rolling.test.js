import { expect, test } from "vitest";
import { nameOf } from "../../stand-in/ui/accessible.js";
import { cardText, countMessages, dialogFor, done, dramaOf, hit, itemOf, lastMessage, MARA } from "../moves.js";
import { press, rollFor, setDrama, sheetOf, SHIFT, usesShown } from "../moves.js";
import { onBothCores, openParty } from "../party.js";

const poolIn = (dialog) => Number(/\d+/.exec(dialog.querySelector("[role=status]").textContent)[0]);
const rungIn = ({ user }, dialog, rank) =>
  [...dialog.querySelectorAll('[aria-label="Chance of each rank"] li')]
    .map((rung) => user.text(rung))
    .find((text) => text.includes(rank));

onBothCores("rolling", (core) => {
  test("a shift-click is one click and at most two writes, and everyone reads the same card", async () => {
    const { table, gm, player1, player2 } = await openParty(core, "gm", "player1", "player2");
    const sheet = await sheetOf(player1);
    const posted = countMessages(gm);
    table.stats.reset();
    player1.dice(1, 6, 5, 2, 4);
    await player1.user.click(sheet, "Roll Knife", SHIFT);
    expect([player1.user.clicks, posted()]).toEqual([1, 1]);
    expect(table.stats.writes).toBeLessThanOrEqual(2);
    for (const client of [gm, player1, player2]) {
      expect(cardText(client)).toMatch(/Mara Quill.*Knife 4 dice Very good Total 13.*Bad Fortune −1/);
      expect(cardText(client)).toMatch(/Base dice 2 ?Knife \+2 Pool 4 dice/);
      expect([...client.user.lastCard().querySelectorAll("[role=img]")].map(nameOf)).toEqual(
        expect.arrayContaining(["Fortune Die: 1, dropped", "Fortune reroll: 4", "6, kept", "5, kept", "2, kept"]),
      );
    }
  });

  test("the dialog builds the pool step by step, and writes nothing until Roll", async () => {
    const { table, player1 } = await openParty(core, "player1");
    const { user } = player1;
    const dialog = await dialogFor(player1, "Roll Burglary");
    expect(user.text(dialog)).toContain("locks, rooftops");
    const steps = [
      [() => user.check(dialog, "Half level"), 4],
      [() => user.choose(dialog, "Second Skill", "Knife"), 5],
      [() => user.check(dialog, "Helps: Light-footed"), 6],
      [() => user.check(dialog, "Helps: Cannot resist a dare"), 6],
      [() => user.check(dialog, "Harms: Known to the Watch"), 5],
      [() => user.check(dialog, "Pip the Ferret: 1"), 6],
      [() => user.check(dialog, "Father's Picks: 2"), 6],
      [() => user.click(dialog, "Harder"), 5],
      [() => user.type(dialog, "Difficulty", 3), 3],
    ];
    expect(poolIn(dialog)).toBe(6);
    for (const [step, pool] of steps) {
      await step();
      expect(poolIn(dialog), String(step)).toBe(pool);
    }
    expect(table.stats.writes).toBe(0);
    player1.dice(3, 4, 4);
    await user.click(dialog, "Roll");
    expect(dialog.isConnected).toBe(false);
    expect(cardText(player1)).toMatch(/3 dice Excellent Total 11/);
    expect(cardText(player1)).toMatch(/Pip the Ferret \+1 die 1 use.*Father's Picks \+2 ranks 2 uses/);
  });

  test("the ladder shows exact odds and follows every choice", async () => {
    const { player1 } = await openParty(core, "player1");
    const dialog = await dialogFor(player1, "Roll unskilled");
    expect(rungIn(player1, dialog, "Good")).toBe("14% Good or better: 17%");
    await player1.user.choose(dialog, "Skill", "Knife");
    expect(rungIn(player1, dialog, "Good")).toMatch(/or better: 8[23]%$/);
    await player1.user.check(dialog, "Cat's Landing: 2");
    expect(rungIn(player1, dialog, "Excellent")).toMatch(/or better: 8[23]%$/);
  });

  test.each([
    [3, 1, /1 die Poor Total 4/],
    [4, 0, /0 dice Abysmal Total 0/],
    [5, 0, /0 dice Abysmal Total 0/],
  ])("Skill 2 at difficulty %i is %i dice in the dialog and on the card", async (difficulty, pool, result) => {
    const { player1 } = await openParty(core, "player1");
    const dialog = await dialogFor(player1, "Roll Knife");
    await player1.user.fill(dialog, "Difficulty", difficulty);
    expect(poolIn(dialog)).toBe(pool);
    player1.dice(4);
    await player1.user.click(dialog, "Roll");
    expect(cardText(player1)).toMatch(result);
  });

  test("a Feat shows its price in uses and Drama, and is charged that", async () => {
    const { player1 } = await openParty(core, "player1");
    await rollFor(player1, { feats: { "Cat's Landing": 1 } });
    const dialog = await dialogFor(player1, "Roll with Cat's Landing");
    await player1.user.check(dialog, "Cat's Landing: 2");
    expect(player1.user.text(dialog)).toMatch(/1 use \+ 1 Drama.*Costs 1 of 24 Drama/);
    expect(player1.user.has(dialog, "Cat's Landing: 3")).toBe(false);
    await player1.user.click(dialog, "Roll");
    expect(cardText(player1)).toContain("Cat's Landing +2 ranks 1 use + 1 Drama");
    expect([dramaOf(player1), usesShown(player1, await sheetOf(player1), "Cat's Landing")]).toEqual([23, 0]);
  });

  test.each([
    ["Escape", ({ user }) => user.press("Escape")],
    ["the close button", ({ user }, dialog) => user.click(dialog, /^Close/)],
  ])("leaving a dialog by %s rolls, spends and marks nothing", async (_how, leave) => {
    const { table, player1 } = await openParty(core, "player1");
    await rollFor(player1, { feats: { "Read the Room": 1 } });
    const dialog = await dialogFor(player1, "Roll Knife");
    table.stats.reset();
    await player1.user.check(dialog, "Cat's Landing: 2");
    await player1.user.check(dialog, "Read the Room: 1");
    await leave(player1, dialog);
    expect([dialog.isConnected, table.stats.writes, dramaOf(player1)]).toEqual([false, 0, 24]);
  });

  test("Stuff acting alone leaves its owner's Skill and Traits out", async () => {
    const { player1 } = await openParty(core, "player1");
    const dialog = await dialogFor(player1, "Roll Burglary");
    await player1.user.check(dialog, "Helps: Light-footed");
    await player1.user.check(dialog, "Cat's Landing: 1");
    await player1.user.choose(dialog, "How Pip the Ferret is used", "Acting alone");
    expect(player1.user.find(dialog, "Cat's Landing: 1")).toMatchObject({ checked: false, disabled: true });
    await player1.user.click(dialog, "Roll");
    expect(cardText(player1)).toMatch(/Pip the Ferret 3 dice.*Acting alone 1 use/);
  });

  test("an Involuntary Feat turns a quick roll into a dialog, until there is nothing to pay with", async () => {
    const { player4 } = await openParty(core, "player4");
    const [sheet, posted] = [await sheetOf(player4, "Big Jory"), countMessages(player4)];
    await player4.user.click(sheet, "Roll Boats", SHIFT);
    const dialog = player4.user.window("Roll for Big Jory");
    expect([player4.user.find(dialog, "Red Mist: 1").checked, posted()]).toEqual([true, 0]);
    await player4.user.check(dialog, "Red Mist: 2");
    await player4.user.click(dialog, "Roll");
    await setDrama(player4, 0, "Big Jory");
    await player4.user.click(sheet, "Roll Boats", SHIFT);
    expect(posted()).toBe(2);
    expect(cardText(player4)).not.toContain("Red Mist");
  });

  test("an Involuntary Feat is asked about once for each Skill, and the answer can be changed", async () => {
    const { player4 } = await openParty(core, "player4");
    const { user } = player4;
    const sheet = await sheetOf(player4, "Big Jory");
    const dialog = () => user.window("Roll for Big Jory");
    const firesUnasked = async (control) => {
      const posted = countMessages(player4);
      await user.click(sheet, control, SHIFT);
      expect(posted()).toBe(1);
      return cardText(player4).includes("Red Mist");
    };
    await user.click(sheet, "Roll Boats", SHIFT);
    expect(user.text(dialog())).toContain("Does it apply to Boats rolls?");
    await user.check(dialog(), "Not used: Red Mist");
    await user.click(dialog(), "Roll");
    expect(await firesUnasked("Roll Boats")).toBe(false);

    await user.click(sheet, "Roll unskilled", SHIFT);
    await user.click(dialog(), "Roll");
    expect(await firesUnasked("Roll unskilled")).toBe(true);

    await user.click(sheet, "Roll unskilled");
    await user.choose(dialog(), "Skill", "Boats");
    expect(user.find(dialog(), "Red Mist: 1").checked).toBe(false);
    await user.check(dialog(), "Red Mist: 1");
    await user.click(dialog(), "Roll");
    expect(await firesUnasked("Roll Boats")).toBe(true);
  });

  test("bonus dice, help and the scene's conditions are named on the card, and a second helper adds no die", async () => {
    const { gm, player1 } = await openParty(core, "gm", "player1");
    const { user } = player1;
    const dialog = await dialogFor(player1, "Roll Knife");
    await gm.game.fortune.openTable();
    await gm.user.click(gm.user.window("GM's table"), "Scene conditions");
    const conditions = gm.user.window("Scene conditions");
    await gm.user.type(conditions, "Name", "Thick <b>fog</b>");
    await gm.user.click(conditions, "Add");
    await user.click(dialog, "Bonus dice and help");
    const steps = [
      [() => user.check(dialog, /Thick/, false), 4],
      [() => user.check(dialog, /Thick/), 3],
      [() => user.type(dialog, "Reason for the bonus", "High ground"), 4],
      [() => user.fill(dialog, "Bonus dice", 2), 5],
      [() => user.check(dialog, "Big Jory"), 6],
      [() => user.check(dialog, "Sister Wick"), 6],
    ];
    for (const [step, pool] of steps) {
      await step();
      expect(poolIn(dialog), String(step)).toBe(pool);
    }
    await user.click(dialog, "Roll");
    expect(cardText(gm)).toContain("−1 Thick <b>fog</b> +2 High ground +1 Helped by Big Jory, Sister Wick");

    await gm.user.click(conditions, /^Remove/);
    await rollFor(player1, { bonus: 2, helpers: player1.actor("Big Jory") });
    expect(cardText(gm)).toMatch(/5 dice.*\+2 Bonus dice \+1 Helped by Big Jory/);
    await expect(rollFor(player1, { bonus: -1 })).rejects.toThrow("Bonus dice must be a whole number");
    await expect(rollFor(player1, { helpers: player1.actor(MARA) })).rejects.toThrow("their own helper");
    await expect(player1.game.fortune.setSceneCondition("Sun", 1)).rejects.toThrow("Only a GM");
  });

  test.each([
    [[6, 2], 0, /Good Fortune \+1/],
    [[6, 6, 6, 2], 3, /Good Fortune \+3 Thrown once in 216 rolls/],
    [[1, 1, 2], 2, /Bad Fortune −2 Thrown once in 36 rolls/],
  ])("a Fortune Die of %j is shown off with %i links, and opens no window", async (faces, links, text) => {
    const { player1 } = await openParty(core, "player1");
    await rollFor(player1, { dice: 1 }, faces);
    expect(player1.user.lastCard().querySelectorAll(".sf-streak li")).toHaveLength(links);
    expect([cardText(player1), player1.user.windows()]).toEqual([expect.stringMatching(text), []]);
  });

  test("house rules set the price of Fortune and how many helpers count", async () => {
    const { gm, player1 } = await openParty(core, "gm", "player1");
    const helpers = ["Big Jory", "Sister Wick", "Sir Aldous Crane"].map(player1.actor);
    await done(gm, gm.game.fortune.setHouseRules({ helpers: 2, dramaPrices: { fortune: 3 } }));
    const message = await rollFor(player1, { helpers }, [3, 3, 3, 3]);
    expect(player1.user.card(message).querySelector(".sf-price").dataset.price).toBe("3");
    await press(player1, message, "+1 Fortune for 3 Drama");
    await done(gm, gm.game.fortune.setHouseRules({ dramaPrices: { fortune: 1 } }));
    expect([cardText(gm, message), dramaOf(gm)]).toEqual([expect.stringMatching(/4 dice.*improved with 3 Drama/), 21]);
  });

  test("a Constant Feat works with no uses and no Drama", async () => {
    const { player2 } = await openParty(core, "player2");
    const name = "Sir Aldous Crane";
    await setDrama(player2, 1, name);
    for (const price of ["1 use", "1 Drama", "free"]) {
      await player2.user.click(await sheetOf(player2, name), "Roll with Stand Fast", SHIFT);
      expect(cardText(player2)).toContain(`Stand Fast +1 rank ${price}`);
    }
    expect(dramaOf(player2, name)).toBe(0);
  });

  test("wounds take no dice, but the dialog lists them", async () => {
    const { gm } = await openParty(core, "gm");
    await press(gm, await hit(gm, 3, { name: "Broken wrist" }), "Take it");
    const dialog = await dialogFor(gm, "Roll Knife");
    expect(poolIn(dialog)).toBe(4);
    expect(gm.user.text(dialog)).toContain("Major: Broken wrist");
  });

  test.each(["", "-1", "1.5", "9999"])("a difficulty of %j is turned back, and Enter does not roll", async (typed) => {
    const { player1 } = await openParty(core, "player1");
    const [dialog, posted] = [await dialogFor(player1, "Roll Knife"), countMessages(player1)];
    const field = await player1.user.type(dialog, "Difficulty", typed);
    await player1.user.press("Enter");
    expect([field.value, poolIn(dialog), posted()]).toEqual(["0", 4, 0]);
    expect(player1.user.notices().at(-1)).toMatch(/^Difficulty must be a whole number/);
  });

  test("an NPC needs only a name and a dice count", async () => {
    const { gm } = await openParty(core, "gm");
    await done(gm, gm.Actor.create({ type: "npc", name: "Guard" }));
    const sheet = await sheetOf(gm, "Guard");
    await gm.user.fill(sheet, "Dice", 5);
    await gm.user.click(sheet, "Roll", SHIFT);
    expect(cardText(gm)).toMatch(/Guard.*5 dice/);
    expect(cardText(gm)).not.toContain("Unskilled");
  });

  test("a Feat deleted while the dialog is open is not charged", async () => {
    const { gm, player1 } = await openParty(core, "gm", "player1");
    const dialog = await dialogFor(player1, "Roll with Cat's Landing");
    await done(gm, itemOf(gm, "Cat's Landing").delete());
    expect(player1.user.text(dialog)).not.toContain("Cat's Landing");
    await player1.user.click(dialog, "Roll");
    expect(cardText(player1)).not.toContain("Cat's Landing");
  });

  test("a roll's message is under 4 kB, and no larger for a character with 100 items", async () => {
    const { player1 } = await openParty(core, "player1");
    const options = { skill: "Burglary", secondSkill: "Knife", harmful: "Light-footed", feats: { "Cat's Landing": 1 } };
    const size = async () => JSON.stringify(await rollFor(player1, options, [2, 3, 4, 5, 2])).length;
    const before = await size();
    const system = { description: "<p>Long ago. </p>".repeat(50) };
    const items = Array.from({ length: 100 }, (_, index) => ({ type: "skill", name: `Craft ${index}`, system }));
    await player1.actor(MARA).createEmbeddedDocuments("Item", items);
    expect(await size()).toBe(before);
    expect(JSON.stringify(lastMessage(player1)).length).toBeLessThan(4000);
  });

  test("a dialog whose actor has been deleted posts no card", async () => {
    const { gm, player1 } = await openParty(core, "gm", "player1");
    const [dialog, posted] = [await dialogFor(player1, "Roll unskilled"), countMessages(gm)];
    await done(gm, gm.actor(MARA).delete());
    if (dialog.isConnected) await player1.user.click(dialog, "Roll");
    expect(posted()).toBe(0);
  });

  test("the hundredth roll sends no more than the first", async () => {
    const { table, player1 } = await openParty(core, "player1");
    const sent = [];
    for (let count = 0; count < 100; count++) {
      table.stats.reset();
      await rollFor(player1, { skill: "Appraisal" }, [2, 3, 4]);
      sent.push(table.stats.bytes);
    }
    expect(sent.at(-1) - sent[0]).toBeLessThan(10);
  });
});
