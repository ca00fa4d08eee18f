import { readFileSync } from "node:fs";
import { expect, onTestFinished, test } from "vitest";
import { openTable } from "../../stand-in/table.js";
import { done, dramaOf, itemOf, MARA, sheetOf, woundsOf } from "../moves.js";
import { onBothCores, seat } from "../party.js";

const saved = () => JSON.parse(readFileSync(new URL("../../worlds/format-2.json", import.meta.url), "utf8"));
const maraIn = ({ actors }) => actors.find(({ name }) => name === MARA);

async function open(core, world, name = "gm") {
  const table = await openTable({ core, world });
  onTestFinished(() => table.close());
  const client = await seat(table, name);
  await table.settle();
  return { table, client };
}

/** Adds to Mara's ledger a write that lost its turn: a level of Appraisal, whose item change went through. */
function addVoidAdvance(world) {
  const { system, items } = maraIn(world);
  const [lastKey, last] = Object.entries(system.ledger).at(-1);
  const skill = items.find(({ name }) => name === "Appraisal");
  const advance = { item: skill._id, type: "skill", levels: 1, specialties: ["maps"], waived: 0, insteadOf: "" };
  system.ledger[`void__${lastKey.split("_")[2]}_late`] = {
    ...last,
    reason: "raised",
    drama: -5,
    development: -1,
    advance,
  };
  const { bought } = skill.system;
  Object.assign(bought, {
    levels: bought.levels + 1,
    specialties: [...bought.specialties, { name: "maps", count: 1 }],
  });
  Object.assign(skill.system, { level: skill.system.level + 1, specialties: [...skill.system.specialties, "maps"] });
}

onBothCores("the migration to format 3", (core) => {
  test("leaves out a void entry, and takes back the level that it left", async () => {
    const { world, derived } = saved();
    const { level, specialties } = structuredClone(maraIn(world).items.find(({ name }) => name === "Appraisal").system);
    addVoidAdvance(world);
    const { table, client: gm } = await open(core, world);
    expect(dramaOf(gm)).toBe(derived[gm.actor(MARA).uuid].drama.value);
    expect(itemOf(gm, "Appraisal").system).toMatchObject({ level, specialties, bought: null });
    expect(Object.keys(maraIn(table.save()).system.ledger).filter((key) => /_|^void/.test(key))).toEqual([]);
  });

  test("carries a waiting hit into the record, where it outlives the chat", async () => {
    const { client: gm } = await open(core, saved().world);
    await done(gm, gm.ChatMessage.deleteDocuments(gm.game.messages.map(({ id }) => id)));
    const sheet = await sheetOf(gm);
    const row = [...sheet.querySelectorAll("li")].find((one) => one.textContent.includes("Falling slate"));
    const before = woundsOf(gm);
    await gm.user.click(row, /^Take it/);
    expect(woundsOf(gm)).toEqual([...before, 2]);
  });

  test("has not run for a player who comes first, or on an old backup, and the numbers are right even so", async () => {
    const { world, derived } = saved();
    const { client: player } = await open(core, world, "player1");
    const { drama } = derived[player.actor(MARA).uuid];
    expect(player.actor(MARA).system.drama).toEqual(drama);
    const { client: gm } = await open(core, undefined);
    expect((await gm.Actor.create(maraIn(saved().world))).system.drama).toEqual(drama);
  });
});
