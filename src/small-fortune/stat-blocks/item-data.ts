import { plainTextToHTML } from "../../foundry/html";
import { distinctSpecialties } from "../rules/development/creation";
import type { TextItem } from "./rules/format";

export const paragraphsToHTML = (paragraphs: string[]): string =>
  paragraphs.map((paragraph) => `<p>${plainTextToHTML(paragraph)}</p>`).join("");

/** An item that was read, as data for Foundry. Its note becomes its description, or is added to the one it has. */
export const itemData = ({ type, name, system, note }: TextItem, description = "") => ({
  type,
  name,
  system: {
    ...system,
    ...(system.specialties && { specialties: distinctSpecialties(system.specialties) }),
    ...(note && { description: description + paragraphsToHTML([note]) }),
  },
});
