import { onDemand } from "../../ui/on-demand";

export { exportCharacter } from "./character-text";

export const importCharacters = async (text: unknown): Promise<Actor.Implementation[]> =>
  (await onDemand(import("./import-text"))).importWithoutPreview(text);
