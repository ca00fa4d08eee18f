import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { compilePack } from "@foundryvtt/foundryvtt-cli";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { fixtureTable } from "./fixture/play.js";
import { CORES } from "./table.js";

const [HERO, ROPE, NIGHT] = ["hero", "rope", "night"].map((word) => word.padEnd(16, "0"));
const rope = { _id: ROPE, name: "Rope", type: "gear", system: { level: 2 } };
const hero = { _id: HERO, name: "Bea", type: "hero", items: [rope] };
const PACKS = {
  Actor: { ...hero, _key: `!actors!${HERO}`, items: [{ ...rope, _key: `!actors.items!${HERO}.${ROPE}` }] },
  Adventure: { _id: NIGHT, _key: `!adventures!${NIGHT}`, name: "Night", actors: [hero] },
};

let systemDir;

beforeAll(async () => {
  systemDir = mkdtempSync(join(tmpdir(), "fixture-"));
  cpSync(new URL("fixture", import.meta.url), systemDir, { recursive: true });
  const manifest = { ...JSON.parse(readFileSync(join(systemDir, "system.json"), "utf8")), packs: [] };
  for (const [type, document] of Object.entries(PACKS)) {
    const name = type.toLowerCase();
    mkdirSync(join(systemDir, name));
    writeFileSync(join(systemDir, name, "one.json"), JSON.stringify(document));
    await compilePack(join(systemDir, name), join(systemDir, "packs", name));
    manifest.packs.push({ name, label: type, type, path: `packs/${name}` });
  }
  writeFileSync(join(systemDir, "system.json"), JSON.stringify(manifest));
});

afterAll(() => rmSync(systemDir, { recursive: true }));

describe.each(CORES)("content on v%i", (core) => {
  test("a compiled pack gives its embedded documents, and is locked", async () => {
    const { gm, player } = await fixtureTable(core, { systemDir });
    const uuid = `Compendium.fixture.actor.Actor.${HERO}.Item.${ROPE}`;
    const item = await player.fromUuid(uuid);
    expect([item.uuid, item.system.level, item.isOwner]).toEqual([uuid, 2, false]);
    await expect((await gm.fromUuid(uuid)).delete()).rejects.toThrow(/locked/);
  });

  test("an adventure keeps ids and overwrites on a second import", async () => {
    const { gm } = await fixtureTable(core, { systemDir });
    const [adventure] = await gm.game.packs.get("fixture.adventure").getDocuments();
    await adventure.import();
    const actor = gm.game.actors.get(HERO);
    await actor.update({ name: "Changed", items: [{ _id: ROPE, "system.level": 9 }] });
    await adventure.import({ dialog: false });
    expect([actor.name, actor.items.get(ROPE).system.level]).toEqual(["Bea", 2]);
  });

  test("a table draws and a player's macro runs from the hotbar", async () => {
    const { gm, player, mine } = await fixtureTable(core);
    const results = [
      { name: "Fog", range: [1, 3] },
      { name: "Sun", range: [4, 6] },
    ];
    gm.dice(5);
    await (await gm.RollTable.create({ name: "Weather", formula: "1d6", results })).draw();
    expect(gm.game.messages.contents[0].content).toContain("Sun");
    const macro = await player.Macro.create({ name: "Who", type: "script", command: "return actor.name + mark;" });
    await player.game.user.assignHotbarMacro(macro, 3);
    expect(await player.game.macros.get(player.game.user.hotbar[3]).execute({ actor: mine, mark: "!" })).toBe("Ada!");
  });

  test("settings keep to their scope across a reload, and the socket names its sender", async () => {
    const { table } = await fixtureTable(core);
    const scopes = ["world", "user", "client"];
    const heard = [];
    const before = (window) => {
      for (const scope of scopes) window.game.settings.register("fixture", scope, { scope, type: Number, default: 0 });
      window.game.socket.on("system.fixture", (...args) => heard.push(args));
    };
    const [gm, player] = [await table.join("assistant", { before }), await table.join("player2", { before })];
    for (const scope of scopes) await gm.game.settings.set("fixture", scope, 1);
    await expect(player.game.settings.set("fixture", "world", 2)).rejects.toThrow(/lacks permission/);
    player.game.socket.emit("system.fixture", "hello");
    await table.settle();
    await gm.reload();
    const read = ({ game }) => scopes.map((scope) => game.settings.get("fixture", scope));
    expect([read(gm), read(player)]).toEqual([
      [1, 1, 1],
      [1, 0, 0],
    ]);
    expect(heard).toEqual([["hello", player.game.userId]]);
  });
});
