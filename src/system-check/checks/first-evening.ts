// What a new table meets first: the compendiums, the adventure, the welcome card, the Actors tab and the hotbar.
import { SYSTEM } from "../../foundry/system";
import { refuse, t } from "../../foundry/text";
import { postCard } from "../../ledger/post";
import { ADVENTURE_UUID } from "../../small-fortune/onboarding/adventure";
import { allSources } from "../../small-fortune/suggestions/sources";
import { eventually, expectSame, observed, pause, Untestable, type Checks } from "../expect";
import { createScratch, itemOf, makeActor, makeToken } from "../scratch";
import { expectInLog } from "./chat";

const starterAdventure = async () =>
  ((await fromUuid(ADVENTURE_UUID)) as Adventure.Implementation | null) ??
  refuse("SF.Check.EmptyPack", { name: "adventure" });

export const FIRST_EVENING: Checks = {
  async packs() {
    let documents = 0;
    for (const { name } of game.system.packs) {
      const count = (await game.packs.get(`${SYSTEM}.${name}`)?.getDocuments())?.length;
      documents += count || refuse("SF.Check.EmptyPack", { name });
    }
    return observed("packs", { packs: [...game.system.packs].length, documents });
  },

  async packedTokens() {
    const pregens = ((await game.packs.get(`${SYSTEM}.pregens`)?.getDocuments()) ?? []) as Actor.Implementation[];
    const actors = [...(await starterAdventure()).toObject().actors, ...pregens.map((actor) => actor.toObject())];
    const sightless = actors.filter(
      ({ type, prototypeToken }) => type === "character" && !prototypeToken.sight.enabled,
    );
    const withoutBars = actors.filter(({ prototypeToken }) => !prototypeToken.displayBars);
    expectSame({ sightless: sightless.length, withoutBars: withoutBars.length }, { sightless: 0, withoutBars: 0 });
  },

  async importedToken() {
    const [pregen] = (await game.packs.get(`${SYSTEM}.pregens`)?.getDocuments()) ?? [];
    if (!(pregen instanceof Actor)) refuse("SF.Check.EmptyPack", { name: "pregens" });
    const data = { ...game.actors.fromCompendium(pregen), _id: undefined, folder: null, name: t("SF.Check.Title") };
    const { token } = await makeToken(await createScratch<Actor.Stored>(Actor.implementation, data));
    const bars = (["bar1", "bar2"] as const).map((bar) => token.getBarAttribute(bar)?.type);
    expectSame(
      { sight: token.sight.enabled, shown: !!token.displayBars, bars },
      { sight: true, shown: true, bars: ["bar", "bar"] },
    );
  },

  /** The real card has a fixed id and is public, so this posts a private one in the same way. */
  async welcomeReturns() {
    const actor = await makeActor("character");
    const id = foundry.utils.randomID();
    const post = () => postCard({ type: "welcome", system: {}, content: "", actor, id });
    const first = await post();
    await expectInLog(id);
    await first.delete();
    await post();
    // The log fades the deleted card out in its own time, and must not take the new one with it.
    await pause(500);
    await expectInLog(id);
  },

  async chatShown() {
    const { expanded, tabGroups } = ui.sidebar;
    const tab = tabGroups.primary ?? "chat";
    try {
      ui.sidebar.changeTab("settings", "primary");
      ui.chat.activate();
      expectSame({ active: ui.chat.active }, { active: true });
    } finally {
      ui.sidebar.changeTab(tab, "primary");
      if (!expanded) ui.sidebar.collapse();
    }
  },

  async reimport() {
    // An adventure that is never stored, and an import that is stopped before it writes.
    const actors = [(await makeActor("npc")).toObject()];
    const adventure = new Adventure.implementation({ name: t("SF.Check.Title"), actors });
    const overwrites: Record<string, string[]> = {};
    const hook = Hooks.on("preImportAdventure", (imported, _options, _toCreate, toUpdate) => {
      if (imported !== adventure) return;
      overwrites.planned = Object.keys(toUpdate);
      Reflect.deleteProperty(toUpdate, "Actor");
    });
    const stop = new Error();
    adventure.importContent = ({ toUpdate }) => {
      overwrites.left = Object.keys(toUpdate);
      return Promise.reject(stop);
    };
    try {
      await adventure.import({ dialog: false });
    } catch (error) {
      if (error !== stop) throw error;
    } finally {
      Hooks.off("preImportAdventure", hook);
    }
    expectSame({ overwrites }, { overwrites: { planned: ["Actor"], left: [] } });
  },

  async suggestions() {
    const sets = allSources().filter(({ group }) => group === "sets");
    const [item] = sets.flatMap(({ items }) => items);
    expectSame({ found: !!item && (await fromUuid(item.uuid)) instanceof Item }, { found: true });
  },

  async hotbarNames() {
    const skill = itemOf(await makeActor("character"), "skill");
    const data = { name: skill.name, type: "chat", command: `/fortune ${skill.uuid}` };
    const macro = await createScratch<Macro.Stored>(Macro.implementation, data);
    await macro.setFlag(SYSTEM, "copied", { name: skill.name, img: skill.img });
    await skill.update({ name: "renamed" });
    await eventually(() => macro.name === "renamed");
    expectSame({ name: macro.name }, { name: "renamed" });
  },

  async hotbarLabels() {
    const { uuid } = itemOf(await makeActor("character"), "skill");
    const data = { name: "label", type: "chat", command: `/fortune ${uuid}` };
    const macro = await createScratch<Macro.Stored>(Macro.implementation, data);
    const firstSlot = () => ui.hotbar.element.querySelector<HTMLElement>(".slot[data-slot]");
    const label = () => firstSlot()?.querySelector(".sf-slot-label")?.textContent;
    const { slot = "" } = (firstSlot() ?? refuse("SF.Check.Blank")).dataset;
    const { hotbar } = game.user;
    // On this screen only: the user's stored hotbar is not touched.
    Object.assign(game.user, { hotbar: { ...hotbar, [slot]: macro.id } });
    try {
      await ui.hotbar.render();
      expectSame({ label: label() }, { label: "label" });
      await macro.update({ name: "renamed" });
      await eventually(() => label() === "renamed");
      expectSame({ label: label() }, { label: "renamed" });
    } finally {
      Object.assign(game.user, { hotbar });
      await ui.hotbar.render();
    }
  },
};

/** The scene is stored in v13's shape. Version 14 keeps its picture elsewhere, and must have moved it there. */
export async function sceneBackground(): Promise<void> {
  const { scenes } = (await starterAdventure()).toObject();
  expectSame({ background: /"src":"[^"]*road\.svg"/.test(JSON.stringify(scenes)) }, { background: true });
}

export async function directoryRow(): Promise<void> {
  await ui.actors.render();
  const row = ui.actors.element.querySelector(".header-actions > .sf-directory-buttons");
  expectSame({ buttons: row?.children.length }, { buttons: 2 });
  const { flexWrap } = getComputedStyle(row?.parentElement ?? document.body);
  if (!flexWrap) throw new Untestable(t("SF.Check.Skip.styles"));
  expectSame({ flexWrap, flexBasis: row && getComputedStyle(row).flexBasis }, { flexWrap: "wrap", flexBasis: "100%" });
}
