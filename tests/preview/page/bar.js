// The bar across the top: what this page is, and its switches.
import { field, h, select } from "../../stand-in/ui/dom.js";
import { setThemes } from "../../stand-in/ui/shell.js";
import { addressWith, readChoices, SEATS } from "./choices.js";

function applyLook() {
  const { theme, interface: chrome = theme, base } = readChoices();
  setThemes({ applications: theme, interface: chrome });
  document.getElementById("intrusive").media = base === "intrusive" ? "all" : "not all";
}

function changeLook(changes) {
  history.replaceState(null, "", addressWith(changes));
  applyLook();
}

function seatNames() {
  const users = SEATS.map((seat) => [seat, game.users.find(({ id }) => id.startsWith(seat))]).filter(
    ([, user]) => user,
  );
  return Object.fromEntries(
    users.map(([seat, { name, character }]) => [seat, character ? `${name}: ${character.name}` : name]),
  );
}

export function showBar(choices) {
  const reloading = (name, options) =>
    select(
      { onchange: ({ target }) => location.assign(addressWith({ [name]: target.value })) },
      options,
      choices[name],
    );
  const live = (name, options) =>
    select({ onchange: ({ target }) => changeLook({ [name]: target.value }) }, options, choices[name]);
  const languages = Object.fromEntries([...game.system.languages].map(({ lang, name }) => [lang, name]));
  const themes = { light: "Light", dark: "Dark" };
  const more = h(
    "div",
    { class: "core-stack" },
    field("Foundry profile", reloading("core", { 14: "v14", 13: "v13" })),
    field("Language", reloading("lang", { ...languages, xx: "Stretched English" })),
    field("Sidebar theme", live("interface", { "": "Same as windows", ...themes })),
    field("Base styles", live("base", { "": "Plain", intrusive: "Intrusive" })),
  );
  const bar = h(
    "header",
    { id: "preview-bar", class: "core-ui" },
    h("h1", {}, game.system.title),
    h("p", {}, "This is a preview on a stand-in, not Foundry VTT."),
    field("Seat", reloading("seat", seatNames())),
    field("Theme", live("theme", themes)),
    h("details", {}, h("summary", {}, "More"), more),
  );
  document.body.prepend(bar);
  applyLook();
}
