// The preview's fight, with what a person at it does and sees.
import { seedFight } from "../../preview/sample-fight.js";
import { openParty } from "../party.js";

export const [MARA, ALDOUS, INES] = ["Mara Quill", "Sir Aldous Crane", "Doctor Ines Vale"];
export const HARROW = "Captain Harrow";
export const thug = (number) => `Dockside Thug ${number}`;

/** Gives a seat ways to find things on its board, which it opens. */
export async function atBoard(client) {
  const { user } = client;
  const all = (selector) => [...client.window.document.querySelectorAll(selector)];
  const named = (name) => (row) => row.querySelector("b").textContent === name;
  await user.tab("Combat");
  return Object.assign(client, {
    board: () => user.text("#combat"),
    row: (name) => all("#combat .sf-fighter").find(named(name)),
    /** The pair in which this fighter is the opponent. */
    pair: (name) => all("#combat .sf-pair").find(named(name)),
    combatant: (name) => client.game.combat.combatants.get(client.row(name).dataset.combatantId),
    wounds: (name) => client.combatant(name).actor.system.wounds.map(({ level }) => level),
    advantage: (name) => client.pair(name).querySelector(".sf-arrow").dataset.tooltipText,
    cards: () => client.game.messages.filter(({ type }) => type === "round"),
    /** The exchange against this opponent on the latest card, or on another. */
    exchange: (name, card = client.cards().at(-1)) =>
      [...user.card(card).querySelectorAll("[data-pair]")].find((one) => one.getAttribute("aria-label").endsWith(name)),
    async unfold(name) {
      const fold = client.row(name).querySelector(".sf-fold");
      if (fold.getAttribute("aria-expanded") === "false") await user.click(fold);
      return client.pair(name) ?? client.row(name);
    },
    async choose(foe) {
      await user.click(client.pair(foe), /^Choose for/);
      return user.window(/^Next exchange:/);
    },
    async add(line) {
      await user.type("#combat", "Who joins the fight", line);
      await user.press("Enter");
    },
    /** Clicks in the chat, and comes back to the board. */
    async inChat(act) {
      await user.tab("Chat");
      for (const details of all("#chat details")) details.setAttribute("open", "");
      await act();
      await user.tab("Combat");
    },
  });
}

/** Mara faces thugs 1 (with Advantage) and 2, Aldous faces Harrow (who has it), and Ines faces thug 3. */
export async function openFight(core, ...players) {
  const party = await openParty(core, "gm", ...players);
  await seedFight(party.gm);
  await party.table.settle();
  for (const name of ["gm", ...players]) await atBoard(party[name]);
  party.table.stats.reset();
  return party;
}

/** Forces a pool that shows no Fortune: all 2s are Mediocre, 3s Fair, 4s Very good and 5s Excellent. */
export const all = (face, pool) => Array.from({ length: pool }, () => face);

export async function ready(client, name, ...faces) {
  client.dice(...faces.flat());
  await client.user.click(client.row(name), /ready: /i);
}

export async function resolvePair(gm, foe, ...faces) {
  gm.dice(...faces.flat());
  await gm.user.click(await gm.unfold(foe), "Resolve this pair");
}

/** Everyone is ready with Very good, the absent ones by the GM's hand. */
export async function readyAll({ gm, player1 = gm, player2 = gm, player3 = gm }) {
  await ready(player1, MARA, all(4, 8));
  await ready(player2, ALDOUS, all(4, 6));
  await ready(player3, INES, all(4, 4));
}

/** The faces of thug 1, thug 2, Harrow and thug 3, in the order they are thrown. */
export const foesShow = (first, second, harrow, third) => [
  ...all(first, 3),
  ...all(second, 3),
  ...all(harrow, 5),
  ...all(third, 3),
];

export async function resolve(gm, ...faces) {
  gm.dice(...foesShow(...faces));
  await gm.user.click("#combat", "Resolve Round");
}
