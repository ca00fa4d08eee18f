// An Adventure holds whole documents, which Foundry copies into the world under the same ids.
import { build, documentId, expand, fileInFolders } from "./documents.js";
import { linkTargets, resolveLinks } from "./links.js";
import { at, checkKey } from "./sources.js";

const CONTENTS = {
  actors: "Actor",
  items: "Item",
  journal: "JournalEntry",
  scenes: "Scene",
  tables: "RollTable",
  macros: "Macro",
};

/** The adventure with its contents built and filed. Links among the contents lead to the world's copies. */
export function fillAdventure({ ref: adventureRef, data: adventure }, targets, context) {
  const [packName] = adventureRef.split("/");
  const members = [];
  for (const [list, type] of Object.entries(CONTENTS)) {
    for (const [position, entry] of (adventure[list] ?? []).entries()) {
      at(`${list} #${position + 1}`, () => {
        const written = { folder: adventure.name, ...expand(entry, type, context) };
        const isOwn = !written.from || entry.key;
        const ref = isOwn ? `${packName}/${checkKey(written.key)}` : written.from;
        if (members.some((member) => member.ref === ref)) throw new Error(`"${ref}" is included twice`);
        if (!isOwn) written._id = context.sources.get(ref).data._id ?? documentId(ref);
        members.push(build(written, { ref, type, position }, context));
      });
    }
  }
  const folders = fileInFolders(members, adventureRef, context);
  const inWorld = new Map([...targets, ...linkTargets(members)]);
  const contents = Object.entries(CONTENTS).map(([list, type]) => [
    list,
    members.filter((member) => member.type === type).map(({ data }) => resolveLinks(data, inWorld)),
  ]);
  return { ...adventure, ...Object.fromEntries(contents), folders };
}
