import { describe, expect, test } from "vitest";
import { fixtureTable } from "./fixture/play.js";
import { CORES } from "./table.js";

describe.each(CORES)("documents on v%i", (core) => {
  test("keyed writes that cross both count, and arrays are replaced whole", async () => {
    const { table, hero, mine } = await fixtureTable(core, { delay: 500 });
    await Promise.all([
      hero.update({ "system.ledger.a.amount": 2, "system.tags": ["gm"] }),
      mine.update({ system: { ledger: { b: { amount: 3 } }, tags: ["player"] } }),
    ]);
    await table.settle();
    expect([hero.system.balance, mine.system.balance]).toEqual([5, 5]);
    expect(hero.system.tags).toHaveLength(1);
    expect(mine.toObject()).toEqual(hero.toObject());
  });

  test("an update is cleaned, and sent only where it differs", async () => {
    const { table, hero } = await fixtureTable(core);
    table.stats.reset();
    expect(await hero.update({ "system.luck.value": "3.2", "system.unknown": 1 })).toBeUndefined();
    await hero.update({ name: "Ada", "system.luck.value": -4 });
    expect(table.stats.log.map(({ data }) => data)).toEqual([[{ _id: hero.id, system: { luck: { value: 0 } } }]]);
  });

  test("a key is deleted in the profile's own way", async () => {
    const { table, gm, hero, mine } = await fixtureTable(core);
    await hero.update({ "system.ledger": { a: { amount: 1 }, b: { amount: 2 } } });
    await hero.update(
      core < 14 ? { "system.ledger.-=a": null } : { "system.ledger.a": new gm.foundry.data.operators.ForcedDeletion() },
    );
    await table.settle();
    expect(Object.keys(mine.system.ledger)).toEqual(["b"]);
    await hero.update(
      core < 14
        ? { "system.==ledger": { c: { amount: 4 } } }
        : { "system.ledger": gm.window._replace({ c: { amount: 4 } }) },
    );
    await gm.reload();
    expect(gm.game.actors.get(hero.id).system.ledger).toEqual({ c: { amount: 4, undone: false } });
  });

  test("items change by themselves or with their actor, and keep their identity", async () => {
    const { table, player, hero, mine } = await fixtureTable(core);
    const [rope, lamp] = await mine.createEmbeddedDocuments(
      "Item",
      ["Rope", "Lamp"].map((name) => ({ name, type: "gear" })),
    );
    await mine.update({ "system.mood": "cross", items: [{ _id: rope.id, "system.level": 4 }] });
    await lamp.update({ name: "Lantern" });
    await table.settle();
    expect(hero.items.map(({ name, system }) => [name, system.level])).toEqual([
      ["Rope", 4],
      ["Lantern", 1],
    ]);
    await lamp.delete();
    expect(mine.items.size).toBe(1);
    expect(player.fromUuidSync(rope.uuid)).toBe(rope);
  });

  test("unlinked tokens keep their own changes and follow the base actor in the rest", async () => {
    const { gm, hero } = await fixtureTable(core);
    const [rope] = await hero.createEmbeddedDocuments("Item", [{ name: "Rope", type: "gear" }]);
    const scene = await gm.Scene.create({ name: "Alley" });
    const [one, two] = await scene.createEmbeddedDocuments("Token", [
      await hero.getTokenDocument(),
      await hero.getTokenDocument(),
    ]);
    await one.actor.update({ "system.luck.value": 7 });
    await one.actor.items.get(rope.id).update({ "system.level": 5 });
    await two.actor.items.get(rope.id).delete();
    await hero.update({ "system.luck.max": 8 });
    const read = ({ system, items }) => [system.luck.value, system.luck.max, items.map((item) => item.system.level)];
    const expected = [
      [7, 8, [5]],
      [3, 8, []],
      [3, 8, [1]],
    ];
    const actors = [one.actor, two.actor, hero];
    expect(actors.map(read)).toEqual(expected);
    expect(one.actor.uuid).toBe(`Scene.${scene.id}.Token.${one.id}.Actor.${hero.id}`);
    expect(one.getBarAttribute("bar1")).toMatchObject({ value: 7, max: 8, editable: true });
    await gm.reload();
    expect(actors.map(({ uuid }) => read(gm.fromUuidSync(uuid)))).toEqual(expected);
  });

  test("effects change prepared data and never the source", async () => {
    const { table, hero } = await fixtureTable(core);
    await hero.createEmbeddedDocuments("ActiveEffect", [
      { name: "Charm", changes: [{ key: "system.luck.value", mode: 2, value: "2" }] },
    ]);
    await hero.toggleStatusEffect("dead");
    expect([hero.system.luck.value, hero._source.system.luck.value, [...hero.statuses]]).toEqual([5, 3, ["dead"]]);
    const other = await table.join("player2", { core: 27 - core });
    expect(other.game.actors.get(hero.id).system.luck.value).toBe(5);
  });

  test("a combat orders its turns, limits players, and loses a deleted token's combatant", async () => {
    const { table, gm, player, hero } = await fixtureTable(core);
    const scene = await gm.Scene.create({ name: "Alley" });
    const [token] = await scene.createEmbeddedDocuments("Token", [await hero.getTokenDocument({ name: "Double" })]);
    const combat = await gm.Combat.create({ active: true });
    await combat.createEmbeddedDocuments("Combatant", [
      { actorId: hero.id },
      { actorId: hero.id, sceneId: scene.id, tokenId: token.id },
    ]);
    gm.dice({ faces: 20 }, 4, 17);
    await (await combat.rollAll()).startCombat();
    await table.settle();
    const seen = player.game.combats.active;
    expect(seen.turns.map(({ name, initiative }) => [name, initiative])).toEqual([
      ["Double", 17],
      ["Ada", 4],
    ]);
    await expect(seen.turns[1].update({ hidden: true })).rejects.toThrow(/lacks permission/);
    await expect(seen.setFlag("world", "x", 1)).rejects.toThrow(/lacks permission/);
    await token.delete();
    await table.settle();
    expect(seen.turns.map(({ name }) => name)).toEqual(["Ada"]);
  });

  test("a world pack is saved, opens on the other profile, and refuses writes when locked", async () => {
    const { table, gm } = await fixtureTable(core);
    const pack = await gm.foundry.documents.collections.CompendiumCollection.createCompendium({
      type: "Item",
      label: "Kit",
    });
    const rope = await gm.Item.create({ name: "Rope", type: "gear" }, { pack: pack.collection });
    await pack.configure({ locked: true });
    const other = await fixtureTable(27 - core, { world: table.save() });
    expect(other.gm.fromUuidSync(rope.uuid).system).toBeUndefined();
    const stored = await other.gm.fromUuid(rope.uuid);
    expect(stored.system.level).toBe(1);
    await expect(stored.update({ name: "Cord" })).rejects.toThrow(/locked/);
  });
});
