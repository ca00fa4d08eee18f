// The ledger is the only record: it outlives cards, compaction and the base actor of a token.
import { expect, test } from "vitest";
import { cardText, done, dramaOf, hit, itemOf, MARA, offers, press, rollFor, sheetOf, woundsOf } from "../moves.js";
import { onBothCores, openParty } from "../party.js";

const clearChat = (gm) => done(gm, gm.ChatMessage.deleteDocuments(gm.game.messages.map(({ id }) => id)));

async function playSessions(gm, count) {
  for (let session = 0; session < count; session++) {
    await done(gm, gm.game.fortune.startSession({ hours: 1, actors: [gm.actor(MARA)] }));
    for (let entry = 0; entry < 11; entry++) await gm.actor(MARA).modifyTokenAttribute("drama", 1, true);
  }
  await gm.settle();
}

async function placeToken(gm, name) {
  const scene = await gm.Scene.create({ name: "Quay" });
  const data = { ...(await gm.actor(name).getTokenDocument()).toObject(), actorLink: false };
  const [token] = await done(gm, scene.createEmbeddedDocuments("Token", [data]));
  return token;
}

onBothCores("the record", (core) => {
  test("keeps a hit and a request waiting through a cleared chat and compaction, with their cards' outcomes", async () => {
    const { gm, player1 } = await openParty(core, "gm", "player1");
    await hit(gm, 4, { name: "Crossbow bolt" });
    await done(player1, player1.game.fortune.useItem(itemOf(player1, "Learn who sold her out")));
    await clearChat(gm);
    const answered = await hit(gm, 2);
    await press(player1, answered, "1 Drama");
    await playSessions(gm, 3);
    expect(Object.keys(gm.actor(MARA).system.ledger)).not.toContain(answered.id);
    expect([cardText(gm, answered), offers(gm, answered, "Undo")]).toEqual([
      expect.stringContaining("Trivial wound"),
      false,
    ]);

    const before = dramaOf(gm);
    await player1.user.click(await sheetOf(player1), /^1 Drama Major/);
    await gm.user.click(await sheetOf(gm), /^Grant/);
    expect([dramaOf(gm), woundsOf(gm)]).toEqual([before, [1, 3]]);
    expect(gm.actor(MARA).system.wounds[1].name).toBe("Crossbow bolt");
  });

  test("does not depend on the order of its keys, or on any clock", async () => {
    const { gm } = await openParty(core, "gm");
    await playSessions(gm, 1);
    await gm.game.fortune.answerHit(await hit(gm, 3), 1);
    await done(gm, gm.game.fortune.downtime());
    const { system, ...source } = gm.actor(MARA).toObject();
    const shuffled = Object.entries(system.ledger)
      .toReversed()
      .map(([key, entry], index) => [key, { ...entry, time: index }]);
    const copy = await gm.Actor.create({ ...source, system: { ...system, ledger: Object.fromEntries(shuffled) } });
    expect([copy.system.drama, copy.system.wounds]).toEqual([
      gm.actor(MARA).system.drama,
      gm.actor(MARA).system.wounds,
    ]);
  });

  test("of a player's private roll is in no Observer's History, while its owner and the GM read it", async () => {
    const { gm, player1, player2 } = await openParty(core, "gm", "player1", "player2");
    await done(gm, gm.actor(MARA).update({ ownership: { default: 2 } }));
    const roll = await rollFor(player1, { skill: "Knife", feats: { "Cat's Landing": 1 }, visibility: "gm" });
    await done(player1, player1.game.fortune.improveFortune(roll));
    const histories = [];
    for (const client of [player2, player1, gm]) {
      const sheet = await sheetOf(client);
      await client.user.click(sheet, "History");
      histories.push(client.user.text(sheet.querySelector(".sf-history")));
    }
    expect(histories.map((text) => /Knife|Cat's Landing|Fortune|−1/.test(text))).toEqual([false, true, true]);
  });

  test("of an unlinked token follows its base actor until the token's own first entry, and goes with a copy", async () => {
    const { gm } = await openParty(core, "gm");
    const { actor } = await placeToken(gm, MARA);
    await done(gm, gm.game.fortune.awardDrama(gm.actor(MARA), 2));
    expect(actor.system.drama.value).toBe(26);
    await done(gm, gm.game.fortune.awardDrama(actor, 1));
    await done(gm, gm.game.fortune.awardDrama(gm.actor(MARA), 5));
    expect([actor.system.drama.value, dramaOf(gm)]).toEqual([27, 31]);
    const copy = await done(gm, gm.Actor.create({ ...actor.toObject(), _id: null }));
    expect([copy.system.drama.value, copy.toObject().system.tokenLedger]).toEqual([27, {}]);
  });

  test("names an NPC to players by its token, which follows a rename unless it is a disguise", async () => {
    const { gm, player1 } = await openParty(core, "gm", "player1");
    const orlo = await gm.Actor.create({
      type: "npc",
      name: "Prince Orlo",
      prototypeToken: { name: "Hooded stranger" },
    });
    await orlo.update({ name: "King Orlo" });
    await gm.actor("Captain Harrow").update({ name: "Major Harrow" });
    const rolls = [await rollFor(gm, {}, [], "King Orlo"), await rollFor(gm, {}, [], "Major Harrow")];
    const [disguised, renamed] = rolls.map((roll) => player1.user.card(roll).outerHTML + roll.content);
    expect([
      disguised.includes("Hooded stranger"),
      disguised.includes("Orlo"),
      renamed.includes("Major Harrow"),
    ]).toEqual([true, false, true]);
  });
});
