import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { unzipSync } from "fflate";
import { expect, onTestFinished, test } from "vitest";
import { packageSystem } from "../../../tools/package.js";
import { openTable } from "../../stand-in/table.js";
import { nameOf, obstacle } from "../../stand-in/ui/accessible.js";
import { seedD20 } from "../../preview/sample-d20.js";
import { scratch } from "../../tools/scratch.js";
import { laterRelease } from "./later-release.js";
import { cardText, done, itemOf, MARA, rollFor } from "../moves.js";
import { onBothCores, openParty, seat } from "../party.js";
import { derive } from "./stored-world.js";

// Not minified, so every name that this build's minifier made up differs. Its migration writes to everything.
const later = laterRelease(
  `export const FORMAT = 99;
   const touch = () => ({ flags: { world: { upgraded: true } } });
   export const MIGRATIONS = [async () => ({ name: "touch", format: 99, Actor: touch, Item: touch, ChatMessage: touch })];`,
  { minify: false },
);

async function upgrade(core, old, options) {
  const table = await openTable({ core, world: old.save(), systemDir: later });
  onTestFinished(() => table.close());
  const gm = await seat(table, "gm", options);
  await table.settle();
  expect(gm.game.settings.get("small-fortune", "format")).toBe(99);
  return gm.reload();
}

/** A module whose own sheets are the default, so that ours open only where they were chosen. */
function sheetModule({ Hooks, foundry, Actor, Item }) {
  class PlainSheet extends foundry.applications.api.DocumentSheetV2 {
    async _renderHTML() {}
    _replaceHTML() {}
  }
  Hooks.once("setup", () => {
    for (const kind of [Actor, Item]) {
      foundry.applications.apps.DocumentSheetConfig.registerSheet(kind, "plain", PlainSheet, { makeDefault: true });
    }
  });
}

/** The fields that store what they hold: not a form for a new item, and not a switch of the view. */
const fieldsOf = (sheet) =>
  [...sheet.querySelectorAll(".window-content :is(input, select, textarea, prose-mirror)[name]")].filter(
    (field) => !obstacle(field),
  );

/** A select is read from its document, since happy-dom loses track of which option is chosen. */
function valueOf(field, { foundry, fromUuidSync }, { uuid }) {
  if (!field.matches("select")) return field.type === "checkbox" ? field.checked : field.value;
  const itemId = field.closest("[data-item-id]")?.dataset.itemId;
  return String(foundry.utils.getProperty(fromUuidSync(itemId ? `${uuid}.Item.${itemId}` : uuid)._source, field.name));
}

function keyOf(field) {
  const { itemId, ability } = field.closest("[data-item-id], [data-ability]")?.dataset ?? {};
  return [itemId ?? ability, field.getAttribute("name")].join();
}

async function edit({ user }, document) {
  const sheet = await user.openSheet(document);
  const toggle = sheet.querySelector("[data-action=switchMode]");
  if (toggle && nameOf(toggle) === "Edit") await user.click(toggle);
  return sheet;
}

function otherValue(field, now, count) {
  if (field.type === "checkbox") return !field.checked;
  if (field.matches("select")) return [...field.options].findLast(({ value }) => value !== now).value;
  if (field.matches("prose-mirror")) return `<p>Text ${count}</p>`;
  const name = field.getAttribute("name");
  if (name === "system.level") return field.value === "0" ? "4" : "0";
  if (field.matches("[type=number], [inputmode=numeric]")) return field.value === "3" ? "2" : "3";
  return { hp: "7", base: "+5", hitDice: "6, 4", damageDice: "2d4" }[name] ?? `Text ${count}`;
}

/** Changes every field, also those that appear on the way, and sees that each keeps what it was given. */
async function fillIn(gm, document) {
  const sheet = await edit(gm, document);
  const filled = new Set();
  for (let field; (field = fieldsOf(sheet).find((one) => !filled.has(keyOf(one))));) {
    const [key, value] = [keyOf(field), otherValue(field, valueOf(field, gm, document), filled.size)];
    filled.add(key);
    const verb = field.type === "checkbox" ? "check" : field.matches("select") ? "choose" : "fill";
    await gm.user[verb](field, undefined, value);
    const redrawn = fieldsOf(sheet).find((one) => keyOf(one) === key);
    expect(valueOf(redrawn, gm, document), `${document.type} ${key}`).toBe(value);
  }
  expect(filled.size).toBeGreaterThan(2);
  await gm.user.click(sheet, /^Close/);
}

async function readBack(gm, documents) {
  const values = [];
  for (const document of documents) {
    const sheet = await edit(gm, document);
    values.push(fieldsOf(sheet).map((field) => [field.getAttribute("name"), valueOf(field, gm, document)]));
    await gm.user.click(sheet, /^Close/);
  }
  return values;
}

