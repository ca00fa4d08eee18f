// Each step opens what it talks about and gives the element to point at.
import { SYSTEM } from "../../foundry/system";
import { openAside } from "../../ui/open-sheet";
import { openTable } from "../gm-table/table-window";
import type { StepId } from "./tours";

type Application = foundry.applications.api.ApplicationV2.Any;

/** A part of a window, or the whole window when that part is not showing. */
const partOf = ({ element }: Application, selector: string): Element => element.querySelector(selector) ?? element;

/** The user's character, or for someone who has none a ready-made one from the compendium. */
async function example(): Promise<Actor.Implementation> {
  const own = game.user.character;
  if (own?.type === "character") return own;
  const [first] = game.packs.get(`${SYSTEM}.pregens`)?.index ?? [];
  return (await fromUuid(first?.uuid)) as Actor.Implementation;
}

const onSheet = (selector: string) => async () => {
  const sheet = (await example()).sheet as Application;
  await openAside(sheet);
  return partOf(sheet, selector);
};

const onTable = (selector: string) => async () => partOf(await openTable(), selector);

const inSidebar = (name: "combat" | "compendium") => async () => {
  const tab = ui[name] as foundry.applications.sidebar.AbstractSidebarTab;
  tab.activate();
  await tab.render();
  return tab.element;
};

export const STEPS: Record<StepId, () => Promise<Element>> = {
  skills: onSheet(".sf-list.skill"),
  traits: onSheet(".sf-list.trait"),
  feats: onSheet(".sf-list.feat"),
  drama: onSheet(".sf-drama"),
  damage: onSheet(".sf-track"),
  terms: onSheet(".sf-list.goal h3"),
  tools: onTable(".sf-tools"),
  party: onTable(".sf-scroll"),
  pending: onTable(".sf-pending"),
  combat: inSidebar("combat"),
  packs: inSidebar("compendium"),
};
