import { describe, expect, test } from "vitest";
import { CORES } from "../table.js";
import { fixtureTable } from "./fixture/table.js";
import { person } from "./person.js";

describe.each(CORES)("applications on v%i", (core) => {
  test("a sheet saves typed values and redraws for others, who cannot edit", async () => {
    const { table, hero, p } = await fixtureTable(core);
    const observer = person(await table.join("player1"));
    const [sheet, seen] = [await p.openSheet(hero), await observer.openSheet(hero)];
    await p.fill(sheet, "Health", 7);
    await p.check(sheet, "Brave");
    await p.fill(sheet, "Name", "Bea");
    await p.fill(sheet, "Story", '<p>Known</p><section class="secret">Hidden</section>');
    expect(hero.system.toObject()).toMatchObject({ health: { value: 7 }, brave: true });
    expect(observer.windows()).toEqual(["Hero: Bea"]);
    expect(observer.find(seen, "Health").value).toBe("7");
    expect(p.text(sheet)).toContain("KnownHidden");
    expect(observer.text(seen)).not.toContain("Hidden");
    await expect(observer.click(seen, "Greet")).rejects.toThrow("disabled");
  });

  test("a redraw keeps the focus and loses the typing", async () => {
    const { table, gm, hero, p } = await fixtureTable(core);
    const sheet = await p.openSheet(hero);
    await p.type(sheet, "Name", "Half typ");
    await hero.update({ system: { brave: true } });
    await table.settle();
    expect(gm.document.activeElement.name).toBe("name");
    expect(gm.document.activeElement.value).toBe("Ada");
  });

  test("Escape closes windows, but not from inside a form", async () => {
    const { hero, p } = await fixtureTable(core);
    await p.click(await p.openSheet(hero), "Greet");
    await p.press("Escape");
    expect(p.windows()).toEqual(["Hero: Ada"]);
    await p.tab("Chat");
    await p.press("Escape");
    expect(p.windows()).toEqual([]);
    expect(Object.keys(hero.apps)).toEqual([]);
  });

  test("dropping copies an item, and dragging within the sheet sorts", async () => {
    const { gm, hero, p } = await fixtureTable(core);
    const sheet = await p.openSheet(hero);
    for (const name of ["Rope", "Lamp"]) await p.drag(await gm.Item.create({ name, type: "gear" }), sheet);
    const rows = () => [...sheet.querySelectorAll("[data-item-id]")];
    await p.drag(...rows());
    expect(rows().map((row) => row.textContent)).toEqual(["Lamp", "Rope"]);
  });

  test("dialogs give the answer, or null when dismissed", async () => {
    const { table, gm, p } = await fixtureTable(core);
    const { DialogV2 } = gm.foundry.applications.api;
    const asked = DialogV2.input({
      window: { title: "Ask" },
      content: '<input type="number" name="n" aria-label="Dice" onclick="x()">',
    });
    await table.settle();
    expect(p.window("Ask").innerHTML).not.toContain("onclick");
    await p.type(p.window("Ask"), "Dice", 3);
    await p.press("Enter");
    expect(await asked).toEqual({ n: 3 });
    const confirmed = DialogV2.confirm({ content: "Sure?" });
    await table.settle();
    await p.press("Escape");
    expect(await confirmed).toBeNull();
  });

  test.each([
    ["two-roots", "single HTML element"],
    ["unknown-helper", "unknown helper add"],
  ])("a part with %s is a fault", async (name, message) => {
    const { table, gm } = await fixtureTable(core);
    const { ApplicationV2, HandlebarsApplicationMixin } = gm.foundry.applications.api;
    class Broken extends HandlebarsApplicationMixin(ApplicationV2) {
      static PARTS = { body: { template: `systems/small-fortune/${name}.hbs` } };
    }
    await expect(new Broken().render({ force: true })).rejects.toThrow(message);
    expect(table.faults.splice(0)).toHaveLength(1);
  });

  test("a write from a render hook is a fault", async () => {
    const { table, gm, hero, p } = await fixtureTable(core);
    gm.Hooks.once("renderActorSheetV2", () => void hero.update({ name: "Sly" }).catch(() => {}));
    await p.openSheet(hero);
    expect(table.faults.splice(0).join()).toMatch(/render/i);
  });

  test("notices and tooltips are HTML unless given as values or text", async () => {
    const { gm, hero, p } = await fixtureTable(core);
    await hero.update({ name: "<b>Ada</b>" });
    const sheet = await p.openSheet(hero);
    await p.click(sheet, "Greet");
    gm.ui.notifications.warn(hero.name);
    expect(p.notices()).toEqual(["Hello, <b>Ada</b>", "Ada"]);
    p.find(sheet, "Greet").dataset.tooltip = hero.name;
    p.find(sheet, "Name").dataset.tooltipText = hero.name;
    expect((await p.tooltip(p.find(sheet, "Greet"))).textContent).toBe("Ada");
    expect((await p.tooltip(p.find(sheet, "Name"))).textContent).toBe("<b>Ada</b>");
  });

  test("only v14 has child windows, which close with their parent", async () => {
    const { table, gm, hero, p } = await fixtureTable(core);
    await p.openSheet(hero);
    const child = new gm.foundry.applications.api.DialogV2({
      window: { title: "Child" },
      buttons: [{ action: "ok", label: "OK" }],
    });
    await hero.sheet.renderChild?.(child);
    expect(p.windows().includes("Child")).toBe(core === 14);
    await p.click(hero.sheet, "Close Window");
    await table.settle();
    expect(p.windows()).toEqual([]);
  });
});
