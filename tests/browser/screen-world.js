// The world behind the list of screens: the preview's own, plus empty and crowded actors and a card in every state.
import { openTable } from "../stand-in/table.js";
import { person } from "../stand-in/ui/person.js";
import { seedPreview } from "../preview/sample-world.js";

export const LONG = "Wilhelmina Featherstonehaugh-Cholmondeley of the Outer Marches";
const MANY = { skill: 14, trait: 6, feat: 7, stuff: 6, connection: 4, goal: 3 };

/** Moves the party on a round, with one face on all of a seat's dice. */
export async function playRound(table, gm, faces) {
  const { combat, fortune } = gm.game;
  const { randomUniform } = gm.CONFIG.Dice;
  for (const fighter of combat.combatants.filter(({ actor }) => actor?.type === "character")) {
    gm.CONFIG.Dice.randomUniform = () => 1 - (faces[fighter.name] - 0.5) / 6;
    await fortune.declare(fighter);
  }
  gm.CONFIG.Dice.randomUniform = () => 1 - (faces.foes - 0.5) / 6;
  const card = await fortune.resolveRound();
  gm.CONFIG.Dice.randomUniform = randomUniform;
  await table.settle();
  return card;
}

async function addActors({ Actor, game }, wounds) {
  const ownership = { default: 3 };
  const wordy = (type, at) => `An uncommonly long and roundabout name for ${type} number ${at + 1}`;
  const items = Object.entries(MANY).flatMap(([type, count]) =>
    Array.from({ length: count }, (_, at) => ({
      type,
      name: at % 2 ? wordy(type, at) : `Plain ${type} ${at + 1}`,
      system: { level: [2, 5, 12][at % 3], specialties: ["counterfeit heraldry"], involuntary: at === 1 },
    })),
  );
  const ledger = { opening: { seq: 0, reason: "opening", drama: 124 }, creation: { reason: "creation" } };
  const system = { concept: `${wordy("concept", 0)}, which runs on and on past the end of its line`, ledger };
  const crowded = await Actor.create({ type: "character", name: LONG, ownership, system, items });
  await Actor.create({ type: "character", name: "Newcomer", ownership });
  await Actor.create({ type: "npc", name: "Nobody" });
  await Actor.create({ type: "d20", name: "Recruit" });
  await Actor.create({
    type: "shared",
    name: "The Gannet",
    items: [
      { type: "skill", name: "Outrunning the revenue", system: { level: 3 } },
      { type: "trait", name: "Leaks in a swell" },
      { type: "stuff", name: "Swivel gun", system: { level: 2 } },
    ],
  });
  for (const level of wounds)
    await game.fortune.answerHit(await game.fortune.applyDamage(crowded, level, { name: "A nasty cut on the brow" }));
  return crowded;
}

/** The rarer states of a sheet: the Cinematic track, debts, things lost or traded in, effects, and a level to buy. */
async function addVeteran({ Actor, game }) {
  const items = [
    ["skill", "Sailing", { level: 3, specialties: ["storms"] }],
    ["skill", "Cooking", { level: 0 }],
    ["trait", "Seasick"],
    ["trait", "Weathered"],
    ["feat", "Second Wind", { level: 1 }],
    ["stuff", "The Old Sloop", { level: 2 }],
  ].map(([type, name, system]) => ({ _id: name.replaceAll(" ", "").padEnd(16, "0"), type, name, system }));
  const [sailing, , seasick, , wind, sloop] = items.map(({ _id }) => _id);
  const ruling = { eligible: [{ item: sailing, rank: 7, pool: 3, blind: false }], prices: [] };
  const ledger = {
    opening: { seq: 0, reason: "opening", drama: -2, development: 6, uses: [{ item: wind, count: 3 }] },
    creation: { seq: 1, reason: "creation" },
    traded: { seq: 2, reason: "traded", label: "Seasick", lost: [seasick, sloop] },
    eligible: { seq: 3, reason: "eligible", label: "Sailing", ruling },
  };
  const effects = [{ name: "Sea legs" }, { name: "Grog", disabled: true }];
  const system = { track: "cinematic", ledger };
  const data = { type: "character", name: "Veteran", ownership: { default: 3 }, system, items, effects };
  const veteran = await Actor.create(data);
  for (const level of [1, 1, 2]) await game.fortune.answerHit(await game.fortune.applyDamage(veteran, level));
}

