// What clocks, the chronicle and house rules ask of Foundry. The world's own journals and settings are left alone.
import { SYSTEM } from "../../foundry/system";
import { t } from "../../foundry/text";
import { deletion } from "../../foundry/versions";
import { ClockTray } from "../../small-fortune/clocks/tray";
import { expectSame, pause, Untestable, type Checks } from "../expect";
import { createScratch, fromServer } from "../scratch";

/** Puts a second clock tray on this screen for a moment. */
async function inTray(inspect: (tray: ClockTray) => void): Promise<void> {
  const tray = new ClockTray({ id: "small-fortune-check-tray" });
  try {
    await tray.render({ force: true });
    await pause(100);
    inspect(tray);
  } finally {
    await tray.close({ animate: false });
  }
}

/** At this user's interface scale, which the report gives. */
export const trayPlace = (): Promise<void> =>
  inTray(({ element }) => {
    const navigation = document.getElementById("scene-navigation")?.getBoundingClientRect();
    if (!navigation?.width) throw new Untestable(t("SF.Check.Skip.navigation"));
    const overlap = Math.max(0, Math.round(navigation.right - element.getBoundingClientRect().left));
    expectSame({ overlap }, { overlap: 0 });
  });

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

  clockTray: () =>
    inTray(({ element, hasFrame }) => {
      // A layer of its own would put it over the windows.
      const found = { onPage: element.isConnected, hasFrame, raised: Number(element.style.zIndex) > 0 };
      expectSame(found, { onPage: true, hasFrame: false, raised: false });
    }),

  async currentScene() {
    const shown = canvas?.ready ? canvas.scene : null;
    if (!shown) throw new Untestable(t("SF.Check.Skip.canvas"));
    expectSame({ isShown: game.scenes.current === shown }, { isShown: true });
  },

  async houseTexts() {
    const filledIn = !game.i18n.localize("SF.Term.feat.hint").includes("{rule:");
    expectSame({ filledIn, hasFallback: "_fallback" in game.i18n }, { filledIn: true, hasFallback: true });
  },
};
