import { readFileSync } from "node:fs";
import { beforeEach, describe, expect, test, vi } from "vitest";
import { diceSoNice } from "../../stand-in/dice-so-nice.js";
import { seedFight } from "../../preview/sample-fight.js";
import { done, hit, rollFor } from "../moves.js";
import { onBothCores, openParty, seat } from "../party.js";
import { BREAKS } from "./system-check-breaks.js";

async function open({ user }) {
  await user.click(await user.tab("Settings"), "System check");
  return user.window("System check");
}

async function start(gm) {
  const window = await open(gm);
  await gm.user.click(window, /^Run/);
  return window;
}

/** The report that Copy leaves on the clipboard, with each section's details by the id of their check. */
async function copy(gm, window) {
  await gm.user.click(window, "Copy the report");
  const text = await gm.window.navigator.clipboard.readText();
  const [failed, untested, noted, passed] = text
    .split("\n\n")
    .slice(1)
    .map((part) => Object.fromEntries([...part.matchAll(/^- \[(.+?)\] (.*)/gm)].map(([, id, line]) => [id, line])));
  return { text, failed, untested, noted, passed };
}

/** Makes a method or a getter of Foundry behave otherwise, and gives the way back. */
function replace(owner, name, instead) {
  let holder = owner;
  while (!Object.hasOwn(holder, name)) holder = Object.getPrototypeOf(holder);
  const was = Object.getOwnPropertyDescriptor(holder, name);
  function stand(...args) {
    return instead.call(this, (...given) => (was.get ?? was.value).apply(this, given), ...args);
  }
  Object.defineProperty(owner, name, { ...was, [was.get ? "get" : "value"]: stand });
  return () => (holder === owner ? Object.defineProperty(owner, name, was) : delete owner[name]);
}

/** Calls `act` with the id of each check, just before it starts. */
const beforeEachCheck = (act) => console.debug.mockImplementation((_title, id) => act(id));

beforeEach(() => {
  const spies = ["debug", "warn"].map((level) => vi.spyOn(console, level).mockImplementation(() => {}));
  return () => spies.forEach((spy) => spy.mockRestore());
});

/** A GM with 3D dice, and with as much of a canvas as draws a token's icons. */
async function equippedGM(table) {
  const dice = diceSoNice();
  const gm = await seat(table, "gm", { before: dice.install });
  gm.Hooks.on("diceSoNiceRollStart", () => void gm.window.setTimeout(dice.land, 300));
  const effectsOf = (actor) => (table.core >= 14 ? actor.appliedEffects : actor.temporaryEffects);
  const canvas = Object.assign(gm.canvas, { ready: true, effectsOf, drawn: new Set() });
  replace(gm.TokenDocument.prototype, "object", function () {
    const token = {
      draw: () => canvas.drawn.add(token),
      destroy: () => canvas.drawn.delete(token),
      drawEffects: () => canvas.effectsOf(this.actor).map(({ img }) => token._drawEffect(img)),
      _drawEffect() {},
    };
    return token;
  });
  return gm;
}

const isAssumption = (id) => /^(assumed|modelled)\./.test(id);

/** Printing is answered both ways in the browser test. */
const PROBED = [...Object.keys(BREAKS).filter(isAssumption), "assumed.print"].toSorted();

/** The id that ends each table row or list item in the part of a page that starts with these words. */
function idsIn(page, heading, group) {
  const [part] = readFileSync(`docs/dev/${page}.md`, "utf8").split(`\n${heading}`)[1].split("\n## ");
  const entries = part.replaceAll("\n  ", " ").match(/^(\| (?!-|Assumption)|- ).*/gm);
  return entries.map((entry) => `${group}.${/`(\w+)`[ |).]*$/.exec(entry)?.[1] ?? entry}`);
}

const UNCONFIRMED = [
  ...idsIn("foundry-api", "## Unconfirmed assumptions", "assumed"),
  ...idsIn("stand-in", "Unconfirmed", "modelled"),
].toSorted();

test("the docs list as unconfirmed exactly what the System check probes", () => {
  expect(PROBED).toEqual(UNCONFIRMED);
  const [members] = readFileSync("docs/dev/foundry-api.md", "utf8").split("\n## Unconfirmed assumptions");
  expect(members.match(/^\|.*unconfirmed.*/gim)).toBeNull();
});

test("each probe that the docs give as evidence has been shown to fail", () => {
  const rows = readFileSync("docs/dev/foundry-api.md", "utf8").match(/^\|.*/gm);
  const cited = rows.flatMap(
    (row) =>
      row
        .split("|")
        .at(-2)
        .match(/(?<=`)\w+(?=`)/g) ?? [],
  );
  const broken = new Set([...Object.keys(BREAKS), ...PROBED].map((id) => id.split(".")[1]));
  expect(cited).toContain("startFight");
  expect(cited.filter((id) => !broken.has(id))).toEqual([]);
});

