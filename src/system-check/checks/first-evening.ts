// What a new table meets first: the compendiums, the adventure, the Actors tab, the hotbar and the exported chat log.
import { SYSTEM } from "../../foundry/system";
import { refuse, t } from "../../foundry/text";
import { ADVENTURE_UUID } from "../../small-fortune/onboarding/adventure";
import { eventually, expectSame, observed, Untestable, type Checks } from "../expect";
import { createScratch, itemOf, makeActor } from "../scratch";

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
    const { actors } = (await starterAdventure()).toObject();
    const sightless = actors.filter(
      ({ type, prototypeToken }) => type === "character" && !prototypeToken.sight.enabled,
    );
    const withoutBars = actors.filter(({ prototypeToken }) => !prototypeToken.displayBars);
    expectSame({ sightless: sightless.length, withoutBars: withoutBars.length }, { sightless: 0, withoutBars: 0 });
  },

  async reimport() {
    // An adventure that is never stored, and an import that is stopped before it writes.
    const actors = [(await makeActor("npc")).toObject()];
    const adventure = new Adventure.implementation({ name: t("SF.Check.Title"), actors });
    let overwrites: string[] = [];
    const hook = Hooks.on("preImportAdventure", (imported, _options, _toCreate, toUpdate) => {
      if (imported !== adventure) return true;
      overwrites = Object.keys(toUpdate);
      return false;
    });
    await adventure.import({ dialog: false }).finally(() => Hooks.off("preImportAdventure", hook));
    expectSame({ overwrites }, { overwrites: ["Actor"] });
  },

  async hotbarNames() {
    const skill = itemOf(await makeActor("character"), "skill");
    const data = { name: skill.name, type: "chat", command: `/fortune ${skill.uuid}` };
    const macro = await createScratch<Macro.Stored>(Macro.implementation, data);
    await macro.setFlag(SYSTEM, "copied", { name: skill.name, img: skill.img });
    await skill.update({ name: "renamed" });
    await eventually(() => macro.name === "renamed");
    const slots = ui.hotbar.element.querySelectorAll(".slot[data-slot]").length;
    expectSame({ name: macro.name, hasSlots: slots >= 10 }, { name: "renamed", hasSlots: true });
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
