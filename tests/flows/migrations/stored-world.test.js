import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, onTestFinished, test } from "vitest";
import { openTable } from "../../stand-in/table.js";
import { onBothCores, seat } from "../party.js";
import { derive, playOn, sheetsIn } from "./stored-world.js";

const FOLDER = new URL("../../worlds/", import.meta.url);
const FILES = readdirSync(FOLDER).filter((name) => /^[^.].*\.json$/.test(name));
const read = (file) => JSON.parse(readFileSync(new URL(file, FOLDER), "utf8"));

async function open(core, world) {
  const table = await openTable({ core, world });
  onTestFinished(() => table.close());
  const gm = await seat(table, "gm");
  await table.settle();
  return { table, gm };
}

/** Each stored document that holds our data, as `[document name, uuid, data]`. */
function stored({ actors, items, messages, combats, scenes, packs }) {
  const each = (kind, list = [], prefix = "") =>
    list.flatMap((data) => {
      const uuid = `${prefix}${kind}.${data._id}`;
      const inner = [...each("Item", data.items, `${uuid}.`), ...each("Combatant", data.combatants, `${uuid}.`)];
      return [[kind, uuid, data], ...inner];
    });
  const deltas = ({ _id, tokens }) =>
    tokens
      .filter(({ actorLink }) => !actorLink)
      .flatMap((token) => each("Actor", [{ ...token.delta, _id: token.actorId }], `Scene.${_id}.Token.${token._id}.`));
  return [
    ...Object.entries({ Actor: actors, Item: items, ChatMessage: messages, Combat: combats }).flatMap((one) =>
      each(...one),
    ),
    ...scenes.flatMap(deltas),
    ...packs.flatMap(({ metadata, documents }) => each(metadata.type, documents, `Compendium.${metadata.id}.`)),
  ];
}

const FORMAT = "small-fortune.format";
const formatOf = ({ settings }) => settings.find(({ key }) => key === FORMAT).value;

function expectDrawn(element, what) {
  expect(element?.textContent.trim(), what).toBeTruthy();
  expect(element.innerHTML, what).not.toMatch(/\b(SF|TYPES)\.[A-Z]|NaN|undefined|\[object/);
}

test("this release's format has a saved world", async () => {
  const { table } = await open(14);
  expect(FILES.map((file) => formatOf(read(file).world))).toContain(formatOf(table.save()));
});

/** Leaves out the sums that format 2 kept to repair levels with. */
const withoutBought = (data) =>
  JSON.parse(JSON.stringify(data, (key, value) => (key === "bought" ? undefined : value)));

describe.each(FILES)("%s", (file) => {
  const { world, derived, playedOn } = read(file);

  onBothCores("opens", (core) => {
    test("with all its data, meaning what it meant, and play goes on", async () => {
      const { table, gm } = await open(core, world);
      const now = table.save();
      // Only a migration may write.
      if (formatOf(now) === formatOf(world)) expect(table.stats.log).toEqual([]);
      expect(stored(now).map(([, uuid]) => uuid)).toEqual(stored(world).map(([, uuid]) => uuid));
      // A migration rewrites ledgers, receipts and the pairs of a fight. What they mean is compared below.
      for (const [, uuid, data] of stored(world)) {
        const { ledger: _ledger, receipts: _receipts, pairs: _pairs, ...others } = data.system ?? {};
        const isCurrent = formatOf(now) === formatOf(world);
        expect((await gm.fromUuid(uuid)).toObject().system, uuid).toMatchObject(
          isCurrent ? (data.system ?? {}) : withoutBought(others),
        );
      }
      expect(await derive(gm)).toMatchObject(withoutBought(derived));
      table.stats.reset();
      await gm.reload();
      expect([table.stats.writes, await derive(gm)]).toMatchObject([0, withoutBought(derived)]);
      expect(playedOn.answered).toBeGreaterThan(0);
      expect(await playOn(gm)).toEqual(playedOn);
      expect(gm.user.notices()).toEqual([]);
    });

    test("with every card, every sheet and the board drawn", async () => {
      const { table, gm } = await open(core, world);
      const player = await seat(table, "player1");
      for (const { user, game } of [gm, player]) {
        for (const message of game.messages.filter(({ type, visible }) => type !== "base" && visible)) {
          expectDrawn(user.card(message).querySelector(".sf-card"), message.type);
        }
        expectDrawn((await user.tab("Combat")).querySelector(".sf-pair"), "the board");
      }
      for (const document of await sheetsIn(gm)) {
        const sheet = await gm.user.openSheet(document);
        if (gm.user.has(sheet, "History")) await gm.user.click(sheet, "History");
        expectDrawn(sheet.querySelector(".window-content"), document.name);
        await gm.user.click(sheet, /^Close/);
      }
      expect([...gm.user.notices(), ...player.user.notices()]).toEqual([]);
    });
  });
});
