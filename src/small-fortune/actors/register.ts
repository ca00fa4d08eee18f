import { registerModels } from "../../foundry/documents/models";
import { registerActorSheet } from "../../ui/sheets/sheets";
import { CharacterData } from "./character-model";
import { CharacterSheet } from "./character-sheet";
import { NpcData } from "./npc-model";
import { NpcSheet } from "./npc-sheet";
import { ObjectData } from "./object-model";
import { ObjectSheet } from "./object-sheet";

/** Characters, NPCs and objects. */
export function registerActors(): void {
  registerModels({ Actor: { character: CharacterData, npc: NpcData, object: ObjectData } });
  registerActorSheet(CharacterSheet, ["character"]);
  registerActorSheet(NpcSheet, ["npc"]);
  registerActorSheet(ObjectSheet, ["object"]);
}
