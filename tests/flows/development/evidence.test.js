import { expect, test } from "vitest";
import { all, openFight, resolvePair, thug } from "../combat/fight.js";
import { clearChat, downtime, item, mara, openDevelopment, openLife, openTool, roll, rowOf, tallyOf } from "../life.js";
import { done, press } from "../moves.js";
import { onBothCores } from "../party.js";

const namesIn = (client, part) => [...tallyOf(client)[part].keys()].map((id) => mara(client).items.get(id).name);
const rankOf = (client, name) => tallyOf(client).evidence.get(item(client, name).id)?.rank;

onBothCores("what development goes by", (core) => {
  test("a roll that falls short of its target proves nothing, and hides no lesser success", async () => {
    const { gm, player1 } = await openLife(core, "player1");
    await roll(player1, { skill: "Appraisal", feats: { "Read the Room": 1 }, target: "superior" }, 4, 4, 4);
    await roll(player1, { skill: "Streetwise", target: "good" }, 4, 3, 3);
    await roll(player1, { skill: "Streetwise", target: "perfect" }, 5, 5, 5);
    expect(rankOf(gm, "Streetwise")).toBe(6);
    await downtime(gm);
    expect(namesIn(gm, "eligible")).toEqual(["Streetwise"]);
  });

  test("the GM's correction makes or unmakes a success, and a blind failure looks like any blind roll", async () => {
    const { gm, player1 } = await openLife(core, "player1");
    const card = await roll(player1, { skill: "Appraisal", feats: { "Read the Room": 1 }, target: 7 }, 3, 3, 3);
    await press(gm, card, "Raise the rank");
    expect([rankOf(gm, "Appraisal"), rankOf(gm, "Read the Room")]).toEqual([7, 7]);
    await press(gm, card, "Lower the rank");
    expect(namesIn(gm, "evidence")).toEqual([]);

    await roll(player1, { skill: "Streetwise", target: "perfect", visibility: "blind" }, 2, 2, 2);
    expect(player1.user.text(rowOf(await openDevelopment(player1), "Streetwise"))).toContain("only the GM saw");
  });

  test("Downtime shows a roll's note, opponent and result, and proposes a success over a higher loss", async () => {
    const { gm, player1 } = await openLife(core, "player1");
    const oppose = (card, rank) =>
      done(gm, gm.game.fortune.oppose(gm.game.messages.get(card.id), { rank, name: "The clerk" }));
    await oppose(await roll(player1, { skill: "Appraisal", note: "Spot the fake" }, 4, 3, 3), "perfect");
    await oppose(await roll(player1, { skill: "Streetwise" }, 5, 5, 5), "perfect");
    await oppose(await roll(player1, { skill: "Streetwise" }, 4, 3, 3), "fair");
    await clearChat(gm);
    const dialog = await openTool(gm, "Downtime", "Downtime");
    const lost = "Appraisal: good, on 3 dice, lost to The clerk by 4 ranks (“Spot the fake”)";
    const won = "Streetwise: good, on 3 dice, beat The clerk by 1 rank";
    expect([lost, won].map((name) => gm.user.find(dialog, name).checked)).toEqual([false, true]);
  });

  test("a private roll shows nothing to those who may not read it", async () => {
    const { gm, player1, player2 } = await openLife(core, "player1", "player2");
    await roll(gm, { skill: "Appraisal", visibility: "gm", note: "Poisoned?" }, 5, 5, 5);
    await roll(gm, { skill: "Streetwise", visibility: "self", note: "Poisoned?" }, 5, 5, 5);
    const own = await roll(player1, { skill: "Knife", feats: { "Cat's Landing": 1 }, visibility: "gm" }, 2, 2, 2, 2);
    await done(player1, player1.game.fortune.improveFortune(own));
    const [sheet, observed] = [await openDevelopment(player1), await player2.user.openSheet(mara(player2))];
    await player1.user.click(sheet, "History");
    await player2.user.click(observed, "History");
    expect(player2.user.text(observed.querySelector(".sf-history"))).not.toMatch(/Knife|Landing|Fortune|−1/);
    expect(sheet.innerHTML).not.toMatch(/excellent|Poisoned/i);
    const dialog = await openTool(gm, "Downtime", "Downtime");
    for (const name of [/^Appraisal: excellent/, /^Streetwise: excellent/]) await gm.user.check(dialog, name);
    await gm.user.click(dialog, "Take Downtime");
    expect(namesIn(gm, "eligible")).toEqual(["Appraisal", "Streetwise"]);
    expect(sheet.innerHTML + player1.user.lastCard().innerHTML).not.toMatch(/excellent|Poisoned/i);
  });

  test("an exchange counts at the rank that the GM moved it to", async () => {
    const { gm, player1 } = await openFight(core, "player1");
    player1.dice(...all(3, 6));
    await done(player1, player1.game.fortune.declare(mara(player1), { skill: "Appraisal" }));
    await resolvePair(gm, thug(1), all(3, 3));
    await gm.inChat(() => gm.user.click(gm.exchange(thug(1)).querySelectorAll("[data-action=rank]")[1]));
    expect(rankOf(gm, "Appraisal")).toBe(6);
  });

  test("a lost exchange is no success, whichever rank the GM moves, and a private opponent keeps the margin", async () => {
    const { gm, player1 } = await openFight(core, "player1");
    player1.dice(...all(4, 6));
    await done(player1, player1.game.fortune.declare(mara(player1), { skill: "Appraisal" }));
    await resolvePair(gm, thug(1), all(5, 3));
    const proposed = async (text) => {
      const dialog = await openTool(gm, "Downtime", "Downtime");
      const { checked } = gm.user.find(dialog, `Appraisal: ${text}`);
      await gm.user.click(dialog, "Close Window");
      return checked;
    };
    expect(await proposed(`very good, on 3 dice, lost to ${thug(1)} by 1 rank`)).toBe(false);
    for (let step = 0; step < 2; step++)
      await gm.inChat(() => gm.user.click(gm.exchange(thug(1)).querySelectorAll("[data-action=rank]")[2]));
    expect(await proposed(`very good, on 3 dice, beat ${thug(1)} by 1 rank`)).toBe(true);

    await gm.inChat(() => gm.user.choose("#chat", "Roll visibility", /Private/));
    player1.dice(...all(5, 6));
    await gm.user.click("#combat", "Skip to the next round");
    await done(player1, player1.game.fortune.declare(mara(player1), { skill: "Streetwise" }));
    await resolvePair(gm, thug(1), all(4, 3));
    expect(player1.user.text(rowOf(await openDevelopment(player1), "Streetwise"))).not.toMatch(/Thug|by \d/);
  });

  test("creation's points that the GM takes away waive nothing for later ones", async () => {
    const { gm } = await openLife(core);
    const ada = await gm.Actor.create({ type: "character", name: "Ada", items: [{ type: "feat", name: "Dodge" }] });
    const sheet = await gm.user.openSheet(ada);
    await gm.user.click(sheet, /^(Finish creation|Accept)/);
    await gm.user.fill(sheet, "Development Points", "0");
    await downtime(gm, 2);
    expect([ada.system.tally.development, gm.user.has(sheet, /^Buy level/)]).toEqual([2, false]);
  });

  test("harm from a Trait is a use that ends Downtime, but a claim granted late is not", async () => {
    const { gm, player1 } = await openLife(core, "player1");
    await roll(player1, { skill: "Appraisal" }, 3, 3, 3);
    const sheet = await player1.user.openSheet(mara(player1));
    await player1.user.click(sheet, "More about Light-footed");
    await player1.user.click(sheet.querySelector("[data-action=awardItem]"));
    const claim = gm.game.messages.contents.at(-1);
    await downtime(gm);
    await press(gm, claim, "Grant Drama");
    expect(namesIn(gm, "used")).toEqual(["Appraisal", "Light-footed"]);

    await gm.user.click((await done(gm, gm.game.fortune.openTable())).element, /Known to the Watch/);
    await roll(player1, { skill: "Streetwise" }, 3, 3, 3);
    expect(namesIn(gm, "used")).toEqual(["Known to the Watch", "Streetwise"]);
  });
});