onBothCores("the System check", (core) => {
  test("passes in mid-fight, within a minute on a slow line, unseen by players, and leaves all as it was", async () => {
    const { table, player1 } = await openParty(core, "player1");
    const gm = await equippedGM(table);
    await gm.game.settings.set("small-fortune", "houseRules", { dramaPrices: { damage: 2 }, awards: { goal: 3 } });
    // A session with something to tell, which a Downtime would write into the Chronicle.
    await gm.game.fortune.startSession({ hours: 2 });
    const mara = gm.actor("Mara Quill");
    await gm.game.fortune.achieveGoal(mara, mara.itemTypes.goal[0], "At last");
    const combat = await seedFight(gm);
    await rollFor(gm, { skill: "Knife" });
    await hit(gm, 2);
    gm.game.modules.set("on", { id: "on", version: "1.2", active: true });
    gm.game.modules.set("off", { id: "off", version: "3.4", active: false });
    await table.wait(6000);
    const [before, stored, seen] = [table.save(), Object.entries(gm.window.localStorage), []];
    player1.Hooks.on("renderChatMessageHTML", ({ type }) => void seen.push(type));
    player1.Hooks.on("createActor", ({ visible, type }) => void (visible && seen.push(type)));
    player1.Hooks.on("renderCombatTracker", ({ viewed }) => void (viewed.id === combat.id || seen.push("combat")));
    table.stats.reset();
    table.delay = 50;
    const window = await open(gm);
    let [minute, inTime] = [false, true];
    gm.window.setTimeout(() => (minute = true), 60_000);
    beforeEachCheck(() => (inTime &&= !minute));
    await gm.user.click(window, /^Run/);
    const { text, failed, untested, noted, passed } = await copy(gm, window);

    expect([failed, noted, inTime]).toEqual([{}, {}, true]);
    const skipped = [
      "play.editorHeight",
      "play.currentScene",
      "play.icons",
      "assumed.directoryRow",
      "assumed.trayPlace",
      "assumed.styles",
      ...(core < 14 ? ["modelled.status"] : []),
      "assumed.print",
    ];
    expect(Object.keys(untested)).toEqual(skipped);
    expect([...Object.keys(passed), ...skipped].filter(isAssumption).toSorted()).toEqual(PROBED);
    for (const [kind, types] of Object.entries(gm.game.system.documentTypes))
      for (const type of Object.keys(types)) expect(passed).toHaveProperty([`${kind}.${type}`]);
    expect(text).toContain(`Foundry: ${gm.game.version}`);
    expect(text).toMatch(/^Page: 1366 × 768, interface scale /m);
    expect(passed["play.startFight"]).toContain("not made the active combat");
    expect(text).toMatch(/^Active modules: on 1.2$/m);
    expect(text).not.toMatch(/Mara|Gamemaster|Player 1|Stand-in/);

    expect([seen, player1.user.notices(), gm.user.windows()]).toEqual([[], [], ["System check"]]);
    expect(gm.ui.chat.element.querySelectorAll("[data-message-id]")).toHaveLength(before.messages.length);
    expect([gm.ui.combat.viewed.id, gm.document.querySelector("#context-menu")]).toEqual([combat.id, null]);
    expect([Object.entries(gm.window.localStorage), gm.canvas.drawn.size]).toEqual([stored, 0]);
    expect(table.save()).toEqual(before);
    // Not changed and changed back, either.
    const own = Object.values(before).flatMap((documents) => documents.flatMap(({ _id }) => _id ?? []));
    const targets = table.stats.log.flatMap(({ path, data }) => [path[0]?.[1], ...data.map((one) => one._id ?? one)]);
    expect(targets.filter((id) => own.includes(id))).toEqual([]);
    expect(player1.user.has(await player1.user.tab("Settings"), "System check")).toBe(false);
  });

  test("each assumption that is false shows in its own check and in no other", async () => {
    const { table } = await openParty(core);
    const gm = await equippedGM(table);
    const before = table.save();
    const window = await open(gm);
    const restores = [];
    beforeEachCheck((id) => {
      for (const restore of restores.splice(0)) restore();
      BREAKS[id]?.make(gm, (...args) => restores.push(replace(...args)));
    });
    await gm.user.click(window, /^Run/);
    const { failed, noted } = await copy(gm, window);

    const due = Object.entries(BREAKS)
      .filter(([, { only = core }]) => only === core)
      .map(([id, { cause }]) => [id, cause.test ? expect.stringMatching(cause) : expect.stringContaining(cause)]);
    expect(failed).toEqual(Object.fromEntries(due.filter(([id]) => !id.startsWith("modelled."))));
    expect(noted).toEqual(Object.fromEntries(due.filter(([id]) => id.startsWith("modelled."))));
    expect(table.save()).toEqual(before);
  });
});

