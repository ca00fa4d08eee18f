// The preview's server: files over HTTP and one shared world over a WebSocket, for this machine only.
import { fork } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:http";
import { WebSocketServer } from "ws";
import { builtManifest, DIST } from "../../tools/dist.js";
import { Server } from "../stand-in/server.js";
import { RELOAD } from "./page/line.js";
import { resource } from "./resources.js";

const LOOPBACK = "127.0.0.1";

/** Seeds in a child process, as an open table takes over its process's unhandled rejections. */
async function sampleWorld() {
  const child = fork(new URL("seed-world.js", import.meta.url));
  let world;
  child.on("message", (saved) => (world = saved));
  await once(child, "close");
  if (!world) throw new Error("The sample world could not be made. Start without it: npm start -- --empty");
  return world;
}

/** Another site can point a browser here, but cannot make it send our own Host and Origin. */
function isOurs({ headers: { host, origin }, socket }) {
  const names = [LOOPBACK, "localhost"].map((name) => new URL(`http://${name}:${socket.localPort}`).host);
  return names.includes(host) && (origin === undefined || origin === `http://${host}`);
}

async function answer(request, response, context) {
  const send = (status, body, type = "text/plain; charset=utf-8") => {
    response.writeHead(status, {
      "content-type": type,
      "cache-control": "no-store",
      "x-content-type-options": "nosniff",
    });
    response.end(body);
  };
  if (!isOurs(request)) return send(403, "The preview answers only its own pages, on this machine.");
  if (request.method !== "GET" && request.method !== "HEAD") return send(405, "The preview only serves files.");
  try {
    const found = await resource(decodeURIComponent(request.url.split("?")[0]), context);
    return found ? send(200, found.body, found.type) : send(404, "Not found.");
  } catch (error) {
    return send(error instanceof URIError ? 400 : 500, error.message);
  }
}

function seatAt(server, socket, request) {
  socket.on("error", () => socket.terminate());
  try {
    const userId = server.seat(new URLSearchParams(request.url.split("?")[1]).get("seat"));
    const connection = server.connect(userId, (text) => socket.send(text));
    socket.on("close", connection.close);
    socket.on("message", (data) => {
      try {
        connection.receive(JSON.stringify({ ...JSON.parse(data) }));
      } catch {
        socket.close(1007, "Messages must be JSON");
      }
    });
  } catch {
    socket.close(1008, "There is no such seat");
  }
}

async function listen(http, port) {
  try {
    await once(http.listen(port, LOOPBACK), "listening");
  } catch (error) {
    const reason = { EADDRINUSE: "is already in use", EACCES: "is not open to this user" }[error.code];
    throw reason ? new Error(`Port ${port} ${reason}. Choose another: npm start -- --port N`, { cause: error }) : error;
  }
}

/** Port 0 takes any free one. The world is `world`, or empty, or else the sample party's. */
export async function startPreview({ port = 0, empty = false, world, systemDir } = {}) {
  if (!systemDir) builtManifest();
  let server = new Server({
    systemDir: systemDir ?? DIST,
    world: world ?? (empty ? undefined : await sampleWorld()),
  });
  await server.ready;
  const context = { systemDir: systemDir ?? DIST, id: server.manifest.id };
  const http = createServer((request, response) => void answer(request, response, context));
  await listen(http, port);
  context.url = `http://${LOOPBACK}:${http.address().port}`;
  const sockets = new WebSocketServer({ server: http, path: "/world", verifyClient: ({ req }) => isOurs(req) });
  sockets.on("connection", (socket, request) => seatAt(server, socket, request));

  async function close() {
    for (const socket of sockets.clients) socket.terminate();
    http.closeAllConnections();
    await once(http.close(), "close");
  }

  /** Reads the manifest and the packs again, keeps the world, and reloads every open page. */
  async function reload() {
    const next = new Server({ systemDir: context.systemDir, world: server.save() });
    await next.ready;
    server = next;
    for (const socket of sockets.clients) socket.close(RELOAD);
  }

  return {
    url: context.url,
    get server() {
      return server;
    },
    reload,
    close,
  };
}
