// A write's round trip: checks and pre-hooks on the asking client, then the server's word applied on every client.
import { env, fault, refuse } from "../core/env.js";
import { Hooks } from "../core/hooks.js";
import { request } from "../core/socket.js";
import { descend } from "../core/uuid.js";
import { asObject } from "../data/containers.js";
import { DataModelValidationError } from "../data/field.js";
import { expandChanges, fromMarks } from "../data/operators.js";
import { deepClone, isPlain } from "../shared/diff.js";
import { LAYOUT } from "../shared/layout.js";

const VERBS = { create: "Create", update: "Update", delete: "Delete" };

const pathTo = (document) => (document ? [...pathTo(document.parent), [document.documentName, document.id]] : []);

function collectionOf(type, parent, pack) {
  if (parent) return type === "Actor" ? new Map([[parent.actor.id, parent.actor]]) : parent[LAYOUT[type].collection];
  if (pack) return type === "Folder" ? game.packs.get(pack).folders : game.packs.get(pack);
  return game.collections.get(type);
}

async function existing({ type, parent, pack }, id) {
  const collection = collectionOf(type, parent, pack);
  const document = collection.getDocument ? await collection.getDocument(id) : collection.get(id);
  if (!document) throw new Error(`${type} id [${id}] does not exist in its collection`);
  return document;
}

/** Cleaning turns `undefined` into the field's initial value, so in an update it may wipe what was meant to be kept. */
function faultUndefined(changes, path) {
  if (changes === undefined) fault(`An update sets ${path} to undefined`);
  if (isPlain(changes) || Array.isArray(changes))
    for (const [key, change] of Object.entries(changes)) faultUndefined(change, `${path}.${key}`);
}

/** Each gives what to send for one entry, or nothing when it is cancelled or would change nothing. */
const PREPARE = {
  async create({ type, parent, pack, options }, entry) {
    const data = expandChanges(asObject(entry));
    if (!options.keepId) delete data._id;
    const document = new CONFIG[type].documentClass(data, { parent, pack });
    if ((await document._preCreate(data, options, game.user)) === false) return null;
    return Hooks.call(`preCreate${type}`, document, data, options, game.userId) && document.toObject();
  },
  async update(operation, entry) {
    const { type, options } = operation;
    const changes = expandChanges(entry);
    faultUndefined(changes, type);
    const document = await existing(operation, changes._id);
    if (document.isToken && changes.items?.some?.((item) => !item.type))
      fault("An unlinked token's update cannot hold part of an item");
    // Cleaning adds the type that it needs, so hooks cannot take its presence for a change.
    if (changes.system) changes.type ??= document.type;
    if ((await document._preUpdate(changes, options, game.user)) === false) return null;
    if (!Hooks.call(`preUpdate${type}`, document, changes, options, game.userId)) return null;
    const { _id, ...diff } = document._plan(document._markChanges(expandChanges(changes), options), options).diff;
    return Object.keys(diff).length > 0 && { ...diff, _id: document.id };
  },
  async delete(operation, id) {
    const { type, options } = operation;
    const document = await existing(operation, id);
    if ((await document._preDelete(options, game.user)) === false) return null;
    return Hooks.call(`preDelete${type}`, document, options, game.userId) && id;
  },
};

export async function write(action, type, entries, { parent = null, pack = parent?.pack ?? null, ...given } = {}) {
  if (env.rendering.getStore()?.open) refuse(`Rendering code tried to ${action} a ${type}`);
  if (!game._documentsReady) refuse(`A ${type} cannot be written before the world has loaded`);
  if (pack && game.packs.get(pack).locked)
    throw new Error(`You may not ${action} documents in the locked compendium ${pack}`);
  const options = { render: true, ...(action === "update" && { diff: true, recursive: true }), ...given };
  const data = [];
  for (const entry of entries) {
    try {
      const prepared = await PREPARE[action]({ type, parent, pack, options }, entry);
      if (prepared) data.push(prepared);
    } catch (error) {
      // Foundry reports invalid data and goes on without that document; it does not reject.
      if (!(error instanceof DataModelValidationError)) throw error;
      fault(error);
    }
  }
  if (!data.length) return [];
  return request({ action, type, path: pathTo(parent), pack, data, options }).catch((error) => {
    ui.notifications?.error(error.message, { console: false });
    throw error;
  });
}

function attempt(run) {
  try {
    run();
  } catch (error) {
    fault(error);
  }
}

/** Changes the local data, and gives the documents touched. */
function store({ action, type, pack, data }, parent) {
  const collection = collectionOf(type, parent, pack);
  const Class = CONFIG[type].documentClass;
  const key = LAYOUT[type].collection;
  if (action === "update") {
    return data.map((diff) => {
      const document = collection.get(diff._id);
      document?._commit(document._plan(document._markReceived(deepClone(diff))).next);
      return document;
    });
  }
  if (action === "delete") {
    const documents = data.map((id) => collection.get(id));
    for (const id of data) collection.delete(id);
    if (parent) parent._source[key] = parent._source[key].filter(({ _id }) => collection.has(_id));
    return documents;
  }
  return data.map((entry) => {
    const document = new Class(entry, { parent, pack });
    collection.set(document.id, document);
    if (parent) parent._source[key] = [...parent._source[key], document._source];
    return document;
  });
}

/** Applies a write that the server has accepted. */
export function applyWrite(event) {
  const { action, type, path, pack, data, userId, delta, listing } = event;
  if (listing) game.packs.get(pack)._list(listing);
  const root = path.length ? collectionOf(path[0][0], null, pack).get(path[0][1]) : null;
  if (path.length && !root) return [];
  const parent = descend(root, path.slice(1).flat());
  const touched = store(event, parent);
  const documents = touched.filter(Boolean);

  const ancestors = [];
  for (let above = parent; above; above = above.parent) ancestors.push(above);
  if (delta) ancestors.find((above) => above.documentName === "Token")._setDelta(delta);
  else if (root) root.reset();
  else if (action === "update") for (const document of documents) document.reset();

  const options = { ...event.options, action, parent, pack };
  const changes = action === "update" ? data.map(fromMarks) : data;
  const verb = VERBS[action];
  touched.forEach((document, index) => {
    if (!document) return;
    const args = action === "delete" ? [options, userId] : [changes[index], options, userId];
    attempt(() => document[`_on${verb}`](...args));
    Hooks.callAll(action + type, document, ...(action === "update" ? args : [options, userId]));
  });
  const context = { renderContext: action + type, renderData: changes };
  for (const above of type === "Actor" ? [] : ancestors) {
    attempt(() =>
      above[`_on${verb}DescendantDocuments`](parent, LAYOUT[type].collection, documents, changes, options, userId),
    );
    if (above.documentName === "Actor") break;
  }
  if (!parent && options.render) (pack ? game.packs.get(pack) : game.collections.get(type)).render(false, context);
  return documents;
}
