import { onDemand } from "../../ui/on-demand";

export const exportCharacter = async (actor: unknown): Promise<string> =>
  (await onDemand(import("./character-text"))).exportCharacter(actor);

export const importCharacters = async (text: unknown): Promise<Actor.Implementation[]> =>
  (await onDemand(import("./import-text"))).importWithoutPreview(text);
