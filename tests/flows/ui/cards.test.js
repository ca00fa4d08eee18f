import { expect, test } from "vitest";
import {
  cardText,
  dialogFor,
  done,
  dramaOf,
  editing,
  hit,
  itemOf,
  lastMessage,
  MARA,
  offers,
  press,
} from "../moves.js";
import { rollFor, sheetOf, SHIFT } from "../moves.js";
import { onBothCores, openParty, seat } from "../party.js";

const ODD = `Smith & "Son's" <b>v1.5</b> [[1d6]]`;

onBothCores("cards", (core) => {
  test("a card keeps its names and result as its Feat, its actor and its user go", async () => {
    const { gm, player1 } = await openParty(core, "gm", "player1");
    const message = await rollFor(player1, { feats: { "Cat's Landing": 1 }, harmful: "Light-footed" }, [1, 3]);
    await press(player1, message, "+1 Fortune");
    const waiting = await hit(gm, 2);
    const userId = player1.game.user.id;
    player1.leave();
    for (const find of [() => itemOf(gm, "Cat's Landing"), () => gm.actor(MARA), () => gm.game.users.get(userId)]) {
      await done(gm, find().delete());
      await gm.reload();
      expect(cardText(gm, message)).toMatch(/Mara Quill.*Bad Total 1.*No Fortune.*Cat's Landing \+1 rank 1 use/);
    }
    for (const card of [message, waiting]) {
      expect(cardText(gm, card)).toContain("the actor is gone");
      expect(["Undo", "+1 Fortune", "Grant Drama", "Take it"].filter((name) => offers(gm, card, name))).toEqual([]);
    }
  });

  test("a card shown twice acts once and updates in both places", async () => {
    const { player1 } = await openParty(core, "player1");
    const message = await rollFor(player1, {}, [1, 4, 3]);
    const copy = player1.document.body.appendChild(await message.renderHTML());
    await player1.user.click(copy, "+1 Fortune");
    expect(dramaOf(player1)).toBe(23);
    for (const text of [player1.user.text(copy), cardText(player1)]) expect(text).toContain("No Fortune");
  });

  test("a name full of markup stays text on the sheet, in the dialog, on cards and in notices", async () => {
    const { gm } = await openParty(core, "gm");
    await itemOf(gm, "Cat's Landing").update({ name: ODD });
    const [sheet, dialog] = [await sheetOf(gm), await dialogFor(gm, `Roll with ${ODD}`)];
    for (const scope of [sheet, dialog]) expect(gm.user.text(scope)).toContain(ODD);
    await gm.user.click(dialog, "Roll");
    expect(cardText(gm)).toContain(ODD);
    await gm.user.click(sheet, `More about ${ODD}`);
    for (const button of ["Post to chat", "Unavailable when needed"]) {
      await gm.user.click(sheet, button);
      expect(cardText(gm)).toContain(ODD);
    }
    await press(gm, await hit(gm, 2, { name: ODD }), "Take it");
    expect((await gm.user.tooltip(gm.user.find(sheet, `Minor wound: ${ODD}`))).textContent).toContain(ODD);
    await expect(rollFor(gm, { feats: { [ODD]: 3 } })).rejects.toThrow(ODD);
    expect(gm.user.notices().at(-1)).toContain(ODD);
    await editing(gm);
    await gm.user.click(sheet, `Delete ${ODD}`);
    expect(gm.user.text(gm.user.window("Delete item"))).toContain(ODD);
    expect([...gm.document.querySelectorAll("b")].filter(({ textContent }) => textContent === "v1.5")).toEqual([]);
  });

  test("a player in another language stores the same data and sees no raw keys", async () => {
    const { table, gm } = await openParty(core, "gm");
    const player = await seat(table, "player1", { language: "xx" });
    const options = { skill: "Knife", harmful: "Light-footed", feats: { "Cat's Landing": 1 } };
    const [theirs, mine] = [await rollFor(player, options, [3, 4, 5]), await rollFor(gm, options, [3, 4, 5])];
    expect(theirs.toObject().system).toEqual(mine.toObject().system);
    await done(player, player.game.fortune.answerHit(player.game.messages.get((await hit(gm, 3)).id), 1));
    void player.game.fortune.roll(player.actor(MARA));
    await sheetOf(player);
    expect(cardText(gm)).toContain("takes a Minor wound");
    expect(cardText(player)).not.toContain("takes a Minor wound");
    expect(player.document.body.innerHTML).not.toMatch(/\b(SF|TYPES)\.[A-Z]/);
  });

  test("an actor in a locked compendium can be read, but not rolled or changed", async () => {
    const { table, gm } = await openParty(core, "gm");
    const packs = gm.game.packs.filter(({ documentName }) => documentName === "Actor");
    const actors = (await Promise.all(packs.map((pack) => pack.getDocuments()))).flat();
    const npc = actors.find(({ type }) => type === "npc");
    const sheet = await gm.user.openSheet(npc);
    await expect(gm.user.click(sheet, "Roll", SHIFT)).rejects.toThrow("disabled");
    await gm.user.click(sheet, "History");
    await gm.user.click(sheet, /^Close/);
    await expect(gm.game.fortune.roll(npc, { dialog: false })).rejects.toThrow("compendium");
    expect([table.stats.writes, lastMessage(gm)?.type === "roll"]).toEqual([0, false]);
  });

  test("a copy of an actor has no hold on the original's cards", async () => {
    const { gm } = await openParty(core, "gm");
    const message = await done(gm, gm.game.fortune.awardDrama(gm.actor(MARA), 2));
    const copy = await gm.Actor.create({ ...gm.actor(MARA).toObject(), _id: null, name: "Twin" });
    await done(gm, copy.delete());
    await press(gm, message, "Undo");
    expect(dramaOf(gm)).toBe(24);
  });
});
