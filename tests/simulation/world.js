// The simulated table: eight clients and a small cast, with every source of chance seeded.
import { openTable } from "../stand-in/table.js";
import { chance } from "./chance.js";

const SEATS = ["gm", "gm", "assistant", "player1", "player2", "player3", "player4", "player5"];
const MOST_WITHOUT_ACTOR = 4;
const MOST_MESSAGES = 20;
const MOST_ENTRIES = 15;

/** No player may ever read this word. It is in the GM's notes and private rolls. */
export const SECRET = "Xyzzy";
/** The note on one player's private rolls, which no other player may read. */
export const secretOf = (userId) => `Plugh${userId}`;
/** A hidden fighter, whose name players may read only where the GM chose to speak for it in public. */
export const LURKER = "Lurker";

const item = (type, name, system = {}) => ({ _id: name.padEnd(16, "0"), type, name, system });
export const KIT = [
  item("trait", "Rash"),
  item("skill", "Sword", { level: 2, specialties: ["duels"] }),
  item("feat", "Lunge", { level: 2 }),
  item("stuff", "Mule", { level: 1, mode: "assisting", track: "standard" }),
  item("connection", "Guild", { level: 1, gmNotes: `<p>${SECRET}</p>` }),
  item("goal", "Home"),
];

const owned = (...players) => ({
  default: 2,
  ...Object.fromEntries(players.map((number) => [`player${number}`.padEnd(16, "0"), 3])),
});
const ledger = {
  opening: { reason: "opening", drama: 4, allowance: 4 },
  creation: { seq: 1, reason: "creation", development: 6 },
};
const character = (name, ...players) => ({
  type: "character",
  name,
  ownership: owned(...players),
  system: { ledger, gmNotes: `<p>${SECRET}</p>` },
  items: KIT,
});

const CAST = [
  character("Ada", 1),
  character("Bo", 2),
  character("Cy", 3, 5),
  character("Di", 4),
  {
    type: "d20",
    name: "Brann",
    ownership: owned(4, 5),
    system: { hitDice: [10, 6, 5] },
    items: [item("attack", "Axe", { damageDice: "1d8" })],
  },
  { type: "npc", name: "Thug", system: { gmNotes: `<p>${SECRET}</p>` }, items: KIT.slice(0, 3) },
  { type: "npc", name: LURKER },
];

/** Stops a part of the page from redrawing by itself, which is most of a client's work. It is drawn when looked at. */
function drawOnDemand(client) {
  const { chat, combat } = client.ui;
  const [post, update, render] = [chat.postOne.bind(chat), chat.updateMessage.bind(chat), combat.render.bind(combat)];
  const shown = new Set();
  Object.assign(chat, { postOne() {}, updateMessage: (message) => shown.has(message.id) && update(message) });
  for (const app of client.foundry.applications.instances.values()) app.render = async () => app;
  client.drawBoard = async () => (await render({ force: true })).element;
  /** From then on the card keeps itself up to date, as in play. */
  client.drawCard = async (id) => {
    if (!shown.has(id)) await post(client.game.messages.get(id), { notify: false });
    shown.add(id);
    return client.document.querySelector(`#chat .chat-log > [data-message-id="${id}"]`);
  };
}

export async function openWorld({ core, seed, systemDir }) {
  const dice = chance(seed);
  const table = await openTable({ core, systemDir });
  const world = {
    table,
    dice,
    clients: [],
    errors: [],

    lag: new Map(),
  };
  table.delay = (userId) => (world.lag.get(userId) ?? 0) * (0.9 + dice.random() / 5);

  let ticks = 0;
  for (const [index, name] of SEATS.entries()) {
    // No two people's clocks agree.
    const skew = dice.between(-5000, 5000);
    const before = (window) => {
      window.Math.random = chance(dice.between(0, 2 ** 31)).random;
      window.Date.now = () => 1.8e12 + skew + ++ticks;
      window.console.warn = (error) => world.errors.push(error);
    };
    const client = await table.join(name, { before, seed: dice.between(0, 2 ** 31) });
    world.clients.push(Object.assign(client, { label: index === 1 ? "gm (second tab)" : name }));
    drawOnDemand(client);
  }
  // The witness never drops off the line, so it sees every write in the server's order.
  world.witness = dice.pick(world.clients);
  [world.gms, world.players] = [world.clients.slice(0, 3), world.clients.slice(3)];
  await world.gms[0].Scene.create({ _id: "Yard".padEnd(16, "0"), name: "Yard" }, { keepId: true });
  return world;
}

