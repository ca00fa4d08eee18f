import { expect, test } from "vitest";
import { seedFight } from "../preview/sample-fight.js";
import { done, hit, rollFor } from "./moves.js";
import { onBothCores, openParty, seat } from "./party.js";

async function open({ user }) {
  await user.click(await user.tab("Settings"), "System check");
  return user.window("System check");
}

/** Runs the check, and gives the report that Copy leaves on the clipboard. */
async function run(gm) {
  const window = await open(gm);
  await gm.user.click(window, /^Run/);
  await gm.user.click(window, "Copy the report");
  return gm.window.navigator.clipboard.readText();
}

const section = (report, label) =>
  report
    .split("\n\n")
    .find((part) => part.startsWith(label))
    .trim()
    .split("\n- ")
    .slice(1);

/** Makes a member of Foundry behave otherwise. */
function replace(owner, name, instead) {
  const real = owner[name];
  owner[name] = function (...args) {
    return instead((...given) => real.apply(this, given), ...args);
  };
}

onBothCores("the System check", (core) => {
  test("passes in mid-fight, tells the players nothing, and leaves the world as it was", async () => {
    const { table, gm, player1 } = await openParty(core, "gm", "player1");
    const combat = await seedFight(gm);
    await rollFor(gm, { skill: "Knife" });
    await hit(gm, 2);
    gm.game.modules.set("on", { id: "on", version: "1.2", active: true });
    gm.game.modules.set("off", { id: "off", version: "3.4", active: false });
    const [before, readable] = [table.save(), []];
    for (const hook of ["createChatMessage", "createActor"]) {
      player1.Hooks.on(hook, (made) => void ((made.isContentVisible ?? made.visible) && readable.push(made.type)));
    }
    table.stats.reset();
    const report = await run(gm);

    expect(section(report, "Failed")).toEqual([]);
    expect(report).toContain(`Foundry: ${gm.game.version}`);
    expect(report).toMatch(/^Active modules: on 1.2$/m);
    for (const [kind, types] of Object.entries(gm.game.system.documentTypes)) {
      const names = Object.keys(types).map((type) => gm.game.i18n.localize(`TYPES.${kind}.${type}`));
      const titles = names.map((name) => `${kind === "ChatMessage" ? "Card" : "Sheet"}: ${name}`);
      expect(section(report, "Passed")).toEqual(expect.arrayContaining(titles));
    }
    expect(section(report, "Noted").join()).toContain("2.6 was stored as 3, and then -1 as 0");
    expect(section(report, "Not tested").join()).toContain("Needs a player");
    expect(report).not.toMatch(/Mara|Gamemaster|Player 1/);

    expect([readable, player1.user.notices(), gm.user.windows()]).toEqual([[], [], ["System check"]]);
    expect([gm.ui.combat.viewed.id, gm.document.querySelector("#context-menu")]).toEqual([combat.id, null]);
    expect(table.save()).toEqual(before);
    // Not changed and changed back, either.
    const own = Object.values(before).flatMap((documents) => documents.flatMap(({ _id }) => _id ?? []));
    const targets = table.stats.log.flatMap(({ path, data }) => [path[0]?.[1], ...data.map((one) => one._id ?? one)]);
    expect(targets.filter((id) => own.includes(id))).toEqual([]);
    expect(player1.user.has(await player1.user.tab("Settings"), "System check")).toBe(false);
  });

  test("each broken member fails its own check and no other, with its cause and nothing private", async () => {
    const { table, gm } = await openParty(core, "gm");
    const broken = new gm.window.Error("Gamemaster could not load https://home.example:30000/x.hbs");
    replace(gm.foundry.applications.handlebars, "renderTemplate", (real, path, context) => {
      if (path.endsWith("object.hbs")) throw broken;
      return real(path, context);
    });
    replace(gm.Roll, "fromData", (real, data) => real({ ...data, class: "Roll" }));
    replace(gm.Macro.prototype, "execute", () => new Promise(() => {}));
    replace(gm.game.packs.get("small-fortune.goals"), "getDocuments", async () => []);
    const before = table.save();
    const window = await open(gm);
    await gm.user.click(window, /^Run/);
    await table.wait(20_000);
    await gm.user.click(window, "Copy the report");
    const report = await gm.window.navigator.clipboard.readText();

    expect(section(report, "Failed")).toEqual([
      "Compendiums load: The compendium “goals” is missing or empty.",
      'A roll is stored and rebuilt: Expected “class” to be "FortuneRoll", but it was "Roll".',
      "Sheet: Object: … could not load …/x.hbs",
      "Hotbar macros: It had not finished after 20 seconds.",
    ]);
    expect(gm.user.text(window)).toContain("4 checks failed");
    expect(table.faults.splice(0)).toEqual([broken]);
    expect(table.save()).toEqual(before);
  });

  test("clears what an interrupted run left, but not a copy that the GM made of it, and says what it cannot", async () => {
    const { table, gm } = await openParty(core, "gm");
    const before = table.save();
    gm.Hooks.once("createCombat", () => gm.window.setTimeout(() => gm.leave()));
    await gm.user.click(await open(gm), /^Run/);
    const again = await seat(table, "assistant");
    const copy = await done(again, again.Actor.create({ ...again.actor("System check").toObject(), _id: null }));
    table.failNext(({ action, type }) => action === "delete" && type === "Scene");

    const report = await run(again);
    expect(section(report, "Failed")).toEqual(["Leftovers of an earlier run: The server could not delete the Scene"]);
    expect(again.game.actors.filter(({ name }) => name === "System check")).toEqual([copy]);
    await done(again, copy.delete());
    expect(table.save()).toEqual(before);
  });
});
