import { expect, test } from "vitest";
import { done, MARA } from "../moves.js";
import { onBothCores, openParty, seat } from "../party.js";

const TRAY = ".sf-clock-tray";
const trayText = (client) => (client.document.querySelector(TRAY) ? client.user.text(TRAY) : null);
const filled = async (client) => Array.from(await client.game.fortune.listClocks(), (clock) => clock.filled);

onBothCores("clocks", (core) => {
  test("the GM adds, advances, shows, changes, removes and restores one, and players see only what is shown", async () => {
    const { table, gm, player1 } = await openParty(core, "gm", "player1");
    const name = `<b>Alarm</b> & "co"`;
    expect([trayText(gm), trayText(player1)]).toEqual([null, null]);
    await done(gm, gm.game.fortune.openTable());
    await gm.user.click(gm.user.window("GM's table"), "Clocks");
    const window = gm.user.window("Clocks");
    await gm.user.check(window, "3");
    await gm.user.type(window, "New clock", name);
    await gm.user.press("Enter");
    await gm.user.click(TRAY, `Advance ${name}`);
    expect(trayText(gm)).toBe(`${name} 1 of 3 · Secret`);
    await player1.user.tab("Journal");
    expect(player1.document.body.innerHTML).not.toMatch(/Alarm|Clocks|sf-clock/);
    expect(await filled(player1)).toEqual([]);

    await gm.user.click(TRAY, `Show ${name}`);
    await gm.user.click(window, `Advance ${name}`);
    await gm.user.click(gm.user.window("GM's table"), `Advance ${name}`);
    expect(trayText(player1)).toBe(`${name} 3 of 3, full`);
    expect(player1.user.names(TRAY)).toEqual([]);
    expect(player1.document.querySelectorAll(".sf-dial .filled")).toHaveLength(3);

    await gm.user.click(window, "Turn back");
    await gm.user.click(TRAY, "Undo the last step");
    await gm.user.click(TRAY, "Undo the last step");
    const row = window.querySelector("[data-clock]");
    await gm.user.fill(row, "Name", "Dawn");
    await gm.user.choose(row, "Segments", "12");
    await done(gm, gm.window.ChatMessage.deleteDocuments(gm.game.messages.map(({ id }) => id)));
    expect(trayText(await seat(table, "player2"))).toBe("Dawn 2 of 12");

    await gm.user.click(window, "Remove Dawn");
    expect([trayText(gm), trayText(player1)]).toEqual([null, null]);
    await gm.user.click(window, "Restore");
    expect(trayText(player1)).toBe("Dawn 2 of 12");
    await gm.user.click(TRAY, "Hide Dawn");
    expect(player1.document.body.innerHTML).not.toContain("Dawn");
    expect(gm.user.notices()).toEqual([]);
  });

  test("two GMs at once lose no clock and no step, and undo one step", async () => {
    const { table, gm } = await openParty(core, "gm");
    const other = await seat(table, "gm");
    table.delay = 200;
    const atOnce = (first, second = first) => done(gm, Promise.allSettled([first(gm), second(other)]));
    const adding = (name) => (client) => client.game.fortune.addClock(name);
    await atOnce(adding("Alarm"), adding("Chase"));
    const both = async (client) => (await client.game.fortune.listClocks()).map((one) => one.name + one.filled).sort();
    await atOnce(({ user }) => user.click(TRAY, "Advance Alarm"));
    expect([...(await both(gm)), ...(await both(other))]).toEqual(["Alarm2", "Chase0", "Alarm2", "Chase0"]);
    await atOnce(({ user }) => user.click(TRAY, "Undo the last step of Alarm"));
    expect([...(await both(other))]).toEqual(["Alarm1", "Chase0"]);

    await atOnce(
      ({ game }) => game.journal.find((entry) => JSON.stringify(entry.flags).includes("Alarm")).delete(),
      ({ game }) => game.fortune.advanceClock("Chase"),
    );
    expect(trayText(gm)).toBe("Chase 1 of 4 · Secret");
  });

  test("a request's failures count once each, from either GM, and can be taken off again", async () => {
    const { table, gm, player1 } = await openParty(core, "gm", "player1");
    const other = await seat(table, "gm");
    const actors = [MARA, "Sir Aldous Crane"].map(gm.actor);
    await done(gm, gm.game.fortune.addClock("Alarm"));
    const request = await done(gm, gm.game.fortune.requestRoll({ actors, target: 6 }));
    const card = (client) => client.user.card(request);
    const fail = async (name) => {
      gm.dice(2, 2, 2, 2);
      await gm.user.click(card(gm), `Roll for ${name}`, { shiftKey: true });
    };
    expect(card(gm).innerHTML).not.toContain("Alarm");
    await fail(MARA);
    table.delay = 200;
    await Promise.all([gm, other].map((client) => client.user.click(card(client), "Failures +1")));
    expect(await filled(gm)).toEqual([1]);
    await gm.user.click(TRAY, "Advance Alarm");
    await fail("Sir Aldous Crane");
    await gm.user.click(card(gm), "Failures +1");
    expect(gm.user.text(card(gm))).toContain("Alarm 3 of 4");
    expect(player1.document.body.innerHTML).not.toContain("Alarm");
    await gm.user.click(card(gm), "Take this result off Alarm");
    expect(await filled(other)).toEqual([1]);
    await gm.user.click(card(gm), "Failures +2");
    await gm.user.click(TRAY, "Undo the last step");
    expect(await filled(other)).toEqual([1]);
  });

  test("macros reach the same actions, and bad input changes nothing", async () => {
    const { table, gm, player1 } = await openParty(core, "gm", "player1");
    const api = gm.game.fortune;
    const clock = await done(gm, api.addClock("Alarm", { segments: 6, shown: true }));
    expect(await done(gm, api.advanceClock("alarm", 9))).toMatchObject({ filled: 6, segments: 6, shown: true });
    await expect(api.advanceClock(clock)).rejects.toThrow("already full");
    expect((await done(gm, api.advanceClock(clock.id, -2))).filled).toBe(4);
    expect((await done(gm, api.undoClock(clock))).filled).toBe(6);
    await done(gm, api.addClock("ALARM"));

    table.stats.reset();
    for (const [call, message] of [
      [() => api.addClock(" "), "blank"],
      [() => api.addClock("A", { segments: 1 }), "from 2 to 12"],
      [() => api.addClock("A", { segments: 13 }), "from 2 to 12"],
      [() => api.addClock("A", { secret: true }), "secret"],
      [() => api.editClock(clock, { shown: "false" }), "true or false"],
      [() => api.advanceClock(clock, 1.5), "1.5"],
      [() => api.advanceClock("Alarm"), "Several clocks"],
      [() => api.removeClock(null), "no clock"],
      [() => player1.game.fortune.advanceClock(clock), "Only a GM"],
      [() => player1.game.fortune.addClock("Mine"), "Only a GM"],
    ])
      await expect(call()).rejects.toThrow(message);
    expect(table.stats.writes).toBe(0);

    await done(gm, api.removeClock(clock));
    await done(gm, api.removeClock("alarm"));
    expect(JSON.stringify(gm.game.journal.getName("Clocks").flags)).not.toContain(clock.id);
  });
});
