// Who is at the table, and what they see it through.
import { expect, onTestFinished, test } from "vitest";
import { openTable } from "../../stand-in/table.js";
import { ALDOUS, all, atBoard, openFight } from "../combat/fight.js";
import { cardText, countMessages, done, dramaOf, hit, itemOf, lastMessage, MARA, press } from "../moves.js";
import { rollFor, sheetOf, SHIFT, woundsOf } from "../moves.js";
import { onBothCores, openParty, seat } from "../party.js";

onBothCores("at the table", (core) => {
  test.each([
    ["two players, with a GM online", "player1", MARA, "player2", ALDOUS],
    ["the GM and a character's own player", "gm", "Dockside Thug", "player1", MARA],
    ["the GM and a player to whom it is not assigned", "gm", "Dockside Thug", "player1", MARA, { character: null }],
  ])("a contest between %s is settled for everyone", async (_who, first, challenger, second, defender, user = {}) => {
    const { table: _table, ...seats } = await openParty(core, "gm", "player1", "player2");
    await seats[second].game.user.update(user);
    const message = await rollFor(
      seats[first],
      { dice: 3, against: seats[first].actor(defender) },
      [4, 4, 4],
      challenger,
    );
    seats[second].dice(2, 3);
    await press(seats[second], message, `Oppose as ${defender}`, SHIFT);
    for (const client of Object.values(seats)) expect(cardText(client)).toContain(`${challenger} wins by 4 ranks`);
    await rollFor(seats[second], {}, [], defender);
    expect(cardText(seats.gm)).not.toContain("wins by");
  });

  test("with GM and assistant online, a session, a Downtime and a hit each happen once", async () => {
    const { table, gm, player1 } = await openParty(core, "gm", "assistant", "player1");
    const posted = countMessages(player1);
    table.delay = 500;
    await done(gm, gm.game.fortune.awardDrama(gm.actor(MARA), -20));
    await done(gm, gm.game.fortune.startSession({ hours: 3 }));
    expect(player1.game.actors.filter(({ type }) => type === "character").map(({ name }) => dramaOf(gm, name))).toEqual(
      all(24, 5),
    );
    await rollFor(player1, { feats: { "Cat's Landing": 2 } });
    await done(gm, gm.game.fortune.downtime());
    await press(player1, await hit(gm, 2), "Take it");
    const { tally, ledger } = player1.actor(MARA).system;
    expect([tally.spent.size, Object.values(ledger).filter(({ recharge }) => recharge).length]).toEqual([0, 1]);
    expect([woundsOf(gm), dramaOf(gm), posted()]).toEqual([[2], 24, 5]);
  });

  test("one contest reads the same in sidebar, pop-out and notification, and one click updates all three", async () => {
    const { table, player1, player2 } = await openParty(core, "player1", "player2");
    await player2.ui.chat.renderPopout();
    await player2.user.tab("Actors");
    const first = await rollFor(player1, {}, [4, 4]);
    const copies = ({ id }) =>
      ["#chat", "#chat-popout", "#chat-notifications"].map((place) => `${place} [data-message-id="${id}"] .sf-card`);
    await player2.user.click(copies(first)[1], "Oppose");
    player2.dice(1, 3, 4);
    await player2.user.click(player2.user.window("Roll for"), "Roll");
    const reply = copies(lastMessage(player2));
    const texts = () => [...new Set(reply.map((copy) => player2.user.text(copy)))];
    expect(texts()).toEqual([expect.stringMatching(/Bad Fortune.*Mara Quill wins/)]);

    table.stats.reset();
    await player2.user.click(reply[2], "+1 Fortune");
    expect([table.stats.writes, dramaOf(player1, ALDOUS)]).toEqual([1, 23]);
    expect(texts()).toEqual([expect.not.stringContaining("Bad Fortune")]);
  });

  test("with no scene and the canvas off, a roll, its opposition, a hit and Downtime all work", async () => {
    const { table } = await openParty(core);
    const [gm, player] = [
      await seat(table, "gm", { noCanvas: true }),
      await seat(table, "player1", { noCanvas: true }),
    ];
    player.dice(2, 2, 2);
    await player.user.click(await sheetOf(player), "Roll Appraisal", SHIFT);
    await press(gm, lastMessage(gm), "Oppose");
    await gm.user.click(gm.user.window("Opposing"), "Good");
    expect(cardText(player)).toContain("Opposition wins");
    await gm.user.click(await sheetOf(gm), "Deal a Minor hit");
    await press(player, lastMessage(player), "Take it");
    expect(woundsOf(gm)).toEqual([2]);
    await done(gm, gm.game.fortune.downtime());
    expect([woundsOf(player), gm.game.scenes.size]).toEqual([[], 0]);
  });

  test("a player in another language rolls, burns and is hurt into the same data, and sees no raw keys", async () => {
    const world = (await openFight(core)).table.save();
    async function play(language) {
      const table = await openTable({ core, world });
      onTestFinished(() => table.close());
      const gm = await atBoard(await seat(table, "gm"));
      const player = await seat(table, "player1", { language });
      const { user } = player;
      const click = (selector) => user.click(player.document.querySelector(selector));
      const seen = [];
      const look = () => seen.push(player.document.body.innerHTML);
      player.dice(3, 4, 5, 2);
      const sheet = await sheetOf(player);
      await user.click(sheet.querySelector(`[data-item-id="${itemOf(player, "Knife").id}"] [data-action=useItem]`));
      look();
      await click(".sf-window .sf-foot .primary");
      player.ui.combat.activate();
      await table.settle();
      await click("#combat [data-action=choose]");
      await click('.sf-window .sf-burn input[value="defense-attack"]');
      look();
      player.dice(...all(2, 8));
      await click(".sf-window .sf-foot .primary");
      gm.dice(5, 6, 6, 5, 6, 6);
      await gm.user.click("#combat", /^Resolve 2/);
      look();
      await click('#combat [data-action=answerHit][value="0"]');
      look();
      expect(seen.join()).not.toMatch(/\b(SF|TYPES)\.[A-Z]/);
      expect([cardText(gm), woundsOf(gm)]).toEqual([expect.stringContaining("burns Defense for Attack"), [1]]);

      // Only the time, the roll's id and the writes' own ids are bound to differ.
      const { messages, actors, combats } = table.save();
      const data = [...messages, ...actors, ...combats, ...combats[0].combatants].map(({ system }) => system);
      const stored = JSON.stringify(data, (key, value) => (key === "time" ? 0 : value));
      return {
        stored: JSON.parse(stored.replaceAll(messages[0]._id, "roll").replace(/(_\d+)_\w{6}":/g, '$1":')),
        text: cardText(player),
      };
    }
    const [english, other] = [await play("en"), await play("xx")];
    expect(other.stored).toEqual(english.stored);
    expect(other.text).not.toContain("burns");
  });
});
