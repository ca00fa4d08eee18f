// Foundry stores a chosen sheet as "<system>.<class name>", for each type. Every sheet is registered through a subclass
// with the name that worlds have stored, so never rename the two classes below.
import { SYSTEM } from "../../foundry/system";
import type { ActorSheetBase } from "./actor-sheet";
import type { ItemSheetBase } from "./item-sheet";

const { DocumentSheetConfig } = foundry.applications.apps;
const options = (types: readonly string[]) => ({ types: [...types], makeDefault: true, label: "SF.Sheet.Label" });

export function registerActorSheet(Sheet: typeof ActorSheetBase, types: readonly string[]): void {
  DocumentSheetConfig.registerSheet(Actor, SYSTEM, class FortuneActorSheet extends Sheet {}, options(types));
}

export function registerItemSheet(Sheet: typeof ItemSheetBase, types: readonly string[]): void {
  DocumentSheetConfig.registerSheet(Item, SYSTEM, class FortuneItemSheet extends Sheet {}, options(types));
}
