// What clocks, the chronicle and house rules ask of Foundry. The world's own journals and settings are left alone.
import { SYSTEM } from "../../foundry/system";
import { deletion } from "../../foundry/versions";
import { ClockTray } from "../../small-fortune/clocks/tray";
import { expectSame, type Checks } from "../expect";
import { createScratch, fromServer } from "../scratch";

export const CAMPAIGN: Checks = {
  async journalFlags() {
    const journal = await createScratch<JournalEntry.Stored>(JournalEntry.implementation, {});
    const write = (map: object) => journal.update({ flags: { [SYSTEM]: { map } } as object });
    await write({ first: { size: 1 }, second: { size: 2 } });
    await write({ ...deletion(["first"]), second: { shown: true } });
    const map: unknown = foundry.utils.getProperty(await fromServer(journal), `flags.${SYSTEM}.map`);
    expectSame({ map }, { map: { second: { size: 2, shown: true } } });
  },

  async journalPage() {
    const journal = await createScratch<JournalEntry.Stored>(JournalEntry.implementation, {});
    const page = { _id: foundry.utils.randomID(), name: "page", text: { content: "<p>\u2060[1]</p>" } };
    await journal.createEmbeddedDocuments("JournalEntryPage", [{ ...page, type: "text" }], { keepId: true });
    const stored = (await fromServer(journal)).pages.get(page._id);
    expectSame({ content: stored?.text.content }, page.text);
  },

  async clockTray() {
    const tray = new ClockTray({ id: "small-fortune-check-tray" });
    await tray.render({ force: true });
    const found = { onPage: tray.element.isConnected, hasFrame: tray.hasFrame };
    await tray.close({ animate: false });
    expectSame(found, { onPage: true, hasFrame: false });
  },

  async houseTexts() {
    const filledIn = !game.i18n.localize("SF.Term.feat.hint").includes("{rule:");
    expectSame({ filledIn, hasFallback: "_fallback" in game.i18n }, { filledIn: true, hasFallback: true });
  },
};
