// Speed, held by counting writes, redraws and reads. `npm run bench` has the times.
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { measure } from "../../../tools/bench/measure.js";
import { GROUPS } from "../../../tools/bench/scenarios/index.js";
import { sitDown } from "../../../tools/bench/seats.js";
import { buildWorld, D20, HERO, USUAL } from "../../../tools/bench/world.js";
import { CORES } from "../../stand-in/table.js";

const SIZE = { ...USUAL, messages: 44, entries: 40 };
const ALL = Object.values(GROUPS).flat();
let world;

beforeAll(async () => void (world = await buildWorld(SIZE)), 60_000);

describe.each(CORES)("cost on v%i", (core) => {
  let seats;
  beforeAll(async () => void (seats = await sitDown(world, core)), 60_000);
  afterAll(() => seats.table.close());

  const cost = (name, via) =>
    measure(
      seats,
      ALL.find((row) => row.name === name && row.via === via),
    );

  /** The templates that the GM's client draws for a change. */
  async function drawnBy(change) {
    await seats.table.settle();
    seats.gm.drawn.length = 0;
    await change(seats.gm);
    await seats.table.settle();
    return seats.gm.drawn.toSorted();
  }

  /** A hit's card follows every change to its actor while the wound is there. */
  const drawnButHits = async (change) => (await drawnBy(change)).filter((template) => template !== "hit-card");

  /** How often a method is called while `run` does its work. */
  async function calls(object, method, run) {
    const original = object[method];
    let count = 0;
    object[method] = function (...args) {
      count += 1;
      return original.apply(this, args);
    };
    await run();
    object[method] = original;
    return count;
  }

  test("opening any screen writes nothing", async () => {
    for (const row of GROUPS["Opening screens"].filter(({ via }) => via !== "card")) {
      expect((await measure(seats, row)).writes, row.name).toBe(0);
    }
  }, 60_000);

  // A screen is drawn once for each write that it shows, and once more after its own action.
  test.each([
    ["Quick roll", "sheet", { clicks: 1, writes: 2, cards: 2, sheets: 2 }],
    ["Set Drama", "sheet", { writes: 1, sheets: 2 }],
    ["d20 save", "sheet", { writes: 1, sheets: 1 }],
    ["+1 Fortune", "card", { clicks: 1, writes: 1, sheets: 0 }],
    ["Award Drama", "table", { clicks: 1, writes: 2, cards: 2 }],
    ["Answer a hit", "card", { clicks: 1, writes: 1, sheets: 0 }],
    ["Oppose a roll", "card", { clicks: 2 }],
    ["Downtime", "table", { clicks: 2, writes: 4 }],
    ["A whole round", "tracker", { clicks: 4, writes: 6 }],
    ["Ready", "tracker", { clicks: 1, writes: 1, others: 3 }],
  ])("%s through the %s", async (name, via, expected) => {
    expect(await cost(name, via)).toMatchObject(expected);
  });

  test("a change redraws only what shows it", async () => {
    const { gm } = seats;
    await gm.tidy();
    for (const name of [HERO, D20, "Thug"]) await gm.sheet(name);
    const edit = (name, system) => drawnButHits(() => gm.actor(name).update({ system }));
    expect(await edit(HERO, { description: "<p>Taller</p>" })).toEqual(["character-sheet"]);
    expect(await edit(D20, { baseAttack: 9 })).toEqual(["d20-sheet"]);
    expect(await drawnButHits(() => gm.actor("Character 2").modifyTokenAttribute("damage", 1))).toEqual(["board"]);
    expect(await drawnButHits(() => gm.call("awardDrama", gm.actor()))).toEqual(["character-sheet", "drama-card"]);
    expect(await drawnBy(() => gm.item("feat 1").update({ name: "Leap" }))).toEqual(["character-sheet"]);
  });

  test("a change to a fighter draws the table and the board once each", async () => {
    const { gm } = seats;
    await gm.tidy();
    await gm.tidy();
    await gm.table();
    seats.player.drawn.length = 0;
    const rename = () => gm.item("skill 1", "Character 2").update({ name: "Axe" });
    expect(await drawnBy(rename)).toEqual(["board", "table-window"]);
    expect(seats.player.drawn).toEqual(["board"]);
  });

  test("an entry for someone outside the fight and the party does not render the tracker", async () => {
    const { gm } = seats;
    const wound = () => drawnBy(() => gm.actor("Door").modifyTokenAttribute("damage", 1, true));
    expect(await calls(gm.client.ui.combat, "render", wound)).toBe(0);
  });

  test("a waiting hit is drawn again when its choices change", async () => {
    const { gm } = seats;
    const actor = gm.actor();
    const hit = await gm.call("applyDamage", actor, 1);
    expect(await drawnBy(() => actor.modifyTokenAttribute("drama", 0))).toContain("hit-card");
    await actor.modifyTokenAttribute("drama", 400);
    await gm.call("answerHit", hit, 1);
  });

  test("a hit that waits on Stuff stops offering choices when the Stuff is deleted", async () => {
    const { gm } = seats;
    const stuff = gm.item("stuff 2");
    await stuff.update({ system: { track: "cinematic" } });
    const hit = await gm.call("applyDamage", gm.actor(), 2, { stuff: stuff.name });
    const card = await gm.card(hit);
    expect(card.querySelector("[data-action=answerHit]")).not.toBeNull();
    await drawnBy(() => stuff.delete());
    expect(card.querySelector("[data-action=answerHit]")).toBeNull();
    await hit.delete();
  });

  test("a refused field in a sheet's row is reset, and a changed row is redrawn in place", async () => {
    const { gm } = seats;
    const sheet = await gm.sheet(HERO, { edit: true });
    const [edited, other] = ["skill 2", "skill 3"].map((name) => gm.row(sheet, name));
    await gm.fill(edited, "[name='system.level']", "-4");
    expect(edited.querySelector("[name='system.level']").value).toBe("2");
    await drawnBy(() => gm.item("skill 3").update({ system: { level: 3 } }));
    expect(other.querySelector("[name='system.level']").value).toBe("3");
  });

  test("a refused field on the board is reset", async () => {
    const { gm } = seats;
    const board = await gm.board((await gm.board()).querySelector("[data-pair]").dataset.pair);
    await gm.fill(board, "[name=difficulty]", "-4");
    expect(board.querySelector("[name=difficulty]").value).toBe("0");
  });

  test("a change to a message does not redraw the table", async () => {
    const { gm } = seats;
    await gm.table();
    const roll = await gm.call("roll", gm.actor("Thug"), { dialog: false });
    expect(await drawnBy(() => roll.update({ system: { note: "Late" } }))).not.toContain("table-window");
    await gm.tidy();
    await gm.tidy();
  });

  test("a player's own roll cards search the actors once between them for someone to oppose with", async () => {
    const { player } = seats;
    const { id } = await player.call("roll", player.actor(), { dialog: false });
    const drawAll = () => Promise.all([1, 2, 3].map(() => player.game.messages.get(id).renderHTML()));
    expect(await calls(player.game.actors, "values", drawAll)).toBeLessThanOrEqual(1);
    expect((await drawAll())[0].querySelector("[data-action=oppose]")).not.toBeNull();
  });

  test("a change of owner, or a ledger replaced whole, redraws the actor's cards", async () => {
    const { gm } = seats;
    const ledger = structuredClone(gm.actor()._source.system.ledger);
    await gm.call("awardDrama", gm.actor());
    const { ForcedReplacement } = core >= 14 ? gm.client.foundry.data.operators : {};
    const system = ForcedReplacement ? { ledger: ForcedReplacement.create(ledger) } : { "==ledger": ledger };
    expect(await drawnBy(() => gm.actor().update({ system }))).toContain("drama-card");

    const { player } = seats;
    const card = player.user.card(await player.call("roll", player.actor("Character 3"), { dialog: false }));
    expect(card.querySelector("[data-action=improve]")).not.toBeNull();
    const owner = (level) =>
      drawnBy(() => gm.actor("Character 3").update({ ownership: { [player.game.userId]: level } }));
    await owner(2);
    expect(card.querySelector("[data-action=improve]")).toBeNull();
    await owner(3);
  });

  test("a batch redraws a card, the table and the board once each", async () => {
    const { gm } = seats;
    await gm.table();
    await gm.tidy();
    await gm.table();
    await gm.tidy();
    for (const name of ["Character 2", "Character 3"]) await gm.actor(name).modifyTokenAttribute("damage", 1);
    const message = await gm.call("downtime", { developmentPoints: 1 });
    expect(await drawnButHits(() => gm.call("undo", message))).toEqual(["board", "downtime-card", "table-window"]);
  });

  test("a refused or unchanged field is reset without a write", async () => {
    const { gm } = seats;
    const sheet = await gm.sheet(HERO);
    const { value } = sheet.querySelector("[name=drama]");
    for (const typed of ["many", `0${value}`]) {
      seats.table.stats.reset();
      await gm.fill(sheet, "[name=drama]", typed);
      expect(seats.table.stats.writes).toBe(0);
      expect(sheet.querySelector("[name=drama]").value).toBe(value);
    }
  });

  test("a card that Foundry has replaced is not kept up to date", async () => {
    const { gm } = seats;
    const message = await gm.call("roll", gm.actor(), { dialog: false });
    for (const note of ["One", "Two", "Three"]) await drawnBy(() => message.update({ system: { note } }));
    const drawn = await drawnBy(() => gm.call("improveFortune", message));
    expect(drawn.filter((template) => template === "roll-card")).toHaveLength(1);
  });

  test("drawing a card does not read through the chat before it", async () => {
    const [oldest, ...others] = seats.player.game.messages.contents;
    const newer = others.slice(20);
    expect(newer.map(({ type }) => type)).toEqual(expect.arrayContaining(["roll", "request", "d20Roll"]));
    const { system } = oldest;
    let reads = 0;
    Object.defineProperty(oldest, "system", { configurable: true, get: () => ((reads += 1), system) });
    await Promise.all(newer.map((message) => message.renderHTML()));
    Object.defineProperty(oldest, "system", { value: system, writable: true });
    expect(reads).toBe(0);
  });

  test("a history goes through its ledger a fixed number of times, not once for each line", async () => {
    const { player } = seats;
    const { system } = player.actor();
    let passes = 0;
    system.ledger = new Proxy(system.ledger, { ownKeys: (ledger) => ((passes += 1), Reflect.ownKeys(ledger)) });
    const sheet = await player.sheet(HERO, { unfold: ["history", "allHistory"] });
    expect(sheet.querySelectorAll(".sf-history li").length).toBeGreaterThanOrEqual(20);
    expect(sheet.querySelector("[data-action=undoEntry]")).not.toBeNull();
    expect(passes).toBeGreaterThan(0);
    expect(passes).toBeLessThan(10);
  });

  test("the start of play closes the cards on screen", async () => {
    const { gm } = seats;
    const hits = gm.game.messages.filter(({ type }) => type === "hit");
    const undo = () => gm.user.card(hits.at(-1)).querySelector("[data-action=undo]");
    expect(undo()).not.toBeNull();
    await drawnBy(() => gm.call("startSession", { hours: 3 }));
    expect(undo()).toBeNull();
  });

  test("a hit that waits on an unlinked token follows a change of the rules", async () => {
    const { gm } = seats;
    const { actor } = gm.game.scenes.contents[0].tokens.getName("Thug");
    await gm.call("awardDrama", actor, 3);
    for (const _ of [1, 2, 3]) await gm.call("answerHit", await gm.call("applyDamage", actor, 1), 0);
    const setTrack = (track) => drawnBy(() => gm.game.settings.set("small-fortune", "track", track));
    await setTrack("cinematic");
    await gm.call("applyDamage", actor, 1);
    expect(await setTrack("standard")).toContain("hit-card");
  });
});
