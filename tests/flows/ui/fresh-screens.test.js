// A screen follows whatever it shows, also when that changes by way of something else.
import { expect, test } from "vitest";
import { HARROW, openFight, readyAll, resolve, thug } from "../combat/fight.js";
import { cardText, done, hit, MARA, offers, press, rollFor } from "../moves.js";
import { onBothCores, openParty } from "../party.js";

const THUG = "Dockside Thug";

async function place(gm, name = THUG) {
  await gm.user.drag(gm.actor(name), "#board");
  return gm.game.scenes.contents[0].tokens.getName(name);
}

async function rollDialog(client, actor) {
  void client.game.fortune.roll(actor);
  await client.settle();
  return client.user.window(/^Roll for/);
}

onBothCores("screens", (core) => {
  test("a token's card follows its Drama, and its dialog its base actor's Skills", async () => {
    const { gm } = await openParty(core, "gm");
    const [{ actor }, base] = [await place(gm, HARROW), gm.actor(HARROW)];
    await done(gm, gm.game.fortune.awardDrama(base, 1));
    const card = await done(gm, gm.game.fortune.applyDamage(actor, 2));
    const choices = () => gm.user.card(card).querySelectorAll("[data-action=answerHit]:not([disabled])").length;
    expect(choices()).toBe(2);
    await done(gm, gm.game.fortune.awardDrama(actor, 1));
    expect(choices()).toBe(3);

    const dialog = await rollDialog(gm, actor);
    await done(gm, base.items.getName("Sabre").update({ "system.level": 5 }));
    expect(gm.user.text(dialog)).toContain("Sabre 5");
  });

  test("a token's card and the GM's table follow it as it is linked and unlinked", async () => {
    const { gm } = await openParty(core, "gm");
    const token = await place(gm);
    await gm.game.fortune.awardDrama(token.actor, 1);
    const card = await done(gm, gm.game.fortune.applyDamage(token.actor, 2));
    const { element } = await done(gm, gm.game.fortune.openTable());
    for (const actorLink of [true, false]) {
      await done(gm, token.update({ actorLink }));
      expect([offers(gm, card, /^Take it/), gm.user.has(element, /^Take it/)]).toEqual([!actorLink, !actorLink]);
    }
  });

  test("the roll dialog follows an Active Effect, and the names of those to roll against", async () => {
    const { gm, player1 } = await openParty(core, "gm", "player1");
    const dialog = await rollDialog(player1, player1.actor(MARA));
    const changes = [{ key: "system.bonusDice", mode: 2, value: "5" }];
    await done(gm, gm.actor(MARA).createEmbeddedDocuments("ActiveEffect", [{ name: "Blessed", changes }]));
    expect(player1.user.text(dialog)).toContain("7 dice");
    await done(gm, gm.actor("Big Jory").update({ name: "Little Jory" }));
    expect(dialog.textContent).toContain("Against Little Jory");
  });

  test("a roll offers Oppose once the player has someone to oppose it with", async () => {
    const { gm, player1 } = await openParty(core, "gm", "player1");
    const card = await rollFor(player1);
    expect(offers(player1, card, /^Oppose/)).toBe(false);
    await done(gm, gm.actor("Big Jory").update({ ownership: { [player1.game.user.id]: 3 } }));
    expect(offers(player1, card, /^Oppose/)).toBe(true);
  });

  test("a hit's card follows its wound when the token's bar eases it", async () => {
    const { gm } = await openParty(core, "gm");
    const card = await hit(gm, 3);
    await press(gm, card, "Take it");
    await done(gm, gm.actor(MARA).modifyTokenAttribute("damage", 2));
    expect(cardText(gm, card)).toContain("Minor");
  });

  test("the board follows a token that is linked, and a round's card an NPC's Drama", async () => {
    const party = await openFight(core);
    const { gm } = party;
    await hit(gm, 2, {}, HARROW);
    expect(gm.board()).not.toContain("Minor");
    await done(gm, gm.combatant(HARROW).token.update({ actorLink: true }));
    expect(gm.board()).toContain("Minor");
    await readyAll(party);
    await resolve(gm, 4, 4, 4, 4);
    const offered = () => !!gm.exchange(thug(3)).querySelector("[data-action=improve]");
    expect(offered()).toBe(false);
    await done(gm, gm.game.fortune.awardDrama(gm.combatant(thug(3)).actor, 1));
    expect(offered()).toBe(true);
  });
});