onBothCores("from one release to the next", (core) => {
  test("every field of every sheet, and what has been earned, survives a restart and an upgrade", async () => {
    const { table, gm } = await openParty(core, "gm");
    await seedD20(gm);
    await gm.actor("Dockside Thug").createEmbeddedDocuments("Item", [{ type: "skill", name: "Fists" }]);
    await rollFor(gm, { skill: "Appraisal" }, [5, 5, 4]);
    await done(gm, gm.game.fortune.downtime({ developmentPoints: 2 }));
    const { Actor: actors, Item: items } = gm.game.system.documentTypes;
    await gm.Actor.create({ type: "shared", name: "Heron", items: [{ type: "skill", name: "Sail" }] });
    const documents = Object.keys(actors).map((type) => gm.game.actors.find((actor) => actor.type === type));
    for (const type of Object.keys(items)) documents.push(await gm.Item.create({ type, name: type }));
    const { id: earned } = itemOf(gm, "Appraisal");
    for (const document of documents) await fillIn(gm, document);
    expect(gm.user.notices()).toEqual([]);

    const read = async (client) => [await readBack(client, documents), await derive(client)];
    const before = await read(gm);
    expect(JSON.stringify(before[1][documents[0].uuid].tally.eligible)).toContain(earned);
    expect(await read(await gm.reload())).toEqual(before);
    expect(await read(await upgrade(core, table))).toEqual(before);
  });

  test("rolls are rebuilt under the next build", async () => {
    const { table, gm } = await openParty(core, "gm");
    await seedD20(gm);
    const message = await rollFor(gm, { skill: "Appraisal" }, [6, 2, 5, 6, 3]);
    gm.dice({ faces: 20 }, 17);
    await done(gm, gm.game.fortune.rollAbility(gm.actor("Brann"), "str"));

    const next = await upgrade(core, table);
    const [fortune, d20] = next.game.messages.map(({ rolls }) => rolls[0]);
    expect([fortune.total, fortune.fortune, d20.total, d20.natural]).toEqual([13, 2, 20, 17]);
    expect(cardText(next, message)).toBe(cardText(gm, message));
  });

  test("a choice of sheet, for one actor or for a type of item, holds under the next build", async () => {
    const { table } = await openParty(core);
    const gm = await seat(table, "gm", { before: sheetModule });
    const { DocumentSheetConfig } = gm.foundry.applications.apps;
    const ours = (...kind) =>
      Object.keys(DocumentSheetConfig.getSheetClassesForSubType(...kind).sheetClasses).find((id) =>
        id.startsWith("small-fortune."),
      );
    const chosen = [ours("Actor", "character"), ours("Item", "skill")];
    // Released worlds hold these two.
    expect(chosen).toEqual(["small-fortune.FortuneActorSheet", "small-fortune.FortuneItemSheet"]);
    await gm.actor(MARA).update({ "flags.core.sheetClass": chosen[0] });
    await done(gm, gm.game.settings.set("core", "sheetClasses", { Item: { skill: chosen[1] } }));

    const next = await upgrade(core, table, { before: sheetModule });
    const shown = [];
    for (const one of [
      next.actor(MARA),
      next.actor("Big Jory"),
      itemOf(next, "Knife"),
      itemOf(next, "Cat's Landing"),
    ]) {
      shown.push((await next.user.openSheet(one)).matches(".sf-sheet"));
    }
    expect(shown).toEqual([true, false, true, false]);
  });

  test("the zip, unpacked on its own, starts a world in which a sample character rolls", async () => {
    const systemDir = scratch();
    for (const [path, bytes] of Object.entries(unzipSync(packageSystem().zip))) {
      mkdirSync(dirname(join(systemDir, path)), { recursive: true });
      writeFileSync(join(systemDir, path), bytes);
    }
    const table = await openTable({ core, systemDir });
    onTestFinished(() => table.close());
    const gm = await seat(table, "gm");
    const packs = await Promise.all(gm.game.packs.map((pack) => pack.getDocuments()));
    expect(packs.map(({ length }) => length)).not.toContain(0);
    const actor = await gm.Actor.create(
      packs
        .flat()
        .find(({ type }) => type === "character")
        .toObject(),
    );
    const skill = actor.items.find(({ type }) => type === "skill").name;
    await gm.user.click(await gm.user.openSheet(actor), `Roll ${skill}`);
    await gm.user.click(gm.user.window("Roll for"), "Roll");
    expect(cardText(gm)).toMatch(new RegExp(`${skill}.*Total`));
  });
});
