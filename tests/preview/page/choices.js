// The preview's choices, which live in the page's address.
export const SEATS = ["gm", "assistant", "player1", "player2", "player3", "player4", "player5"];

const THEMES = ["light", "dark"];
const ALLOWED = { seat: SEATS, core: ["13", "14"], theme: THEMES, interface: THEMES };

export function readChoices() {
  const given = Object.fromEntries(new URLSearchParams(location.search));
  for (const [name, values] of Object.entries(ALLOWED)) {
    if (name in given && !values.includes(given[name]))
      throw new Error(`There is no ${name} "${given[name]}": use ${values.join(", ")}.`);
  }
  const theme = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
  return { seat: "gm", core: "14", lang: "en", theme, ...given };
}

/** This page's address with some choices changed; an empty one is left out. */
export function addressWith(changes) {
  const url = new URL(location.href);
  for (const [name, value] of Object.entries(changes)) {
    if (value) url.searchParams.set(name, value);
    else url.searchParams.delete(name);
  }
  return url.href;
}