describe("the System check in trouble", () => {
  const core = 14;

  test("an error is reported with nothing private, what is absent is named, and a hung check is left", async () => {
    const { table, gm } = await openParty(core, "gm");
    const errors = {
      object: "Gamemaster could not load https://me:pw@home.example:30000/u/77/x.hbs?session=abc in Stand-in",
      npc: "Knife of Mara Quill, at 10.1.2.3:30000: open 'C:\\Users\\Jo Bloggs\\Foundry\\x.db' or '/home/jo/y.db'",
    };
    replace(gm.foundry.applications.sheets.ActorSheetV2.prototype, "render", function (real, options) {
      const error = options?.force && errors[this.document.type];
      return error ? Promise.reject(new gm.window.Error(error)) : real(options);
    });
    replace(gm.Macro.prototype, "execute", () => new Promise(() => {}));
    replace(gm.game.packs.get("small-fortune.goals"), "getDocuments", async () => []);
    beforeEachCheck((id) => {
      if (id === "play.ledger") gm.Hooks.callAll("error", "Hooks.#call", new gm.window.Error("Mara Quill has no bar"));
      const rejection = Object.assign(new gm.window.Event("unhandledrejection"), { reason: "No turn" });
      if (id.startsWith("Actor.")) gm.window.dispatchEvent(rejection);
    });
    const before = table.save();
    const window = await start(gm);
    await table.wait(20_000);
    const { failed, untested } = await copy(gm, window);

    expect(failed).toEqual({
      "play.chatMacro": "Hotbar macros: It had not finished after 20 seconds.",
      "play.packs": "Compendiums load: The compendium “goals” is missing or empty.",
      "Actor.npc": "Sheet: NPC: … of …, at …: open '…/x.db' or '…/y.db'",
      "Actor.object": "Sheet: Object: … could not load …/x.hbs in …",
      "page.errors": expect.stringMatching(/run: \(play.ledger\) .*… has no bar · \(Actor.character\) No turn$/),
    });
    expect(untested["play.diceSoNice"]).toBe("Dice So Nice: That module is not active.");
    expect(untested["play.canvas"]).toContain("No scene is shown");
    expect(gm.user.text(window)).toContain("5 checks failed");
    expect(table.save()).toEqual(before);
  });

  test("gives up on a server that has stopped answering, and clears up when it answers again", async () => {
    const { table, gm } = await openParty(core, "gm");
    const before = table.save();
    replace(gm.Actor, "createDocuments", async (real, ...args) => {
      await new Promise((resolve) => gm.window.setTimeout(resolve, 100_000));
      return real(...args);
    });
    const window = await start(gm);
    await gm.user.click(window, "Close Window");
    await table.wait(41_000);
    expect(gm.user.notices()).toEqual([expect.stringContaining("System check: 2 checks failed")]);
    expect((await copy(gm, await open(gm))).untested["play.exchange"]).toContain("Is the server answering?");

    table.stats.reset();
    await table.wait(100_000);
    expect(table.stats.log.map(({ action, type }) => `${action} ${type}`)).toContain("create ChatMessage");
    expect(table.save()).toEqual(before);
  });

  test("what a reload cut short is gone when the page is back, but not a copy that the GM made of it", async () => {
    const { table, gm } = await openParty(core, "gm");
    const before = table.save();
    gm.Hooks.once("createCombat", () => gm.window.setTimeout(() => gm.leave()));
    await start(gm);
    const { actors, messages, scenes, combats, macros } = table.save();
    for (const [kind, left] of Object.entries({ actors, messages, scenes, combats, macros }))
      expect(left.length).toBeGreaterThan(before[kind].length);
    const { ui } = await seat(table, "player1");
    expect([ui.combat.viewed, ui.chat.element.querySelector("[data-message-id]")]).toEqual([null, null]);
    const copied = { ...actors.at(-1), _id: "copyOfScratch000" };
    table.failNext(({ action, type }) => action === "delete" && type === "Scene");

    const again = await seat(table, "gm");
    expect(again.user.notices().join()).toContain("The server could not delete the Scene");
    expect(again.actor("System check")).toBeUndefined();
    await done(again, again.Actor.create(copied, { keepId: true }));
    await again.reload();
    expect(table.save()).toEqual({
      ...before,
      actors: [...before.actors, expect.objectContaining({ _id: copied._id })],
    });
  });
});
