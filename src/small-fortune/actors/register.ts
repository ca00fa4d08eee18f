import { registerModels } from "../../foundry/documents/models";
import { ACTOR_VIEWS } from "../../ui/sheets/sheets";
import { CharacterData } from "./character-model";
import { characterView } from "./character-sheet";
import { NpcData } from "./npc-model";
import { npcView } from "./npc-sheet";
import { ObjectData } from "./object-model";
import { objectView } from "./object-sheet";

/** Characters, NPCs and objects. */
export function registerActors(): void {
  registerModels({ Actor: { character: CharacterData, npc: NpcData, object: ObjectData } });
  Object.assign(ACTOR_VIEWS, { character: characterView, npc: npcView, object: objectView });
}
