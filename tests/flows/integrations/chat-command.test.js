import { expect, test } from "vitest";
import { onBothCores, openParty, seat } from "../party.js";

const last = ({ game }) => game.messages.contents.at(-1);

onBothCores("/fortune", (core) => {
  test("rolls a count or a Skill however it is typed, a count in two writes", async () => {
    const { table, player1 } = await openParty(core, "player1");
    await player1.user.say("/fortune 5");
    expect(table.stats.writes).toBe(2);
    const odd = `Smith & "Son's" <b>v1.5</b> [[1d6]]`;
    const typed = [
      ["  /FORTUNE \u00a0 4  ", 4, ""],
      ["/Fortune 3d6", 3, ""],
      ["/fortune2", 2, ""],
      ["/fortune ５ dice", 5, ""],
      ["/fortune 0", 0, ""],
      ["/fortune 5 dodge the cart; quickly", 5, "dodge the cart; quickly"],
      ["/fortune 4#Luck", 4, "Luck"],
      ["/fortune 4\nsecond line", 4, "second line"],
      [`/fortune 5 # ${odd}`, 5, odd],
      ["/fortune 5; Difficulty = 2", 3, ""],
      ["/fortune  fast   TALK", 4, "Fast Talk"],
      ["/fortune Burglary, difficulty=1", 5, "Burglary"],
    ];
    for (const [text, pool, title] of typed) {
      const before = player1.game.messages.size;
      await player1.user.say(text);
      expect(player1.game.messages.size, text).toBe(before + 1);
      expect(last(player1).system.thrown, text).toMatchObject({ pool, title });
      expect(player1.user.text(player1.user.lastCard())).toContain(title);
    }
    expect(player1.user.notices()).toEqual([]);
  });

  test("finds a Skill that begins with a number, takes a bonus and the word private", async () => {
    const { gm, player1 } = await openParty(core, "gm", "player1");
    const skill = { type: "skill", name: "3 Card Monte", system: { level: 2 } };
    await player1.actor("Mara Quill").createEmbeddedDocuments("Item", [skill]);
    await player1.user.say("/fortune 3 card monte; bonus=1 Marked deck; visibility=private");
    expect(player1.user.text(player1.user.lastCard())).toMatch(/3 Card Monte 5 dice.*\+1 Marked deck/);
    expect([...last(gm).whisper]).toContain(gm.game.user.id);
  });

  test("a player's plain dice can be improved and undone", async () => {
    const { player1 } = await openParty(core, "player1");
    const { user } = player1;
    const drama = () => player1.actor("Mara Quill").system.drama.value;
    player1.dice(3, 3, 3, 3, 3);
    await user.say("/fortune 5");
    await user.click(user.lastCard(), "+1 Fortune for 1 Drama");
    expect([user.text(user.lastCard()), drama()]).toEqual([expect.stringMatching(/5 dice.*Good Fortune \+1/), 23]);
    await user.click(user.lastCard(), "Undo");
    expect([user.text(user.lastCard()), drama()]).toEqual([expect.stringContaining("Undone"), 24]);
  });

  test("keeps to the chat box's mode", async () => {
    const { gm, player1, player2 } = await openParty(core, "gm", "player1", "player2");
    const modes = { Public: [1, 1, 1], Private: [1, 1, 0], Blind: [1, 0, 0], Self: [0, 1, 0] };
    for (const [mode, expected] of Object.entries(modes)) {
      await player1.user.choose("#chat", "Roll visibility", mode);
      for (const text of ["/fortune 3", "/fortune knife"]) {
        await player1.user.say(text);
        const seen = [gm, player1, player2].map(({ user }) => user.lastCard().querySelectorAll(".sf-rank").length);
        expect(seen, `${mode} ${text}`).toEqual(expected);
      }
    }
  });

  test("names what is wrong, and posts nothing", async () => {
    const { gm, player1 } = await openParty(core, "gm", "player1");
    const refused = [
      [player1, "/fortune 1.5", "from 0 to 100, not “1.5”"],
      [player1, "/fortune -1", "from 0 to 100, not “-1”"],
      [player1, "/fortune 9999", "not “9999”"],
      [player1, "/fortune 2d20", "not “2d20”"],
      [player1, "/fortune Burglery", "Mara Quill has no Skill called “Burglery”"],
      [player1, "/fortune 3; dc=2", "“dc” means nothing here"],
      [player1, `/fortune 3 ${"x".repeat(50_000)}`, "too long"],
      [player1, "/fortunes 3", "not a valid chat message command"],
      [gm, "/fortune", "give a number of dice"],
    ];
    for (const [{ user }, text, notice] of refused) {
      await user.say(text);
      expect(user.notices().at(-1)).toContain(notice);
    }
    expect(gm.game.messages.size).toBe(0);
  });

  test("alone, or as Shift+R, opens the roll dialog", async () => {
    const { player1, player2 } = await openParty(core, "player1", "player2");
    await player1.user.say("/fortune");
    expect(player1.user.windows()).toEqual(["Roll for Mara Quill"]);
    await player2.user.press("R", { shiftKey: true });
    expect(player2.user.windows()).toEqual(["Roll for Sir Aldous Crane"]);
  });
});

onBothCores("the way to the GM's table", (core) => {
  test("is a sidebar button and a key that need no canvas, and a scene control", async () => {
    const { table } = await openParty(core);
    const { user, game, ui } = await seat(table, "gm", { noCanvas: true });
    await ui.actors.render();
    const ways = [
      () => user.press("G", { shiftKey: true }),
      async () => user.click(await user.tab("Actors"), "GM's table"),
      () => user.click("#scene-controls", "Open the GM's table"),
    ];
    for (const way of ways) {
      await way();
      expect(user.windows()).toEqual(["GM's table"]);
      await user.click(user.window("GM's table"), /^Close/);
    }
    await user.tab("Chat");
    await user.say("/fortune 3");
    expect(game.messages.size).toBe(1);
  });

  test("is not offered to players", async () => {
    const { player1 } = await openParty(core, "player1");
    await player1.user.press("G", { shiftKey: true });
    expect(player1.user.windows()).toEqual([]);
    expect(player1.user.has(await player1.user.tab("Actors"), /GM's table/)).toBe(false);
    expect(player1.user.has("#scene-controls", /GM's table/)).toBe(false);
  });
});
