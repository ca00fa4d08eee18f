import { readdirSync, readFileSync } from "node:fs";
import { beforeAll, expect, onTestFinished, test } from "vitest";
import { measure } from "../../../tools/bench/measure.js";
import { GROUPS } from "../../../tools/bench/scenarios/index.js";
import { sitDown } from "../../../tools/bench/seats.js";
import { buildWorld, USUAL } from "../../../tools/bench/world.js";

/** The controls that need no row, by what they do in place of changing the world. */
const NO_ROW = {
  "fill in a dialog":
    "addOutcome addSide against burn contest edit hours open outcome points present share side tick toggleAll unfinished visibility",
  "open or unfold something": "aid develop fold guide openEffect openItem openSheet rule sheet switchMode tour",
  "hand over to Foundry": "copy pickImage pingCombatant save",
};

/** The System check is left out, as it is no part of play. */
const CONTROLS = readdirSync("templates", { recursive: true })
  .filter((path) => path.endsWith(".hbs") && !path.endsWith("check.hbs"))
  .flatMap((path) => [...readFileSync(`templates/${path}`, "utf8").matchAll(/(?:[ -]action|data-change)="(\w+)"/g)])
  .map(([, name]) => name);

let world;
let functions;
/** The controls and API functions that a measured action has used. */
const used = { controls: new Set(), functions: new Set() };

beforeAll(async () => void (world = await buildWorld({ ...USUAL, messages: 120, entries: 40 })), 60_000);

/** Gives a wrapper for `measure` that notes what is used while it runs. */
function spy({ gm, player }) {
  let measuring = false;
  for (const { client, api } of [gm, player]) {
    for (const [event, key] of [
      ["click", "action"],
      ["change", "change"],
    ]) {
      const note = ({ target }) => measuring && used.controls.add(target.closest(`[data-${key}]`)?.dataset[key]);
      client.document.addEventListener(event, note, { capture: true });
    }
    functions = Object.keys(api).filter((name) => /^[a-z]/.test(name) && typeof api[name] === "function");
    for (const name of functions) {
      const original = api[name];
      api[name] = (...args) => (measuring && used.functions.add(name), original(...args));
    }
  }
  return (run) => ((measuring = true), run().finally(() => (measuring = false)));
}

// `measure` throws unless the action happened.
test.each(Object.keys(GROUPS))(
  "the benchmark does each action, and only screens and exports write nothing: %s",
  async (group) => {
    const seats = await sitDown(world);
    onTestFinished(() => seats.table.close());
    const noting = spy(seats);
    for (const row of GROUPS[group].filter(({ slow }) => !slow)) {
      expect((await measure(seats, row, noting)).writes === 0, `${row.name} (${row.via})`).toBe(!!row.own);
    }
  },
  120_000,
);

test("between them, those rows use every API function and every control that changes the world", () => {
  expect(functions.filter((name) => !used.functions.has(name))).toEqual([]);
  expect([...new Set(CONTROLS)].filter((name) => !used.controls.has(name)).toSorted()).toEqual(
    Object.values(NO_ROW).join(" ").split(" ").toSorted(),
  );
});
