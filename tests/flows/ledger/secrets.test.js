// What a player must not learn, looked for in all of their page's markup.
import { expect, test } from "vitest";
import { ALDOUS, all, openFight, ready, resolvePair } from "../combat/fight.js";
import { placeToken } from "../ecosystem.js";
import { cardText, dialogFor, done, hit, itemOf, lastMessage, MARA, press, rollFor, rowOf, sheetOf } from "../moves.js";
import { onBothCores, openParty } from "../party.js";

const page = ({ document }) => document.body.innerHTML;

onBothCores("secrets", (core) => {
  test("a private opposing roll and all that follows keep their audience when the player spends Drama", async () => {
    const { gm, player1, player2 } = await openParty(core, "gm", "player1", "player2");
    const first = await rollFor(player1, { skill: "Appraisal" }, [1, 4, 4, 3]);
    const oppose = (message, actor, options) =>
      done(
        gm,
        gm.game.fortune.oppose(gm.game.messages.get(message.id), gm.actor(actor), { dialog: false, ...options }),
      );
    gm.dice(5, 6, 6);
    const reply = await oppose(first, "Dockside Thug", { visibility: "gm" });
    const audience = ({ id }) => gm.game.messages.get(id).whisper.toSorted();
    const before = [first, reply].map(audience);

    await press(player1, first, "+1 Fortune");
    await press(gm, reply, "Raise the rank");
    const followUp = await oppose(reply, "Captain Harrow");
    expect([first, reply, followUp].map(audience)).toEqual([[], before[1], before[1]]);
    expect(before[1]).toContain(gm.game.user.id);
    expect(cardText(gm, reply)).toMatch(/Mara Quill Fair No Fortune.*Dockside Thug wins by 5 ranks/);
    for (const client of [player1, player2]) {
      expect(cardText(client, first)).toContain("No Fortune");
      expect(page(client)).not.toContain("wins by");
      for (const hidden of [reply, followUp])
        expect(client.user.card(hidden).outerHTML).not.toMatch(/sf-die|sf-rank|Total|Fortune/);
    }
  });

  test("an ambusher with Advantage is in no tracker, picker or card, by name or portrait, until revealed", async () => {
    const { gm, player2 } = await openFight(core, "player2");
    const img = "systems/small-fortune/assets/lurker.svg";
    await gm.Actor.create({ type: "npc", name: "Lurker", img });
    const token = await placeToken(gm, "Lurker");
    await token.update({ hidden: true, texture: { src: img } });
    await done(
      gm,
      gm.game.combat.createEmbeddedDocuments("Combatant", [
        { tokenId: token.id, sceneId: token.parent.id, actorId: token.actorId, hidden: true },
      ]),
    );
    await done(gm, gm.game.fortune.engage(gm.combatant(ALDOUS), gm.combatant("Lurker")));
    await done(gm, gm.game.fortune.setAdvantage(gm.combatant("Lurker"), gm.combatant(ALDOUS), 1));
    await player2.unfold(ALDOUS);
    const pickers = [await player2.choose("Captain Harrow"), await dialogFor(player2, "Roll Sword", ALDOUS)];
    for (const picker of pickers) expect(player2.user.text(picker)).toContain("Captain Harrow");
    await ready(player2, ALDOUS, all(4, 6));
    await resolvePair(gm, "Lurker", all(4, 6), all(5, 3));
    expect(cardText(player2)).toContain("Trivial hit on Sir Aldous Crane");
    expect(page(player2)).not.toMatch(/lurker/i);
    expect(player2.document.querySelectorAll("#combat .sf-pair")).toHaveLength(4);

    await gm.user.click(gm.row("Lurker"), "Reveal Lurker");
    expect([player2.advantage("Lurker"), player2.row("Lurker").innerHTML.includes(img)]).toEqual([
      "Lurker has Advantage",
      true,
    ]);
    expect(cardText(player2)).toContain("Lurker");
  });

  test("Limited on a villain shows none of their Goals, Connections, Feats, Drama or wounds", async () => {
    const { gm, player1 } = await openParty(core, "gm", "player1");
    const items = ["goal", "connection", "feat"].map((type) => ({ type, name: `Dark ${type}` }));
    const villain = await gm.Actor.create({
      type: "character",
      name: "Vex",
      items,
      ownership: { default: 1 },
      system: { description: "<p>Smiles.</p>" },
    });
    await done(gm, gm.game.fortune.awardDrama(villain, 7));
    await press(gm, await hit(gm, 3, { name: "Dark scar" }, "Vex"), "Take it");
    const content = (await sheetOf(player1, "Vex")).querySelector(".window-content");
    expect([player1.user.text(content), content.querySelector("img").getAttribute("src")]).toEqual([
      "Vex Smiles.",
      villain.img,
    ]);
    expect(content.innerHTML).not.toMatch(/Dark|Drama|Major|<input|<button/);
    expect(page(player1)).not.toContain("Dark ");
  });

  test("a GM's note on a Connection is not in its owner's editor or post, and outlasts their edit", async () => {
    const { gm, player1 } = await openParty(core, "gm", "player1");
    const system = { gmNotes: "<p>A traitor.</p>" };
    await gm.user.drag(await gm.Item.create({ type: "connection", name: "Silas", system }), await sheetOf(gm));
    const editors = (await player1.user.openSheet(itemOf(player1, "Silas"))).querySelectorAll("prose-mirror");
    expect(editors).toHaveLength(1);
    await player1.user.fill(editors[0], undefined, "<p>A friend.</p>");
    const sheet = await sheetOf(player1);
    await player1.user.click(sheet, "More about Silas");
    await player1.user.click(rowOf(player1, sheet, "Silas"), "Post to chat");
    expect(cardText(gm)).toContain("A friend");
    expect(page(player1) + JSON.stringify(lastMessage(gm))).not.toContain("traitor");
    expect(itemOf(gm, "Silas", MARA).system).toMatchObject(system);
  });
});
