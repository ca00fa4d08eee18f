import { expect, onTestFinished, test } from "vitest";
import { openTable } from "../../stand-in/table.js";
import { laterRelease } from "./later-release.js";
import { onBothCores, openParty, seat } from "../party.js";

// The same system as a later release would be: format 99, reached by a migration that marks every Skill's specialties.
const LATER_LIST = `
  export const FORMAT = 99;
  export const MIGRATIONS = [async () => ({
    name: "mark specialties",
    format: 99,
    Item: ({ type, system }) =>
      type === "skill" && !system.specialties.includes("new") ? { system: { specialties: [...system.specialties, "new"] } } : undefined,
  })];`;

const later = laterRelease(LATER_LIST);

/** A world with Skills everywhere they can be: on actors, in the sidebar, on an unlinked token and in a locked pack. */
async function worldOfThisRelease(core) {
  const { table, gm } = await openParty(core, "gm");
  await gm.Item.create({ type: "skill", name: "Loose" });
  const scene = await gm.getDocumentClass("Scene").create({ name: "Quay" });
  const [token] = await scene.createEmbeddedDocuments("Token", [
    (await gm.actor("Captain Harrow").getTokenDocument()).toObject(),
  ]);
  await token.actor.createEmbeddedDocuments("Item", [{ type: "skill", name: "Token's own" }]);
  const { CompendiumCollection } = gm.foundry.documents.collections;
  const pack = await CompendiumCollection.createCompendium({ type: "Actor", name: "cast", label: "Cast" });
  await gm.Actor.create(
    { type: "npc", name: "Packed", items: [{ type: "skill", name: "Packed" }] },
    { pack: pack.collection },
  );
  await pack.configure({ locked: true });
  await table.settle();
  return table.save();
}

async function open(core, world, systemDir) {
  const table = await openTable({ core, world, systemDir });
  onTestFinished(() => table.close());
  return table;
}

async function marks({ game }) {
  const tokens = game.scenes.contents.flatMap(({ tokens }) => tokens.map(({ actor }) => actor));
  const actors = [...game.actors, ...tokens, ...(await game.packs.get("world.cast").getDocuments())];
  const skills = [...game.items, ...actors.flatMap(({ items }) => items.contents)].filter(
    ({ type }) => type === "skill",
  );
  return new Set(skills.map(({ system }) => system.specialties.filter((name) => name === "new").length));
}

const formatOf = ({ game }) => game.settings.get("small-fortune", "format");

onBothCores("stored worlds", (core) => {
  test("an upgrade reaches every document once, an edit after it stays, and restarts change nothing", async () => {
    const table = await open(core, await worldOfThisRelease(core), later);
    const gm = await seat(table, "gm");
    await table.settle();
    expect(await marks(gm)).toEqual(new Set([1]));
    expect([formatOf(gm), gm.game.packs.get("world.cast").locked]).toEqual([99, true]);

    await gm.actor("Mara Quill").items.getName("Knife").update({ "system.level": 3 });
    table.stats.reset();
    await gm.reload();
    await gm.reload();
    await table.settle();
    expect(table.stats.writes).toBe(0);
    expect(gm.game.actors.getName("Mara Quill").items.getName("Knife").system.level).toBe(3);
  });

  test("a failure halfway is told to the GM, and the next start finishes the job", async () => {
    const table = await open(core, await worldOfThisRelease(core), later);
    let updates = 0;
    table.failNext(({ action, type }) => action === "update" && type === "Item" && ++updates === 6);
    const gm = await seat(table, "gm");
    await table.settle();
    expect(gm.user.notices().join()).toContain("“mark specialties” failed on Sword");
    expect([formatOf(gm), await marks(gm)]).toEqual([98, new Set([0, 1])]);

    await gm.reload();
    await table.settle();
    expect([formatOf(gm), await marks(gm)]).toEqual([99, new Set([1])]);
  });

  test("an upgrade cut off halfway, as by a crash, is finished by the next start and marks nothing twice", async () => {
    const first = await open(core, await worldOfThisRelease(core), later);
    let [halfway, updates] = [null, 0];
    first.failNext(({ type }) => void (type === "Item" && ++updates === 6 && (halfway = first.save())));
    await seat(first, "gm");

    const table = await open(core, halfway, later);
    const player = await seat(table, "player1");
    expect([formatOf(player), await marks(player)]).toEqual([3, new Set([0, 1])]);
    const gm = await seat(table, "gm");
    await table.settle();
    expect([formatOf(gm), await marks(gm)]).toEqual([99, new Set([1])]);
  });

  test("a world from a newer release is left untouched, with a warning", async () => {
    const newer = await open(core, await worldOfThisRelease(core), later);
    await seat(newer, "gm");
    await newer.settle();

    const table = await open(core, newer.save());
    const gm = await seat(table, "gm");
    await table.settle();
    expect(gm.user.notices().join()).toContain("saved by a newer Small Fortune");
    await expect(gm.game.fortune.awardDrama(gm.actor("Mara Quill"), 1)).rejects.toThrow("not saved");
    await gm.actor("Mara Quill").delete();
    expect(table.stats.writes).toBe(0);
    expect(table.save()).toEqual(newer.save());
  });
});