/** Plays a little of everything, so that the chat has each kind of card, open, answered and undone. */
async function playCards(table, gm, player, crowded) {
  const { fortune, actors } = gm.game;
  const names = ["Mara Quill", "Sir Aldous Crane", "Big Jory", "Captain Harrow", "Brann", "The Vault Door"];
  const [mara, aldous, jory, harrow, brann, door] = names.map((name) => actors.getName(name));
  const sentinel = player.game.actors.getName("Clockwork Sentinel");
  const own = player.game.user.character;
  const some = (...chosen) => actors.filter((actor) => chosen.includes(actor));
  const played = async (posting) => {
    const { id } = await posting;
    await table.settle();
    return gm.game.messages.get(id);
  };
  const roll = (seat, actor, faces, options) => {
    seat.dice(...faces);
    return seat.game.fortune.roll(actor, { dialog: false, ...options });
  };

  await played(fortune.startSession({ hours: 3, actors: some(mara, aldous, jory) }));
  await played(fortune.downtime({ developmentPoints: 2, actors: some(mara, aldous, crowded) }));
  await played(roll(player, own, [6, 5, 4, 2, 1, 3, 6, 2], { skill: "Burglary", stuff: { "Father's Picks": 1 } }));
  await played(roll(player, own, [1, 4, 2, 3], { skill: "Knife", harmful: "Known to the Watch" }));
  await played(
    fortune.roll(crowded, {
      dialog: false,
      skill: crowded.itemTypes.skill[5],
      feats: { [crowded.itemTypes.feat[1].id]: 5 },
    }),
  );
  await fortune.undo(await played(roll(gm, jory, [3, 3, 4, 5, 2], { skill: "Hauling", feats: { Heave: 1 } })));
  await played(roll(gm, harrow, [2, 3, 4, 5], { visibility: "blind" }));
  await played(roll(gm, harrow, [3, 5, 4, 2], { skill: "Questioning", against: mara }));
  const opposed = await played(roll(gm, aldous, [4, 5, 5, 2], { skill: "Riding" }));
  await played(fortune.oppose(opposed, { rank: 5, name: "The flooded ford" }));
  const outcomes = [
    { rank: 4, label: "You reach the far roof" },
    { rank: 7, label: "And nobody hears you" },
  ];
  const request = { actors: [mara, aldous, jory], note: "Leap the alley", skill: "Burglary", target: 4, outcomes };
  const asked = await played(fortune.requestRoll({ ...request, fortune: { bad: "A tile falls" } }));
  gm.dice(4, 5);
  await played(fortune.answerRequest(asked, aldous, { dialog: false }));
  await played(fortune.applyDamage(mara, 3, { name: "A fall from the gutter" }));
  await fortune.answerHit(await played(fortune.applyDamage(aldous, 3)), 1);
  await played(fortune.applyDamage(door, 5));
  await played(fortune.awardDrama(mara, 2, "Took the dare"));
  await played(player.game.fortune.useItem(own.itemTypes.goal[0]));
  await played(fortune.useItem(mara.items.getName("The Lamplighters")));
  await own.items.getName("Vanish in a Crowd").sheet.render({ force: true });
  await person(player).click(".sf-item-sheet", "Post to chat");
  await played(playRound(table, gm, { "Mara Quill": 3, "Sir Aldous Crane": 3, "Doctor Ines Vale": 5, foes: 4 }));
  await played(fortune.rollAttack(brann, "Longsword", { dc: 14 }));
  await played(fortune.rollDamage(brann, "Longsword"));
  await played(fortune.afflict(brann, { ability: "dex", amount: 8, kind: "damage", name: "Spider venom" }));
  await played(fortune.afflict(brann, { ability: "str", amount: 2, kind: "bonus", name: "Rage" }));
  await played(fortune.rollSave(brann, "reflex"));
  const onFailure = { ability: "con", amount: "1d4" };
  await played(fortune.requestD20Roll({ actors: [brann], save: "fortitude", dc: 15, note: "Marsh gas", onFailure }));
  await played(player.game.fortune.rollDamage(player.game.actors.get(brann.id), "Longsword", { against: sentinel }));
}

export async function screenWorld() {
  const table = await openTable({ core: 13 });
  const gm = await table.join("gm");
  await seedPreview(gm);
  const crowded = await addActors(gm, [2, 3, 4]);
  await addVeteran(gm);
  await playCards(table, gm, await table.join("player1"), crowded);
  const content = "<p>@Roll[4] @Request[Knife; target=good] @Damage[minor] @Award[2] @Award[x]</p>";
  await gm.window.JournalEntry.create({ name: "Links", pages: [{ name: "Page", text: { content } }] });
  await table.close();
  return table.save();
}

const GUESTS = ["Jo", "Schwester Kunigunde von Hohenstein"];
const CLOCKS = ["Dawn", "The harbour master finds the second set of books", "The tide turns", "Zollinspektionsalarm"];

/** A busy evening: eight characters, eight clocks, many answers awaited, and a round of six against twenty. */
export async function crowdedWorld() {
  const table = await openTable({ core: 13 });
  const gm = await table.join("gm");
  const { actors, fortune } = gm.game;
  await seedPreview(gm);
  const veteran = await addActors(gm, [1, 2]);
  const { items, system } = actors.getName("Big Jory").toObject();
  const guests = GUESTS.map((name) => ({ type: "character", name, ownership: { default: 3 }, items, system }));
  await actors.getName("Newcomer").delete();
  await gm.Actor.createDocuments(guests);
  const party = actors.filter(({ type }) => type === "character");
  await fortune.startSession({ hours: 3, actors: party });
  for (const [index, name] of [...CLOCKS, ...CLOCKS.map((it) => `${it} again`)].entries()) {
    await fortune.addClock(name, { segments: [4, 6, 8][index % 3], shown: index !== 2 });
    await fortune.advanceClock(name, (index % 4) + 1);
  }
  await fortune.requestRoll({ actors: party, note: "Cross the burning wharf before the powder goes up", target: 4 });
  for (const actor of [...party, veteran, veteran])
    await fortune.applyDamage(actor, 2, { name: "Splinters from the falling crane" });
  await table.settle();
  const player = await table.join("player1");
  for (const goal of player.game.actors.getName(LONG).itemTypes.goal) await player.game.fortune.useItem(goal);
  const foes = [
    { name: "Harbour guard", dice: 3, count: 12 },
    { name: "Sergeant-at-arms of the Customs House", dice: 4, count: 7 },
    actors.getName("Captain Harrow"),
  ];
  const six = [veteran, ...party.filter(({ name }) => name !== LONG).slice(0, 5)];
  await fortune.startFight([...six, ...foes]);
  await table.settle();
  await playRound(table, gm, { ...Object.fromEntries(six.map(({ name }, at) => [name, 2 + (at % 4)])), foes: 3 });
  await table.close();
  return table.save();
}
