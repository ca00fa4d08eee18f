// Two different controls, used before the server has answered the first, come to what they would on a fast connection.
import { expect, test } from "vitest";
import { editing, MARA, rollFor } from "../moves.js";
import { onBothCores, openParty } from "../party.js";

async function slowGM(core, prepare) {
  const { gm, table } = await openParty(core, "gm");
  const prepared = await prepare(gm);
  table.delay = 400;
  /** Types each line into a field and presses Enter, with no wait in between. */
  const enter = (scope, field, ...lines) =>
    Promise.all(lines.flatMap((line) => [gm.user.type(scope, field, line), gm.user.press("Enter")]));
  const click = (scope, ...names) => Promise.all(names.map((name) => gm.user.click(scope, name)));
  return { gm, prepared, enter, click };
}

onBothCores("on a slow connection", (core) => {
  test("two scene conditions both stay", async () => {
    const { gm, prepared, enter } = await slowGM(core, async ({ user, game }) => {
      await user.click(await game.fortune.openTable(), "Scene conditions");
      return user.window("Scene conditions");
    });
    await enter(prepared, "Name", "Fog", "Rain");
    expect(Array.from(gm.game.settings.get("small-fortune", "sceneConditions"), ({ name }) => name)).toEqual([
      "Fog",
      "Rain",
    ]);
  });

  test("two lines typed into an empty tracker make one fight", async () => {
    const { gm, enter } = await slowGM(core, ({ user }) => user.tab("Combat"));
    await Promise.all([
      enter("#combat", "Who joins the fight", "2 guards, 3 dice", "Ogre, 5 dice"),
      gm.user.click("#combat", "Add the party"),
    ]);
    expect(gm.game.combats.size).toBe(1);
    expect(gm.game.combat.combatants.map(({ name }) => name)).toEqual(expect.arrayContaining(["Guard", "Ogre", MARA]));
  });

  test("two items that are moved up both move", async () => {
    const { gm, prepared, click } = await slowGM(core, (client) => editing(client));
    const skills = () =>
      Array.from(
        prepared.querySelectorAll(".sf-list.skill [data-item-id]"),
        ({ dataset }) => gm.actor(MARA).items.get(dataset.itemId).name,
      );
    const [first, second, third, fourth] = skills();
    await click(prepared, `Move ${second} up`, `Move ${fourth} up`);
    expect(skills().slice(0, 4)).toEqual([second, first, fourth, third]);
  });

  test("a corrected rank and a corrected Fortune both reach the record", async () => {
    const { gm, prepared, click } = await slowGM(core, (client) => rollFor(client, { skill: "Knife" }, [3, 3, 3, 3]));
    const recorded = () => gm.actor(MARA).system.ledger[prepared.id].roll;
    const { rank, fortune } = recorded();
    const card = gm.user.card(prepared);
    card.querySelector("details").setAttribute("open", "");
    await click(card, "Raise the rank", "Raise Fortune");
    expect(recorded()).toMatchObject({ rank: rank + 1, fortune: fortune + 1 });
    expect(prepared.content).toMatch(/Good · Good Fortune \+1/);
  });
});
