import { expect, test } from "vitest";
import { openParty, seat } from "../party.js";

test.each([
  ["en", /\b0 dice\b/],
  ["fr", /\b0\sdé(?!s)/],
  ["ja", /\b0 dice\b/],
])("no dice are counted in the way of the language shown: %s", async (language, expected) => {
  const { table } = await openParty(14);
  const gm = await seat(table, "gm", { language });
  const html = await gm.window.foundry.applications.ux.TextEditor.implementation.enrichHTML("@Roll[0]");
  expect(html).toMatch(expected);
});
