// `npm run save-world`: plays three sessions on the stand-in and saves them as tests/worlds/format-<n>.json.
import { existsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { openTable } from "../tests/stand-in/table.js";
import { person } from "../tests/stand-in/ui/person.js";
import { done, hit, itemOf, MARA, press, rollFor, sheetOf } from "../tests/flows/moves.js";
import { derive, playOn } from "../tests/flows/migrations/stored-world.js";
import { seedD20 } from "../tests/preview/sample-d20.js";
import { seedFight } from "../tests/preview/sample-fight.js";
import { seed } from "../tests/preview/sample.js";
import { command } from "./command.js";
import { ROOT } from "./dist.js";

const [ALDOUS, INES, THUG] = ["Sir Aldous Crane", "Doctor Ines Vale", "Dockside Thug"];

/** Calls the API, and waits until everyone has heard. */
const call = (client, name, ...args) => done(client, client.game.fortune[name](...args));
const effect = (name, key, value) => ({ name, changes: [{ key, mode: 2, value }] });

async function furnish(gm) {
  await seed(gm);
  await seedD20(gm);
  for (const name of ["Big Jory", "Sister Wick"]) await gm.actor(name).delete();
  await gm.actor(MARA).createEmbeddedDocuments("ActiveEffect", [effect("Keen", "system.skills.Knife", "1")]);
  await gm.actor("Brann").createEmbeddedDocuments("ActiveEffect", [effect("Weak", "system.abilities.str.bonus", "-2")]);
  await itemOf(gm, "Black Bag", INES).createEmbeddedDocuments("ActiveEffect", [
    { ...effect("Well stocked", "system.skills.Medicine", "1"), transfer: true },
  ]);
  const system = { level: 0, involuntary: true, constant: true, gmNotes: "<p>Not hers yet.</p>" };
  await gm.Item.create({ type: "feat", name: `Smith & "Son's" <b>v1.5</b>`, system });

  const { CompendiumCollection } = gm.foundry.documents.collections;
  const pack = await CompendiumCollection.createCompendium({ type: "Actor", name: "cast", label: "Cast" });
  await gm.Actor.create({ ...gm.actor("Captain Harrow").toObject(), _id: null }, { pack: pack.collection });
  await pack.configure({ locked: true });
}

/** Its entries end up compacted, and its cards closed. */
async function firstSession(gm, player) {
  await call(gm, "startSession", { hours: 2.5, actors: [gm.actor(MARA), gm.actor(ALDOUS)] });
  const roll = await rollFor(player, { skill: "Appraisal", feats: { "Cat's Landing": 1 } }, [1, 6, 6, 3]);
  await call(player, "improveFortune", roll);
  await press(player, await hit(gm, 4, { name: "Crossbow bolt" }), "1 Drama");
  await call(gm, "undo", await call(gm, "awardDrama", gm.actor(MARA), 2, "By mistake"));
  await call(gm, "downtime", { developmentPoints: 2 });
  const sheet = await sheetOf(player);
  await player.user.click(sheet, "Spend points");
  await player.user.type(sheet, "New specialty for Appraisal", "gems");
  await player.user.press("Enter");
  await player.user.click(sheet, /^Close/);
  await hit(gm, 2, { name: "Left over" }, ALDOUS);
  // A short session, of enough entries for the next start of play to compact the first.
  await call(gm, "startSession", { hours: 1, actors: [gm.actor(MARA)] });
  for (let count = 0; count < 10; count++) await gm.actor(MARA).modifyTokenAttribute("drama", 1, true);
}

async function lastSession(gm, player) {
  await call(gm, "startSession", { hours: 3, actors: [gm.actor(MARA), gm.actor(ALDOUS)] });
  await press(gm, await rollFor(player, { harmful: "Known to the Watch" }, [6, 2, 6, 3]), "Grant Drama");
  await rollFor(player, { skill: "Streetwise", harmful: "Cannot resist a dare", visibility: "blind" });
  await call(player, "undo", await rollFor(player, { stuff: { "Father's Picks": 2 }, visibility: "gm" }));
  const challenge = await rollFor(player, { skill: "Fast Talk" }, [3, 4, 4, 2]);
  await press(gm, challenge, "Raise the rank");
  await call(gm, "oppose", gm.game.messages.get(challenge.id), { rank: "good" });
  await rollFor(gm, { against: gm.actor(INES) }, [], THUG);
  await call(gm, "rollDice", 4);

  const outcomes = [{ rank: "fair", label: "Across" }];
  const request = await call(gm, "requestRoll", { note: "The gap", skill: "Burglary", target: "good", outcomes });
  await call(player, "answerRequest", player.game.messages.get(request.id), player.actor(MARA), { dialog: false });

  for (const name of ["Old Tobin, fence", "Learn who sold her out"])
    await call(player, "useItem", itemOf(player, name));
  const sheet = await sheetOf(gm);
  await gm.user.click(sheet, "More about Vanish in a Crowd");
  await gm.user.click(sheet, "Post to chat");
  await gm.user.click(sheet, /^Close/);
  const bag = await sheetOf(gm, ALDOUS);
  await gm.user.click(bag, "More about Biscuit the Mare");
  await gm.user.click(bag, /^Lost for good/);

  await press(player, await hit(gm, 1, { stuff: "Pip the Ferret" }), "Take it");
  await hit(gm, 3, {}, "The Vault Door");
  await hit(gm, 2, { name: "Falling slate" });
  const passer = await gm.Actor.create({ type: "npc", name: "Passer-by" });
  await hit(gm, 2, {}, passer.name);
  await done(gm, passer.delete());
  await done(gm, new gm.Roll("2d6").toMessage());
}

async function campaign(gm, player) {
  await call(gm, "setHouseRules", { dramaPerHour: 6, words: { drama: "Grit" } });
  await call(gm, "setSkin", "noir");
  await call(gm, "addClock", "The alarm", { segments: 6, shown: true });
  await call(gm, "advanceClock", "The alarm", 2);
  await call(gm, "addClock", "The traitor");
  const ship = await gm.Actor.create({ type: "shared", name: "Heron", items: [{ type: "skill", name: "Sail" }] });
  await call(gm, "roll", ship, { skill: "Sail", bonus: "1 Fair wind", helpers: gm.actor(INES), dialog: false });
  await call(player, "achieveGoal", player.actor(MARA), "Learn who sold her out", "It was Tobin");
  await call(player, "giveStuff", player.actor(MARA), "Father's Picks", player.actor(ALDOUS));
  await call(gm, "recap");
}

async function fortunesDie(gm) {
  const brann = gm.actor("Brann");
  await call(gm, "rollSave", brann, "will", { dc: 15 });
  for (const action of ["rollAttack", "rollDamage"]) await call(gm, action, brann, "Longsword");
  await call(gm, "afflict", brann, { ability: "con", amount: "1d4", name: "Arsenic" });
  await call(gm, "afflict", brann, { ability: "dex", amount: 9, kind: "drain" });
  await call(gm, "afflict", brann, { ability: "wis", amount: 2, kind: "bonus", name: "Clarity" });
  await call(gm, "rollSave", brann, "reflex");
  await call(gm, "undo", await call(gm, "loseHitPoints", brann, 4, "Fall"));
  await call(gm, "rollD20Skill", brann, "Climb");
  await call(gm, "requestD20Roll", { actors: [brann], save: "fortitude", dc: 12 });
  await call(gm, "levelUp", brann);
  await call(gm, "restParty", { days: 1 });
}

/** One round is over, with a hit waiting on its card, and everyone has declared for the next. */
async function fight(gm) {
  const combat = await seedFight(gm);
  await gm.settle();
  const show = (face, dice) => gm.dice(...Array.from({ length: dice }, () => face));
  for (const [name, dice] of Object.entries({ [MARA]: 10, [ALDOUS]: 6, [INES]: 4 })) {
    show(4, dice);
    await call(gm, "declare", gm.actor(name));
  }
  gm.dice(3, 3, 4, 4, 4, 4, 5, 5, 5, 5, 5, 3, 3, 3);
  await call(gm, "resolveRound", combat);
  const { actor } = combat.combatants.find(({ actor }) => actor.name === THUG);
  await actor.createEmbeddedDocuments("Item", [{ type: "feat", name: "Low Blow" }]);
  await actor.update({ system: { dice: 4 } });
  await call(gm, "joinFight", [{ name: "Guard", dice: 3, count: 2, hidden: true }]);
  await call(gm, "addFightCondition", "Behind crates", -1, gm.actor(INES));
  await call(gm, "declare", gm.actor(MARA));
  await call(gm, "declare", gm.actor(ALDOUS), { skill: "Sword", feats: { Riposte: 1 } });
  await call(gm, "declare", gm.actor(INES), { skill: "Pistol", burn: { give: "defense", get: "attack" } });
}

/** One line for each document keeps the file small and its changes readable. */
function written(value, depth) {
  if (!depth || typeof value !== "object" || !Object.keys(value).length) return JSON.stringify(value);
  const list = Array.isArray(value);
  const lines = Object.entries(value).map(([key, part]) => (list ? "" : `"${key}": `) + written(part, depth - 1));
  return `${list ? "[" : "{"}\n${lines.join(",\n")}\n${list ? "]" : "}"}`;
}

await command(import.meta.url, async () => {
  // On v13, since v14 opens a v13 world and not the other way round.
  const table = await openTable({ core: 13 });
  const [gm, player] = [await table.join("gm"), await table.join("player1")].map((client) =>
    Object.assign(client, { user: person(client), actor: (name) => client.game.actors.getName(name) }),
  );
  const file = `tests/worlds/format-${gm.game.settings.get("small-fortune", "format")}.json`;
  if (existsSync(join(ROOT, file))) {
    await table.close();
    throw new Error(`${file} exists, and must not change once released. If it has not been, delete it first.`);
  }
  for (const part of [furnish, firstSession, lastSession, campaign, fortunesDie, fight])
    await done(gm, part(gm, player));
  const refused = [gm, player]
    .flatMap(({ user }) => user.notices())
    // These two are expected: the sessions start within a minute, and a gift waits.
    .filter((notice) => !/^Play has already begun|to accept it/.test(notice));
  if (refused.length) throw new Error(`Something was refused: ${refused.join(" ")}`);

  const world = written(table.save(), 2);
  const [derived, playedOn] = [written(await derive(gm), 1), written(await playOn(gm), 1)];
  await table.close();
  writeFileSync(join(ROOT, file), `{\n"world": ${world},\n"derived": ${derived},\n"playedOn": ${playedOn}\n}\n`);
  console.log(`Wrote ${file}.`);
});