export async function rejoin(client) {
  await client.reload();
  drawOnDemand(client);
}

/** Every actor in play, as one client has them: the party, then the unlinked tokens. */
export const castOf = ({ game }) => [
  ...game.actors.filter(({ type }) => type !== "npc"),
  ...game.scenes.contents[0].tokens.map(({ actor }) => actor),
];

/** Points and eligibility take many actions to earn, so the character in focus is sometimes handed them. */
export async function makeReadyToDevelop({ gms: [gm], focus, table }) {
  const actor = gm.fromUuidSync(focus);
  if (actor.type !== "character") return;
  const seq = Math.max(...Object.values(actor.system.ledger).map((entry) => entry.seq)) + 1;
  const eligible = actor.items.map(({ id }) => ({ item: id }));
  const draft = { seq, by: gm.game.userId, reason: "eligible", development: 1, ruling: { eligible } };
  const entry = actor.system.schema.get("ledger").element.clean(gm.window.JSON.parse(JSON.stringify(draft)));
  await actor.update({ system: { ledger: { [gm.foundry.utils.randomID()]: entry } } });
  await table.settle();
}

/** Between bursts the GM replaces what was deleted, and keeps ledgers and chat short. */
export async function restock(world) {
  const { game, Actor, ChatMessage, foundry, Combat } = world.gms[0];
  const create = (data) => [{ _id: foundry.utils.randomID(), ...data }];
  const keepId = { keepId: true };
  world.lag.clear();
  for (const actor of castOf(world.gms[0])) {
    const entries = Object.values(actor.system.ledger);
    const start = Math.max(0, ...entries.map(({ reason, seq }) => (reason === "session" ? seq : 0)));
    if (entries.filter(({ seq }) => seq >= start).length <= MOST_ENTRIES) continue;
    if (actor.type === "character") await game.fortune.startSession({ hours: 0.5 });
    // The others are compacted by their length alone, and are replaced some time after that.
    else if (entries.some(({ reason, seq }) => reason === "opening" && seq > MOST_ENTRIES)) {
      await game.combats.contents[0]?.combatants.find((one) => one.actor === actor)?.delete();
      await (actor.token ?? actor).delete();
    }
    await world.table.settle();
  }
  for (const data of CAST) if (!game.actors.getName(data.name)) await Actor.createDocuments(create(data), keepId);

  const [scene] = game.scenes.contents;
  for (const [name, count] of [
    ["Thug", 2],
    [LURKER, 1],
  ]) {
    const token = { name, actorId: game.actors.getName(name).id, actorLink: false, hidden: name !== "Thug" };
    while (scene.tokens.filter((placed) => placed.name === name).length < count) {
      await scene.createEmbeddedDocuments("Token", create(token), keepId);
    }
  }

  if (!game.combats.size) {
    await Combat.createDocuments(create({ active: true }), keepId);
    await game.combats.contents[0].update({ round: 1 });
    await world.table.settle();
    // A client learns which combat is on by drawing its tracker.
    for (const client of world.clients) await client.drawBoard();
  }
  const [combat] = game.combats.contents;
  const staying = combat.combatants.filter(({ actorId }) => !actorId).slice(-MOST_WITHOUT_ACTOR);
  const gone = combat.combatants.filter((one) => !staying.includes(one) && (!one.actor || (one.tokenId && !one.token)));
  await combat.deleteEmbeddedDocuments(
    "Combatant",
    gone.map(({ id }) => id),
  );
  const joining = castOf(world.gms[0])
    .filter(({ type, uuid }) => type !== "d20" && !combat.combatants.some(({ actor }) => actor?.uuid === uuid))
    .flatMap(({ id, token }) =>
      create({ actorId: id, ...(token && { tokenId: token.id, sceneId: scene.id, hidden: token.hidden }) }),
    );
  await combat.createEmbeddedDocuments("Combatant", joining, keepId);

  if (game.messages.size > MOST_MESSAGES) {
    const old = game.messages.contents.slice(0, -MOST_MESSAGES / 2).map(({ id }) => id);

    await ChatMessage.deleteDocuments(old);
  }
  await world.table.settle();
}
