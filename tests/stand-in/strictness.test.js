import { describe, expect, test } from "vitest";
import { fixtureTable } from "./fixture/play.js";
import { CORES } from "./table.js";

describe.each(CORES)("strictness on v%i", (core) => {
  test("a fault fails the table even when it was caught", async () => {
    const { table, gm, takeFaults } = await fixtureTable(core);
    expect(() => gm.foundry.utils.noSuchThing).toThrow(/not part of the stand-in/);
    expect(gm.game.dice3d).toBeUndefined();
    await expect(table.close()).rejects.toThrow(/noSuchThing/);
    expect(takeFaults()).toHaveLength(1);
  });

  test("missing text, errors in hooks, console errors and invalid data are faults", async () => {
    const { gm, hero, takeFaults } = await fixtureTable(core);
    gm.game.i18n.localize("SF.Missing");
    gm.Hooks.once("boom", () => JSON.parse("{"));
    gm.Hooks.callAll("boom");
    gm.window.console.error("Oh no");
    await hero.update({ "system.mood": "giddy" });
    expect(takeFaults()).toEqual(
      [/SF.Missing/, /JSON/, /Oh no/, /giddy is not a valid choice/].map((text) => expect.stringMatching(text)),
    );
  });

  test("the other profile's members are absent or refused", async () => {
    const { gm, hero, takeFaults } = await fixtureTable(core);
    expect(() => gm.game.settings.get("core", core < 14 ? "messageMode" : "rollMode")).toThrow(/not a registered/);
    expect(Boolean(gm.foundry.data.operators)).toBe(core >= 14);
    const oldForm = await hero.update({ "system.ledger.-=a": null }).then(
      () => "accepted",
      () => "refused",
    );
    expect(oldForm).toBe(core < 14 ? "accepted" : "refused");
    expect(takeFaults()).toHaveLength(core < 14 ? 1 : 2);
  });

  test("the server refuses what a player may not do, a taken id and a planned failure", async () => {
    const { table, gm, player, hero, mine } = await fixtureTable(core);
    const [villain, message] = [
      await gm.Actor.create({ name: "Vex", type: "hero" }),
      await gm.ChatMessage.create({ content: "Hi" }),
    ];
    await table.settle();
    await expect(player.game.actors.get(villain.id).update({ name: "X" })).rejects.toThrow(/lacks permission/);
    await expect(player.game.messages.get(message.id).delete()).rejects.toThrow(/lacks permission/);
    await expect(player.Actor.create({ name: "X", type: "hero" })).rejects.toThrow(/lacks permission/);
    const [effect] = await hero.createEmbeddedDocuments("ActiveEffect", [{ name: "Lucky" }]);
    await expect(hero.createEmbeddedDocuments("ActiveEffect", [effect.toObject()], { keepId: true })).rejects.toThrow(
      /already exists/,
    );
    table.failNext(({ type }) => type === "Actor");
    await expect(mine.update({ name: "Bea" })).rejects.toThrow(/could not update/);
    expect((await mine.update({ name: "Cy" })).name).toBe("Cy");
  });

  test("a write made while rendering is a fault, even after an await", async () => {
    const { gm, hero, takeFaults } = await fixtureTable(core);
    class Meddler extends gm.foundry.applications.api.ApplicationV2 {
      async _renderHTML() {
        await Promise.resolve();
        await hero.update({ name: "Changed" }).catch(() => {});
      }
      _replaceHTML() {}
    }
    await new Meddler().render({ force: true });
    expect([hero.name, ...takeFaults()]).toEqual(["Ada", expect.stringMatching(/Rendering code/)]);
  });

  test("the pseudo-locale is longer and keeps placeholders", async () => {
    const { table } = await fixtureTable(core);
    const { game } = await table.join("player2", { language: "xx" });
    expect(game.i18n.format("SF.Greeting", { name: "Ada" })).toBe("Héllöëë théréëë, Ada");
  });

  test("a GM stays active while one of two tabs is open", async () => {
    const { table, gm, player } = await fixtureTable(core);
    const second = await table.join("gm");
    gm.leave();
    await table.settle();
    expect(player.game.users.activeGM.name).toBe("Gamemaster");
    second.leave();
    await table.settle();
    expect(player.game.users.activeGM).toBeNull();
  });
});
