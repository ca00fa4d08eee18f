// Copying, restoring and placing actors changes no level, Drama, use or wound, then or when a GM next loads the world.
import { expect, test } from "vitest";
import { openFight, readyAll, resolve } from "../combat/fight.js";
import { downtime, item, levelOf, mara, openLife, undoButton } from "../life.js";
import { done, hit, MARA, press, rollFor } from "../moves.js";
import { onBothCores, openParty } from "../party.js";

const numbersOf = ({ system, items }) => ({
  drama: system.drama.value,
  wounds: system.wounds.map(({ level }) => level),
  spent: [...system.tally.spent.values()],
  levels: items.map((own) => own.system.level),
});

/** As Foundry's Import Data does it. */
const importOver = (actor, { system, items }) => actor.update({ system, items }, { diff: false, recursive: false });

async function reloadWritingNothing({ table, gm }) {
  await table.settle();
  table.stats.reset();
  await gm.reload();
  expect(table.stats.log).toEqual([]);
}

async function placeUnlinked(gm, { id: actorId }) {
  const { tokens } = await gm.Scene.create({ name: "Yard", tokens: [{ name: "Double", actorId, actorLink: false }] });
  return tokens.contents[0];
}

const FEAT = "Read the Room";

/** Buys a level of the Feat, and gives the sheet. */
async function raise(gm, actor) {
  const sheet = await gm.user.openSheet(actor);
  if (!gm.user.has(sheet, "Back to the sheet")) await gm.user.click(sheet, "Development");
  await gm.user.click(sheet, new RegExp(`^Buy level .* of ${FEAT}`));
  return sheet;
}

async function openWithPoints(core) {
  const party = await openLife(core);
  await rollFor(party.gm, { feats: { [FEAT]: 1 } }, [5, 5]);
  await downtime(party.gm, 5);
  return party;
}

onBothCores("copies", (core) => {
  test("of a developed, wounded character have its numbers: duplicated, packed, pasted and on a copied scene", async () => {
    const party = await openWithPoints(core);
    const { gm } = party;
    await raise(gm, mara(gm));
    await rollFor(gm, { feats: { [FEAT]: 1 } });
    await press(gm, await hit(gm, 3), /^1 Drama/);
    const token = await placeUnlinked(gm, mara(gm));
    await raise(gm, token.actor);
    await done(gm, token.actor.modifyTokenAttribute("damage", 3));
    const [own, doubles] = [mara(gm), token.actor].map(numbersOf);

    const { CompendiumCollection } = gm.foundry.documents.collections;
    const pack = await CompendiumCollection.createCompendium({ type: "Actor", label: "Heroes", name: "heroes" });
    const packed = await gm.Actor.create(mara(gm).toObject(), { pack: pack.collection });
    await gm.game.actors.importFromCompendium(pack, packed.id);
    await mara(gm).clone({}, { save: true });
    await token.parent.createEmbeddedDocuments("Token", [token.toObject()]);
    await token.parent.clone({}, { save: true });
    await reloadWritingNothing(party);
    expect(gm.game.actors.filter(({ name }) => name === MARA).map(numbersOf)).toEqual([own, own, own]);
    const placed = gm.game.scenes.contents.flatMap(({ tokens }) => tokens.map(({ actor }) => numbersOf(actor)));
    expect(placed).toEqual([doubles, doubles, doubles, doubles]);
  });

  test("of a bought level stay as they are set by hand, dragged away or restored from an export", async () => {
    const party = await openWithPoints(core);
    const { gm } = party;
    const older = mara(gm).toObject();
    await raise(gm, mara(gm));
    await item(gm, FEAT).update({ "system.level": 5 });
    await gm.actor("Big Jory").createEmbeddedDocuments("Item", [gm.game.items.fromCompendium(item(gm, FEAT))]);
    await reloadWritingNothing(party);
    expect([levelOf(gm, FEAT), gm.actor("Big Jory").items.getName(FEAT).system.level]).toEqual([5, 5]);
    await importOver(mara(gm), older);
    await reloadWritingNothing(party);
    expect(levelOf(gm, FEAT)).toBe(1);
  });

  test("on the map keep a level that they bought, whatever the base actor buys or takes back", async () => {
    const party = await openWithPoints(core);
    const { gm } = party;
    await raise(gm, mara(gm));
    await raise(gm, (await placeUnlinked(gm, mara(gm))).actor);
    await gm.user.click(await undoButton(gm, await gm.user.openSheet(mara(gm)), `${FEAT} 2`));
    await reloadWritingNothing(party);
    const [{ actor }] = gm.game.scenes.getName("Yard").tokens;
    expect([levelOf(gm, FEAT), actor.items.getName(FEAT).system.level]).toEqual([1, 3]);
  });

  test("on the map have their NPC's Drama until their first entry, and none of its wounds or uses, even once compacted", async () => {
    const { gm } = await openParty(core, "gm");
    const [{ fortune }, base] = [gm.game, gm.actor("Captain Harrow")];
    const { actor } = await placeUnlinked(gm, base);
    await fortune.awardDrama(base, 3);
    await fortune.answerHit(await fortune.applyDamage(base, 3), 1);
    await fortune.roll(base, { feats: { "Cut Them Off": 1 }, dialog: false });
    expect(numbersOf(actor)).toMatchObject({ drama: 2, wounds: [], spent: [] });
    await fortune.answerHit(await fortune.applyDamage(actor, 2), 1);
    await fortune.startSession({ hours: 1, actors: [base] });
    for (let count = 0; count < 10; count++) await base.modifyTokenAttribute("drama", 1, true);
    await fortune.startSession({ hours: 1, actors: [base] });
    expect(Object.values(base.system.ledger).map(({ reason }) => reason)).toContain("opening");
    expect(numbersOf(actor)).toMatchObject({ drama: 1, wounds: [1], spent: [] });
  });

  test("restored over a fighter are not charged for the rounds since", async () => {
    const party = await openFight(core);
    const { gm } = party;
    const older = mara(gm).toObject();
    await readyAll(party);
    await resolve(gm, 4, 4, 4, 4);
    await importOver(mara(gm), older);
    await reloadWritingNothing(party);
    expect(mara(gm).toObject().system).toEqual(older.system);
  });
});
