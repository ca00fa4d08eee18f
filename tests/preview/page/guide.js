// What to try first, down the left of the table. Each step opens the thing that it names.
import { h } from "../../stand-in/ui/dom.js";
import { addressWith } from "./choices.js";

/** Opens a sheet beside the guide, so that the guide and the chat both stay in view. */
export async function openSheet({ sheet }) {
  await sheet.render({ force: true });
  const room = document.getElementById("ui-middle").getBoundingClientRect();
  const width = Math.min(sheet.element.offsetWidth, room.width - 20);
  sheet.setPosition({ width, left: room.left + (room.width - width) / 2, top: room.top + 10 });
}

const rollsFor = () => game.user.character ?? game.actors.getName("Mara Quill");
const brann = () => game.actors.getName("Brann");
const fights = () => game.combat?.combatants.some(({ isOwner }) => isOwner);

async function readAid() {
  const aid = await fromUuid("Compendium.small-fortune.rules.JournalEntry.playerAidJournal");
  await openSheet(aid);
}

function steps() {
  const { isGM } = game.user;
  const fight = isGM
    ? "Make each player ready, then Resolve Round."
    : fights()
      ? "Click Ready. The GM then resolves the round."
      : "Three of your friends are in it.";
  return [
    rollsFor()?.isOwner && {
      icon: "dice",
      title: "Roll a Skill",
      text: `Click one on the sheet of ${rollsFor().name} to see the odds.`,
      run: () => (ui.chat.activate(), openSheet(rollsFor())),
    },
    game.combat && {
      icon: "shield-halved",
      title: isGM || fights() ? "Fight a round" : "Watch the fight",
      text: fight,
      run: () => ui.combat.activate(),
    },
    isGM && {
      icon: "masks-theater",
      title: "Run the table",
      text: "Award Drama, ask for rolls and call Downtime.",
      run: () => game.fortune.openTable(),
    },
    { icon: "book-open", title: "Learn the rules", text: "They fit on one page.", run: readAid },
    brann()?.visible && {
      icon: "dice-d20",
      title: "See Fortune's Die",
      text: "The d20 game, with Brann.",
      run: () => openSheet(brann()),
    },
    {
      icon: "user-group",
      title: isGM ? "Join as a player" : "Join as the GM",
      text: "In a second tab. Tabs share one world.",
      href: addressWith({ seat: isGM ? "player1" : "gm" }),
    },
  ].filter(Boolean);
}

function row({ icon, title, text, run, href }) {
  const parts = [
    h("i", { class: `fa-solid fa-${icon}`, "aria-hidden": "true" }),
    h("b", {}, title),
    h("span", {}, text),
  ];
  const control = href
    ? h("a", { href, target: "_blank" }, parts)
    : h("button", { type: "button", onclick: run }, parts);
  return h("li", {}, control);
}

export function showGuide() {
  const guide = h(
    "nav",
    { id: "guide", class: "core-ui", "aria-label": "Things to try" },
    h("h2", {}, "Try this"),
    h("ul", {}, steps().map(row)),
  );
  document.getElementById("ui-middle").before(guide);
}
