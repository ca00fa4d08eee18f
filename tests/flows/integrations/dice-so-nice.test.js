import { expect, test } from "vitest";
import { diceSoNice } from "../../stand-in/dice-so-nice.js";
import { onBothCores, openParty, seat } from "../party.js";

async function openWithDice(core, settings, ...names) {
  const party = await openParty(core);
  for (const name of names) {
    const module = diceSoNice(settings);
    party[name] = Object.assign(await seat(party.table, name, { before: module.install }), { module });
  }
  return party;
}

async function land(client) {
  client.module.land();
  await client.settle();
}

const gold = (face) => ({ face, colorset: "small-fortune" });
const shown = ({ user }) => [...user.lastCard().querySelectorAll(".sf-rank")].filter((at) => !at.closest(".dsn-hide"));

onBothCores("Dice So Nice", (core) => {
  test("throws a gold Fortune Die and then its chain, and the result shows when they stop", async () => {
    const { gm, player1 } = await openWithDice(core, {}, "gm", "player1");
    player1.dice(6, 2, 4, 6, 3);
    await player1.user.say("/fortune 3");
    for (const client of [gm, player1]) {
      expect(client.module.colorsets).toMatchObject([{ name: "small-fortune", description: "Fortune Die" }]);
      expect(client.module.throws).toEqual([[gold(6), { face: 2 }, { face: 4 }], [gold(6)], [gold(3)]]);
      expect(shown(client)).toHaveLength(0);
      await land(client);
      expect(shown(client)).toHaveLength(1);
    }
  });

  test.each([{}, { ghosts: true }, { hideSecret: false }])("throws nothing of a hidden roll: %o", async (settings) => {
    const { gm, player1, player2 } = await openWithDice(core, settings, "gm", "player1", "player2");
    const throws = () => [gm, player1, player2].map(({ module }) => module.throws.splice(0).length);
    for (const [mode, expected] of Object.entries({ Blind: [3, 0, 0], Private: [3, 3, 0] })) {
      await player1.user.choose("#chat", "Roll visibility", mode);
      player1.dice(6, 2, 6, 3);
      await player1.user.say("/fortune 2");
      expect(throws()).toEqual(expected);
      expect(player2.user.lastCard().matches(".dsn-hide")).toBe(false);
    }
  });

  test("a request shows an answer only when its dice stop, on each screen by itself", async () => {
    const { table, gm, player1 } = await openWithDice(core, {}, "gm", "player1");
    const request = await gm.game.fortune.requestRoll({ actors: gm.actor("Mara Quill"), skill: "Knife", target: 1 });
    await table.settle();
    player1.dice(5, 5, 5, 5);
    await player1.user.click(player1.user.card(request).querySelector("[data-action=answer]"), undefined, {
      shiftKey: true,
    });
    const told = () => [gm, player1].map(({ user }) => user.text(user.card(request)).includes("Excellent"));
    expect(told()).toEqual([false, false]);
    await gm.ui.chat.renderPopout();
    await table.settle();
    const popped = () => gm.user.text(`#chat-popout [data-message-id="${request.id}"]`);
    expect(popped()).toContain("The dice are rolling");
    await land(gm);
    expect(told()).toEqual([true, false]);
    expect(popped()).toContain("Excellent");
    await land(player1);
    expect(told()).toEqual([true, true]);
  });

  test("a challenge's card does not change until the answering dice stop", async () => {
    const { table, player1, player2 } = await openWithDice(core, {}, "player1", "player2");
    const against = player1.actor("Sir Aldous Crane");
    const challenge = await player1.game.fortune.roll(player1.actor("Mara Quill"), { dialog: false, against });
    await table.settle();
    await land(player1);
    const text = () => player1.user.text(player1.user.card(challenge).querySelector(".sf-card"));
    const before = text();
    await land(player2);
    await player2.user.click(player2.user.card(challenge).querySelector("[data-action=oppose]"), undefined, {
      shiftKey: true,
    });
    expect(player1.game.messages.size).toBe(2);
    expect(text()).toBe(before);
    await land(player1);
    expect(text()).not.toBe(before);
  });

  test("switched off or absent, results show at once", async () => {
    const { table, gm } = await openWithDice(core, { enabled: false }, "gm");
    const player1 = await seat(table, "player1");
    const request = await gm.game.fortune.requestRoll({ actors: gm.actor("Mara Quill") });
    await table.settle();
    player1.dice(4, 4);
    await player1.user.click(player1.user.card(request).querySelector("[data-action=answer]"), undefined, {
      shiftKey: true,
    });
    for (const client of [gm, player1]) {
      expect(shown(client)).toHaveLength(1);
      expect(client.user.text(client.user.card(request))).toContain("Fair");
    }
  });
});
