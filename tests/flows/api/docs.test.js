import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { seedD20 } from "../../preview/sample-d20.js";
import { onBothCores, openParty } from "../party.js";

const read = (path) => readFileSync(path, "utf8");
const API = read("docs/guide/macros.md");
const EXAMPLES = [
  ...new Set(
    [...(API + read("tests/flows/api/examples-0.2.0.md")).matchAll(/```js\n(.*?)```/gs)].map(([, code]) => code),
  ),
];
const found = (text, pattern) => [...text.matchAll(pattern)].map(([, match]) => match);

onBothCores("the API page", (core) => {
  test.each(EXAMPLES.map((code, index) => [index + 1, code]))(
    "example %i gives what it says",
    async (_number, code) => {
      const { gm } = await openParty(core, "gm");
      await seedD20(gm);
      const claims = [];
      const body = code.replace(/^(.*); \/\/ => (.*)$/gm, "claim($1, $2);");
      const example = gm.window.eval(`async (actor, npc, claim) => {${body}}`);
      await example(gm.actor("Mara Quill"), gm.actor("Dockside Thug"), (...pair) => claims.push(pair));

      expect(claims.length).toBe(code.split("// =>").length - 1);
      for (const [actual, stated] of claims) expect(actual).toEqual(stated);
    },
  );

  test("names every function, and no other", async () => {
    const { fortune } = (await openParty(core, "gm")).gm.game;
    const { rules, FortuneRoll, D20Roll, ...functions } = fortune;
    expect(found(API, /`(\w+)\(/g).sort()).toEqual(Object.keys(functions).sort());
    expect(
      found(API, /const \{ (.*) \} = game\.fortune\.rules/g)[0]
        .split(", ")
        .sort(),
    ).toEqual(Object.keys(rules).sort());
  });
});

test("the API page lists every hook, and no other", () => {
  const sources = readdirSync("src", { recursive: true }).filter((file) => file.endsWith(".ts"));
  const declared = sources.flatMap((file) => found(read(join("src", file)), /"smallFortune\.(\w+)":/g));
  const listed = found(API.slice(API.indexOf("## Hooks")), /^- (`.*?`):/gm).flatMap((names) =>
    found(names, /`(\w+)`/g),
  );
  expect(listed.sort()).toEqual(declared.sort());
});

const PAGES = [
  "README.md",
  ...readdirSync("docs", { recursive: true })
    .filter((file) => file.endsWith(".md"))
    .map((file) => `docs/${file}`),
];
const LINKS = PAGES.flatMap((page) =>
  found(read(page), /\]\((?!https?:)([^)]+)/g).map((link) => {
    const [path, heading] = link.split("#");
    return { page, file: path ? join(dirname(page), path) : page, heading };
  }),
);
const anchorOf = (heading) =>
  heading
    .toLowerCase()
    .replaceAll(/[^\w -]/g, "")
    .replaceAll(" ", "-");

test("every link in the docs leads to a file, and to its heading", () => {
  const hasHeading = (file, heading) => found(read(file), /^#+ (.*)/gm).some((text) => anchorOf(text) === heading);
  expect(LINKS.filter(({ file, heading }) => !existsSync(file) || (heading && !hasHeading(file, heading)))).toEqual([]);
});

test("every picture is on a page", () => {
  const pictures = readdirSync("docs/images").map((name) => join("docs/images", name));
  expect(pictures.filter((picture) => !LINKS.some(({ file }) => file === picture))).toEqual([]);
});

test.each(["playing", "running", "combat", "characters", "campaign"])(
  "%s.md names controls as the screen does",
  (page) => {
    const labels = Object.values(JSON.parse(read("dist/lang/en.json")));
    // "Buy level" stands for "Buy level {level}".
    const isLabel = (name) =>
      labels.some((label) => label === name || (label.includes("{") && label.startsWith(`${name} `)));
    const named = found(read(`docs/guide/${page}.md`).replaceAll(/\s+/g, " "), /\*\*(.+?)\*\*/g);
    expect(named.filter((name) => !isLabel(name))).toEqual([]);
  },
);
