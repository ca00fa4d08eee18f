import { expect, test } from "vitest";
import { seedD20 } from "../../preview/sample-d20.js";
import { onBothCores, openParty } from "../party.js";

const SLIPS = [
  [(F, mara) => F.roll(mara, { rollMode: "blindroll", dialog: false }), /“rollMode”.*visibility/],
  [(F, mara) => F.roll(mara, "Burglary"), /must be an object/],
  [(F, mara) => F.roll(mara, { skill: "Knife", dice: 3, dialog: false }), /a Skill or a dice count/],
  [(F, mara) => F.roll(mara.id), /token\.actor/],
  [(F, mara) => F.applyDamage(mara, 2, "Bolt"), /name, stuff/],
  [(F) => F.useItem("Knife"), /an item of an actor, or its uuid/],
  [(F) => F.useItem(), /an item of an actor, or its uuid/],
  [(F, mara) => F.roll(mara, { target: "superhuman-18" }), /“superhuman-18” is neither/],
  [(F) => F.requestRoll({ outcomes: { good: "x" } }), /list of outcomes/],
  [(F) => F.startSession(2), /hours, actors/],
  [(F, mara) => F.startSession({ hours: 4, actor: mara }), /“actor”/],
  [(F) => F.downtime({ points: 3 }), /developmentPoints/],
  [(F, _mara, brann) => F.rest(brann, 3), /days, bed/],
  [(F, _mara, brann) => F.afflict(brann, { ability: "str", amount: 1, type: "drain" }), /“type”.*kind/],
  [(F, _mara, brann) => F.rollSave(brann, "will", 15), /bonus, dc/],
];

onBothCores("a macro's slips", (core) => {
  test("are refused by name, and change nothing", async () => {
    const { table, gm } = await openParty(core, "gm");
    await seedD20(gm);
    table.stats.reset();
    for (const [slip, message] of SLIPS) {
      await expect(slip(gm.game.fortune, gm.actor("Mara Quill"), gm.actor("Brann"))).rejects.toThrow(message);
    }
    expect(table.stats.writes).toBe(0);
  });

  test("a signed number over Drama or hit points is a change, and /fortune takes no sum or option for a title", async () => {
    const { gm } = await openParty(core, "gm");
    await seedD20(gm);
    await gm.user.fill(await gm.user.openSheet(gm.actor("Mara Quill")), "Drama", "+2");
    await gm.user.fill(await gm.user.openSheet(gm.actor("Brann")), "Hit points", "-5");
    expect([gm.actor("Mara Quill").system.drama.value, gm.actor("Brann").system.hp.value]).toEqual([26, 31]);

    await gm.user.say("/fortune 5 difficulty=2");
    await gm.user.say("/fortune 5 - 1");
    expect(gm.game.messages.contents.at(-1).system.thrown).toMatchObject({ pool: 3, title: "" });
    expect(gm.user.notices().at(-1)).toContain("5 - 1");
  });

  test("null stands for no options, and a new character with no player yet starts play with the rest", async () => {
    const { gm } = await openParty(core, "gm");
    const ada = await gm.Actor.create({ type: "character", name: "Ada" });
    await gm.game.fortune.startSession(null);
    expect(ada.system.drama.value).toBe(24);
  });
});

onBothCores("a macro that follows the manual", (core) => {
  test("may name an item by its uuid, a rank past Perfect, and any damage past Complete", async () => {
    const { gm } = await openParty(core, "gm");
    const [F, mara] = [gm.game.fortune, gm.actor("Mara Quill")];
    const { uuid } = mara.items.getName("Knife");
    expect((await F.useItem(uuid, { dialog: false })).system.thrown.title).toBe("Knife");
    const request = await F.requestRoll({ skill: uuid, target: "Superhuman-20" });
    expect(request.system).toMatchObject({ skill: "Knife", target: 12 });
    expect((await F.answerRequest(request, mara, { dice: 7, dialog: false })).system.thrown.pool).toBe(7);
    expect((await F.applyDamage(mara, 120)).system.level).toBe(5);
  });

  test("has its options heeded when plain dice oppose, and is told what such a card cannot do", async () => {
    const { gm } = await openParty(core, "gm");
    const F = gm.game.fortune;
    const reply = await F.oppose(await F.rollDice(3), { dice: 4 }, { visibility: "self", difficulty: 1 });
    expect([reply.system.thrown.pool, ...reply.whisper]).toEqual([3, gm.game.user.id]);
    for (const call of [F.undo, F.improveFortune]) await expect(call(reply)).rejects.toThrow("right kind of card");
  });

  test("starts a duel between two of the party", async () => {
    const { gm } = await openParty(core, "gm");
    const duellists = ["Mara Quill", "Sir Aldous Crane"].map(gm.actor);
    await gm.game.fortune.startFight(duellists);
    for (const duellist of duellists) await gm.game.fortune.declare(duellist);
    expect((await gm.game.fortune.resolveRound()).system.fought).toHaveLength(1);
  });
});
