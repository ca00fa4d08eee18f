// What a fight must forget, and what it must not.
import { expect, test } from "vitest";
import { ALDOUS, all, HARROW, MARA, openFight, ready, resolvePair, thug } from "./fight.js";
import { done } from "../moves.js";
import { onBothCores } from "../party.js";

/** The burns of the latest card's first exchange, the player's first. */
const burnsOn = (gm) =>
  gm
    .cards()
    .at(-1)
    .system.fought[0].sides.map(({ burn }) => burn);

async function fightOn(gm, foe, faces) {
  await resolvePair(gm, foe, faces);
  await gm.user.click("#combat", "Skip to the next round");
  return burnsOn(gm);
}

/** Aldous has just burnt Defense for Attack in a tied exchange with Harrow, whose standing burn that is. */
async function afterBurning(core) {
  const party = await openFight(core, "player2");
  const { gm, player2 } = party;
  const dialog = await player2.choose(HARROW);
  await player2.user.check(dialog, /^Defense for Attack/);
  player2.dice(...all(4, 6));
  await player2.user.click(dialog, "Ready");
  expect(await fightOn(gm, HARROW, all(4, 5))).toEqual(["defense-attack", "defense-attack"]);
  return party;
}

onBothCores("in a fight", (core) => {
  test("a burn is made again only by the button that names it, which is one click", async () => {
    const { gm, player2 } = await afterBurning(core);
    const again = "Ready with Defense for Attack";
    expect(gm.user.has("#combat", again)).toBe(false);
    const dialog = await player2.choose(HARROW);
    expect(player2.user.find(dialog, "No burn").checked).toBe(true);
    await player2.user.click(dialog, /^Close/);

    player2.dice(...all(4, 6));
    await player2.user.click(player2.row(ALDOUS), again);
    expect((await fightOn(gm, HARROW, all(4, 5)))[0]).toBe("defense-attack");

    // Harrow wins by 1 with Advantage and his own burn: Minor, where a lingering burn would make it Major.
    await ready(player2, ALDOUS, all(4, 6));
    expect((await fightOn(gm, HARROW, all(5, 5)))[0]).toBe("");
    expect(gm.cards().at(-1).system.hits).toMatchObject([{ level: 2 }]);
    expect(player2.user.has("#combat", again)).toBe(false);
  });

  test("a burn that is asked for again is ticked when Ready has to open its window", async () => {
    const { gm, player2 } = await afterBurning(core);
    await done(gm, gm.actor(ALDOUS).items.getName("Riposte").update({ "system.involuntary": true }));
    await player2.user.click(player2.row(ALDOUS), "Ready with Defense for Attack");
    expect(player2.user.find(player2.user.window(/^Next exchange:/), /^Defense for Attack/).checked).toBe(true);
  });

  test("no burn is made for a player who is away, or whose opponent has gone into hiding", async () => {
    const away = await afterBurning(core);
    away.player2.leave();
    await away.table.settle();
    await ready(away.gm, ALDOUS, all(4, 6));
    expect((await fightOn(away.gm, HARROW, all(4, 5)))[0]).toBe("");

    const { gm } = await afterBurning(core);
    await gm.user.click(await gm.unfold(HARROW), `Hide ${HARROW}`);
    expect((await fightOn(gm, HARROW, all(4, 11)))[0]).toBe("");
  });

  test("an NPC's burn for one exchange gives way to its standing burn, and a macro can ask for a burn again", async () => {
    const { gm, player2 } = await afterBurning(core);
    const dialog = await gm.choose(HARROW);
    await gm.user.check(dialog, /^Attack for Defense/);
    await gm.user.click(dialog, "Set");
    const burns = [];
    for (let round = 0; round < 2; round++) {
      player2.dice(...all(4, 6));
      await done(player2, player2.game.fortune.declare(player2.actor(ALDOUS)));
      burns.push(await fightOn(gm, HARROW, all(4, 5)));
    }
    expect(burns).toEqual([
      ["defense-attack", "attack-defense"],
      ["defense-attack", "defense-attack"],
    ]);
  });

  test("Advantage over two goes with the token of one and the actor of the other, and so do the burns", async () => {
    const { gm, player1 } = await openFight(core, "player1");
    const { fortune } = gm.game;
    await done(gm, fortune.engage(gm.combatant(MARA), gm.combatant(thug(2)), false));
    await done(gm, fortune.engage(gm.combatant(ALDOUS), gm.combatant(HARROW), false));
    await done(gm, fortune.engage(gm.combatant(MARA), gm.combatant(HARROW)));
    await done(gm, fortune.setAdvantage(gm.combatant(MARA), gm.combatant(HARROW), 1));
    const burn = { give: "advantage", get: "attack" };
    await done(player1, player1.game.fortune.declare(player1.actor(MARA), { skill: "Knife", burn }));
    const held = () => [gm, player1].map((client) => client.board().split(`${MARA} has Advantage`).length - 1);
    expect(held()).toEqual([2, 2]);
    await done(gm, gm.combatant(thug(1)).token.delete());
    expect(held()).toEqual([1, 1]);
    await done(gm, gm.actor(HARROW).delete());
    expect(held()).toEqual([0, 0]);

    await gm.user.drag(gm.row(MARA), gm.row(thug(2)));
    await ready(player1, MARA, all(4, 4));
    expect(await fightOn(gm, thug(2), all(4, 3))).toEqual(["", ""]);
    expect([player1.advantage(thug(2)), gm.user.notices(), player1.user.notices()]).toEqual([
      "Advantage is even",
      [],
      [],
    ]);

    await done(gm, gm.game.combat.delete());
    await gm.user.click("#combat", "Create Encounter");
    expect(gm.user.find("#combat", "Begin Combat").disabled).toBe(true);
    expect(player1.board()).toContain("Nobody has joined");
  });
});
