import { expect, test } from "vitest";
import { placeToken, writeJournal } from "../ecosystem.js";
import { onBothCores, openParty } from "../party.js";

const last = ({ game }) => game.messages.contents.at(-1);

async function read(gm, reader, content) {
  const journal = await writeJournal(gm, `<p>${content}</p>`);
  await gm.settle();
  return (await reader.user.openSheet(journal)).querySelector(".journal-page-content");
}

onBothCores("journal links", (core) => {
  test("a roll fills in the reader's dialog, and Shift rolls at once, Unskilled without the Skill", async () => {
    const { gm, player1, player2 } = await openParty(core, "gm", "player1", "player2");
    const link = "@roll[ burglary ;Difficulty=1; target=Very Good; note=The vault; at night]{Pick the lock}";
    await player1.user.click(await read(gm, player1, link), "Pick the lock");
    const dialog = player1.user.window("Roll for Mara Quill");
    expect(player1.user.text(dialog)).toContain("The vault; at night");
    await player1.user.click(dialog, "Roll");
    expect(last(gm).system).toMatchObject({ target: 7, thrown: { title: "Burglary", pool: 5 } });

    await player2.user.click(await read(gm, player2, link), "Pick the lock", { shiftKey: true });
    expect(last(gm).system).toMatchObject({ actor: { name: "Sir Aldous Crane" }, thrown: { pool: 1 } });
    await player2.user.click(await read(gm, player2, "@Roll[Swimming]"), "Swimming", { shiftKey: true });
    expect(gm.user.text(gm.user.lastCard())).toContain("Unskilled 2 dice Swimming");
  });

  test("a request opens filled in for the GM, posts with Shift, and is a plain roll for a player", async () => {
    const { gm, player1 } = await openParty(core, "gm", "player1");
    const link = "@Request[Knife; difficulty=1; target=good; visibility=Blind]{Go}";
    const page = await read(gm, gm, link);
    await gm.user.click(page, "Go");
    await gm.user.click(gm.user.window("Request a roll"), "Send request");
    await gm.user.click(page, "Go", { shiftKey: true });
    const request = { type: "request", system: { skill: "Knife", target: 6, visibility: "blind" } };
    expect(gm.game.messages.contents).toMatchObject([request, request]);
    expect(last(gm).system.asked.map(({ difficulty }) => difficulty)).toEqual([1, 1, 1, 1, 1]);

    await player1.user.click(await read(gm, player1, link), "Go", { shiftKey: true });
    expect(last(gm)).toMatchObject({ type: "roll", blind: true, system: { thrown: { title: "Knife", pool: 3 } } });
  });

  test("a request copied as a link posts the same request with one click, and players get none of its outcomes", async () => {
    const { table, gm, player1 } = await openParty(core, "gm", "player1");
    const original = await gm.game.fortune.requestRoll({
      skill: "3 Card #Monte",
      note: "Roofs; bonus=2 [wet], target: 100%25",
      difficulty: 1,
      bonus: "2 Moonless night",
      target: "good",
      need: "most",
      outcomes: [
        { rank: "poor", label: "SECRET: a dog {barks}, show 3" },
        { rank: 11, label: "SECRET = @Roll[2]" },
      ],
      fortune: { good: "SECRET skylight", bad: "SECRET tile" },
    });
    await table.settle();
    await gm.user.click(gm.user.card(original), "Copy as a link");
    const link = await gm.window.navigator.clipboard.readText();
    const page = await read(gm, gm, link);
    await gm.user.click(page, /Roofs/);
    expect(last(gm).id).not.toBe(original.id);
    expect(last(gm).system.toObject()).toEqual(original.system.toObject());

    await gm.user.click(page, /Roofs/, { shiftKey: true });
    expect(gm.user.find(gm.user.window("Request a roll"), "What bad Fortune may do").value).toBe("SECRET tile");
    const theirs = await read(gm, player1, link);
    expect(theirs.querySelector(".sf-inline.broken")).toBeNull();
    expect(player1.document.body.innerHTML).not.toContain("SECRET");
  });

  test("a request may name no Skill", async () => {
    const { gm } = await openParty(core, "gm");
    await gm.user.click(await read(gm, gm, "@Request[; difficulty=1; note=Who is it for?]"), /Request/, {
      shiftKey: true,
    });
    expect(last(gm).system).toMatchObject({ skill: "", note: "Who is it for?" });
  });

  test("damage goes to the selected token only, once for a double click", async () => {
    const { gm } = await openParty(core, "gm");
    const tokens = [await placeToken(gm, "Dockside Thug"), await placeToken(gm, "Dockside Thug")];
    gm.window.canvas.tokens.controlled.push({ document: tokens[1], actor: tokens[1].actor });
    const page = await read(gm, gm, "@Damage[Minor; note=Falling slates]");
    await gm.user.click(page, /Minor/);
    await gm.user.click(page, /Minor/, { detail: 2 });
    expect(tokens.map(({ actor }) => actor.system.wounds)).toMatchObject([[], [{ level: 2, name: "Falling slates" }]]);
  });

  test("with nothing selected the GM is asked who; a player's click asks the GM", async () => {
    const { gm, player1 } = await openParty(core, "gm", "player1");
    const links = "@Award[2; note=Saved the ferryman] @Damage[1]";
    const page = await read(gm, gm, links);
    await gm.user.click(page, "+2 Drama");
    await gm.user.check(gm.user.window("+2 Drama"), "Big Jory", false);
    await gm.user.click(gm.user.window("+2 Drama"), "Apply");
    const drama = () => ["Mara Quill", "Sister Wick", "Big Jory"].map((name) => gm.actor(name).system.drama.value);
    expect(drama()).toEqual([26, 26, 24]);

    await gm.user.click(page, /Trivial/);
    await gm.user.check(gm.user.window(/Trivial/), "Big Jory");
    await gm.user.click(gm.user.window(/Trivial/), "Apply");
    expect(last(gm).system).toMatchObject({ actor: { name: "Big Jory" }, level: 1 });

    await player1.user.click(await read(gm, player1, links), "+2 Drama");
    expect(last(gm).system).toMatchObject({ offered: 2, label: "Saved the ferryman" });
    expect(drama()).toEqual([26, 26, 24]);
  });

  test("work in chat, in a description and on a posted item, by keyboard too", async () => {
    const { player1 } = await openParty(core, "player1");
    const { user } = player1;
    await user.say("Try @Roll[2]");
    user.find(user.lastCard(), "2 dice").focus();
    await user.press("Enter");
    expect(last(player1).system.thrown.pool).toBe(2);

    const item = player1.actor("Mara Quill").items.getName("Knife");
    await item.update({ "system.description": "<p>@Roll[7]</p>" });
    const sheet = await user.openSheet(item);
    await user.click(sheet, "7 dice");
    expect(last(player1).system.thrown.pool).toBe(7);
    await user.click(sheet.querySelector("[data-action=post]"));
    await user.click(user.lastCard(), "7 dice");
    expect(player1.game.messages.contents.slice(-2).map(({ type }) => type)).toEqual(["item", "roll"]);
  });

  test("keep text as text, leave inline rolls alone, and say why one cannot be read", async () => {
    const { gm } = await openParty(core, "gm");
    const odd = `&lt;img src=x&gt; &amp; "Son's"`;
    const page = await read(
      gm,
      gm,
      `@Roll[3; note=${odd}]{${odd}} [[/r 1d6]] @Damage[huge] @Request[4] @Challenge[; outcome=Wet] @Challenge[; need=all]`,
    );
    expect(page.querySelector("img")).toBeNull();
    expect(page.querySelectorAll(".inline-roll")).toHaveLength(1);
    const [link, ...broken] = page.querySelectorAll(".sf-inline");
    expect(link.textContent).toBe(`<img src=x> & "Son's"`);
    expect((await gm.user.tooltip(link)).textContent).toBe(`3 dice: <img src=x> & "Son's"`);
    for (const one of broken) await gm.user.click(one);
    expect(gm.user.notices()).toEqual(
      [
        "“huge” is neither a number nor one of: Trivial",
        "names a Skill",
        "a rank, a colon",
        "Choose a target rank",
      ].map((text) => expect.stringContaining(text)),
    );
    expect(gm.game.messages.size).toBe(0);
  });
});
