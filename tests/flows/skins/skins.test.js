import { expect, test } from "vitest";
import { onBothCores, openParty, seat } from "../party.js";

const skinsOn = ({ document }) => [...document.body.classList].filter((name) => name.startsWith("sf-skin-"));
const set = ({ game }, key, value) => game.settings.set("small-fortune", key, value);

onBothCores("skins", (core) => {
  test("the GM's choice reaches everyone, and a player's high contrast only that player", async () => {
    const { table, gm, player1 } = await openParty(core, "gm", "player1");
    expect([gm, player1].map(skinsOn)).toEqual([["sf-skin-paper"], ["sf-skin-paper"]]);

    await set(player1, "highContrast", true);
    await set(gm, "skin", "noir");
    await table.settle();
    const latecomer = await seat(table, "player2");
    expect([gm, player1, latecomer].map(skinsOn)).toEqual([["sf-skin-noir"], ["sf-skin-contrast"], ["sf-skin-noir"]]);

    await set(player1, "highContrast", false);
    expect(skinsOn(player1)).toEqual(["sf-skin-noir"]);

    await set(gm, "skin", "no such skin");
    await table.settle();
    expect(skinsOn(player1)).toEqual(["sf-skin-paper"]);
  });
});
