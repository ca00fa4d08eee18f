// Calculates the contrast of every pair of tokens that the stylesheets use as text and background.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";

const TEXTS = ["ink", "quiet", "accent", "heading", "hurt", "gold-ink"];
const BACKGROUNDS = ["paper", "grain", "raised", "sunk", "gold-wash", "hurt-wash"];
const BANNER = ["banner", "banner-grain"];
/** Text, then background. */
const FILLS = [
  ["paper", "accent"],
  ["paper", "hurt"],
  ["ink", "line"],
  ["on-gold", "gold"],
  ["on-gold", "gilding"],
];

function readTokens(path) {
  const declarations = readFileSync(`styles/${path}.css`, "utf8").matchAll(/--sf-([\w-]+):\s*([^;]+);/g);
  return Object.fromEntries([...declarations].map(([, name, value]) => [name, value]));
}

/** The colours in a token: one, or each stop of a gradient. */
function colours(tokens, name, scheme) {
  const value = tokens[name].replace(/light-dark\((.+?), (.+?)\)/g, scheme === "light" ? "$1" : "$2");
  const found = [...value.matchAll(/#\w+|var\(--sf-([\w-]+)\)/g)];
  expect(found, name).not.toEqual([]);
  return found.flatMap(([hex, other]) => (other ? colours(tokens, other, scheme) : hex));
}

function luminance(hex) {
  expect(hex).toMatch(/^#([\da-f]{3}){1,2}$/);
  const digits = hex.length === 4 ? hex.replace(/\w/g, "$&$&") : hex;
  const channels = digits.match(/\w\w/g).map((pair) => parseInt(pair, 16) / 255);
  const [red, green, blue] = channels.map((c) => (c <= 0.04045 ? c / 12.92 : ((c + 0.055) / 1.055) ** 2.4));
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

function contrast(first, second) {
  const levels = [first, second].map((hex) => luminance(hex) + 0.05);
  return Math.max(...levels) / Math.min(...levels);
}

test("the calculation gives the ratios that WCAG does", () => {
  expect(contrast("#000", "#fff")).toBeCloseTo(21);
  expect(contrast("#767676", "#ffffff")).toBeCloseTo(4.54);
});

test.each([
  ["ui/theme", 4.5],
  ["skins/noir", 4.5],
  ["skins/starship", 4.5],
  ["skins/fantasy", 4.5],
  ["skins/contrast", 7],
])("%s keeps text at %d:1, and borders and pips at 3:1, light and dark", (path, forText) => {
  const defaults = readTokens("ui/theme");
  const tokens = { ...defaults, ...readTokens(path) };
  const failures = [];
  function check(front, back, scheme, least = forText) {
    const fronts = colours(tokens, front, scheme);
    const backs = colours(tokens, back, scheme);
    const worst = Math.min(...fronts.flatMap((one) => backs.map((other) => contrast(one, other))));
    if (worst < least) failures.push(`${scheme}: ${front} on ${back} is ${worst.toFixed(2)}`);
  }
  for (const scheme of ["light", "dark"]) {
    const bannerScheme = tokens["banner-scheme"] === "dark" ? "dark" : scheme;
    for (const text of TEXTS) {
      for (const background of BACKGROUNDS) check(text, background, scheme);
      for (const background of BANNER) check(text, background, bannerScheme);
    }
    for (const [text, fill] of FILLS) check(text, fill, scheme);
    for (const background of ["paper", "raised"]) check("edge", background, scheme, 3);
    // The d20 carries its number in the colour of the pips.
    check("die-pip", "die", scheme);
  }
  expect(failures).toEqual([]);
  expect(Object.keys(tokens)).toEqual(Object.keys(defaults));
  const patterns = `${tokens.texture} ${tokens["banner-art"]}`;
  expect(patterns.replace(/var\(--sf-(paper|grain|banner|banner-grain)\)/g, "")).not.toMatch(/#|var\(|rgb/);
});
