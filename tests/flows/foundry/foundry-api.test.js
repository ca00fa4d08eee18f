import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { foundryMembers } from "./foundry-members.js";

const PAGE = readFileSync("docs/dev/foundry-api.md", "utf8");
const SOURCE = readdirSync("src", { recursive: true })
  .filter((path) => path.endsWith(".ts") && !/(^|[\\/])(rules|common)\b/.test(path))
  .map((path) => readFileSync(`src/${path}`, "utf8").replace(/\/\*[^]*?\*\/|\/\/ .*/g, ""))
  .join("\n");

/** Names that only the type checker sees, and our own. */
const NOT_FOUNDRYS =
  /\.(Any|Unknown|DataSchema|AbstractSidebarTab|DiceTerm|DefaultOptions|HandlebarsTemplatePart|DroppableDocument|Database\..*)$|^game\.fortune|^smallFortune/;
/** The page covers the hooks of every document at once. */
const DOCUMENT_HOOK = /^(pre)?(create|update|delete)[A-Z]/i;

const found = (pattern) => [...new Set([...SOURCE.matchAll(pattern)].map(([, name]) => name))];
const listed = new Set(PAGE.match(/`[^`]+`/g).flatMap((code) => code.match(/\w+/g) ?? []));

test("the Foundry page names every global that the system uses", () => {
  const paths = found(/(?<![\w./-])(foundry(?:\.\w+)+|CONFIG(?:\.\w+){1,2}|(?:game|ui|CONST)\.\w+)/g);
  expect(paths.length).toBeGreaterThan(50);
  const isListed = (path) =>
    path.split(".").every((name) => listed.has(name) || /^(implementation|values)$/.test(name));
  expect(paths.filter((path) => !NOT_FOUNDRYS.test(path) && !isListed(path))).toEqual([]);
});

test("the Foundry page names every member that the system reads, calls or overrides", () => {
  const members = foundryMembers();
  expect(members).toEqual(expect.arrayContaining(["baseActor", "hasPlayerOwner", "_toggleDisabled", "defineSchema"]));
  expect(members.filter((name) => !listed.has(name))).toEqual([]);
});

test("the Foundry page names every hook that the system listens to", () => {
  const hooks = found(/Hooks\.(?:on|once)\("([\w.]+)"/g);
  expect(hooks).toContain("init");
  expect(hooks.filter((hook) => !NOT_FOUNDRYS.test(hook) && !DOCUMENT_HOOK.test(hook) && !listed.has(hook))).toEqual(
    [],
  );
});
