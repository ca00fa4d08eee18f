import { readFileSync } from "node:fs";
import { join } from "node:path";
import { readPacks } from "./server/packs.js";
import { fail, Store } from "./server/store.js";
import { openWorld, seatId } from "./server/world.js";

const WRITES = ["create", "update", "delete"];

/** Holds one world and serves it to any number of clients, of either profile. Only JSON text crosses. */
export class Server {
  /** Milliseconds that a message takes in each direction, or a function of the user's id that gives them. */
  delay = 0;

  stats = {
    writes: 0,
    bytes: 0,
    log: [],
    reset() {
      Object.assign(this, { writes: 0, bytes: 0, log: [] });
    },
  };

  #store;
  #clock;
  #connections = new Set();
  #failures = [];

  constructor({ core = 14, systemDir, world, clock = { now: Date.now, after: (ms, run) => setTimeout(run, ms) } }) {
    this.core = core;
    this.manifest = JSON.parse(readFileSync(join(systemDir, "system.json"), "utf8"));
    this.#clock = clock;
    this.#store = new Store(openWorld(world), this.manifest);
    this.ready = readPacks(systemDir, this.manifest).then((packs) => (this.#store.systemPacks = packs));
  }

  seat(name) {
    return seatId(name);
  }

  /** Refuses the next write for which `predicate({ action, type, path, pack, data, userId })` holds. */
  failNext(predicate = () => true) {
    this.#failures.push(predicate);
  }

  save() {
    return structuredClone(this.#store.world);
  }

  connect(userId, send) {
    const [inward, outward] = [this.#channel(userId), this.#channel(userId)];
    let open = true;
    const connection = { userId, post: (text) => outward(() => open && send(text)) };
    const enqueue = (run) => inward(() => void this.ready.then(run));
    return {
      receive: (text) => open && enqueue(() => this.#handle(connection, text)),
      close: () => {
        open = false;
        enqueue(() => this.#connections.delete(connection) && this.#announce(connection));
      },
    };
  }

  /** One direction of one connection: delayed, but never reordered. */
  #channel(userId) {
    const waiting = [];
    let last = 0;
    return (run) => {
      const now = this.#clock.now();
      last = Math.max(last, now + (typeof this.delay === "function" ? this.delay(userId) : this.delay));
      waiting.push(run);
      this.#clock.after(last - now, () => waiting.shift()());
    };
  }

  #handle(connection, text) {
    const { id, ...request } = JSON.parse(text);
    let answer;
    try {
      const user = this.#store.find("User", connection.userId) ?? fail("This user no longer exists");
      const write = WRITES.includes(request.action);
      answer = write
        ? { event: this.#write(connection, user, request, text) }
        : { result: this.#serve(connection, user, request) };
    } catch (error) {
      answer = { error: error.message };
    }
    connection.post(JSON.stringify({ id, ...answer }));
  }

  #write(connection, user, request, text) {
    const entry = { ...request, userId: user._id, bytes: Buffer.byteLength(text) };
    this.stats.writes += 1;
    this.stats.bytes += entry.bytes;
    this.stats.log.push(entry);
    try {
      const failure = this.#failures.findIndex((predicate) => predicate(entry));
      if (failure >= 0) {
        this.#failures.splice(failure, 1);
        fail(`The server could not ${request.action} the ${request.type}`);
      }
      const event = this.#store.write(user, request);
      if (request.pack) event.listing = listing(this.#store.pack(request.pack));
      return this.#broadcast(connection, event);
    } catch (error) {
      entry.error = error.message;
      throw error;
    }
  }

  #serve(connection, user, request) {
    const store = this.#store;
    switch (request.action) {
      case "join": {
        this.#connections.add(connection);
        this.#announce(connection);
        const active = [...this.#connections].map(({ userId }) => userId);
        const world = { ...store.world, packs: store.packs.map(listing) };
        return { userId: user._id, manifest: this.manifest, world, active };
      }
      case "read":
        return store.pack(request.pack).documents.filter(({ _id }) => !request.only || _id === request.only);
      case "get":
        return [store.find(request.type, request.query._id) ?? []].flat();
      case "pack": {
        if (user.role < 3) fail(`User ${user.name} lacks permission to manage compendiums`);
        const { metadata, locked } = request;
        if (metadata) store.world.packs.push({ metadata, documents: [], folders: [] });
        const pack = Object.assign(store.pack(request.pack), { locked });
        return this.#broadcast(connection, { action: "pack", listing: listing(pack) });
      }
      case "emit":
        if (this.manifest.socket) this.#broadcast(connection, { ...request, userId: user._id });
        return null;
      default:
        return fail(`Unknown request "${request.action}"`);
    }
  }

  #announce(connection) {
    const { userId } = connection;
    const active = [...this.#connections].some((other) => other.userId === userId);
    this.#broadcast(connection, { action: "activity", userId, active });
  }

  #broadcast(sender, event) {
    const text = JSON.stringify({ event });
    for (const connection of this.#connections) if (connection !== sender) connection.post(text);
    return event;
  }
}

/** What a client knows of a pack before it asks for documents. */
function listing({ metadata, locked, documents, folders }) {
  const index = documents.map(({ _id, name, img, type, sort, folder }) => ({ _id, name, img, type, sort, folder }));
  return { metadata, locked, folders, index };
}
