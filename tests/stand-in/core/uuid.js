import { LAYOUT } from "../shared/layout.js";

export function parseUuid(uuid) {
  if (typeof uuid !== "string" || !uuid) return null;
  const parts = uuid.split(".");
  const pack = parts[0] === "Compendium" ? parts.splice(0, 3).slice(1).join(".") : null;
  const [primaryType, primaryId, ...embedded] = parts;
  const collection = pack ? game.packs.get(pack) : game.collections.get(primaryType);
  const [type, id] = parts.slice(-2);
  const primary = embedded.length ? { primaryType, primaryId } : {};
  return { uuid, type, id, collection, embedded, documentType: primaryType, documentId: primaryId, ...primary };
}

/** Follows [type, id, type, id...] down from a document. */
export function descend(document, [type, id, ...rest]) {
  if (!document || !type) return document ?? null;
  const isTokenActor = type === "Actor" && document.documentName === "Token";
  if (isTokenActor && document.actorLink)
    throw new Error("Actor is not a valid embedded Document within the Token Document");
  return descend(isTokenActor ? document.actor : document[LAYOUT[type]?.collection]?.get(id), rest);
}

export async function fromUuid(uuid) {
  const { collection, documentType, documentId, embedded } = parseUuid(uuid) ?? {};
  if (!collection) return null;
  if (collection.index && documentType === "Folder") return collection.folders.get(documentId) ?? null;
  return descend(collection.index ? await collection.getDocument(documentId) : collection.get(documentId), embedded);
}

/** A compendium document that has not been loaded comes back as its index entry, which has none of its data. */
export function fromUuidSync(uuid, { strict = true } = {}) {
  const { collection, documentId, embedded } = parseUuid(uuid) ?? {};
  if (!collection) return null;
  if (!collection.index) return descend(collection.get(documentId), embedded);
  if (!embedded.length) return collection.get(documentId) ?? collection.index.get(documentId) ?? null;
  if (strict) throw new Error(`fromUuidSync cannot reach ${uuid}, which is embedded in a compendium document`);
  return null;
}
