import { env, fault } from "./env.js";

const waiting = new Map();
let connection;
let nextId = 1;
let backlog = [];
let onEvent;

/** Sends a request and resolves to the server's answer; for a write, to the documents that it changed. */
export function request(message) {
  return new Promise((resolve, reject) => {
    waiting.set(nextId, { resolve, reject });
    connection.send(JSON.stringify({ ...message, id: nextId++ }));
  });
}

function receive(message) {
  if (message.event && backlog) return void backlog.push(message);
  const { resolve, reject } = waiting.get(message.id) ?? {};
  waiting.delete(message.id);
  if (message.error) return reject(new Error(message.error));
  try {
    const result = message.event ? onEvent(message.event) : message.result;
    resolve?.(result);
  } catch (error) {
    fault(error);
    reject?.(error);
  }
}

export function join() {
  connection = env.connect((text) => receive(JSON.parse(text)));
  return request({ action: "join" });
}

/** Events that came while the world was loading are held until this is called. */
export function listen(handler) {
  const held = backlog;
  [onEvent, backlog] = [handler, null];
  held.forEach(receive);
}

const listeners = [];

/** `game.socket`. The sender gets no echo, and listeners learn who sent. */
export const socket = {
  on: (channel, listener) => void listeners.push({ channel, listener }),
  emit(channel, payload, acknowledge) {
    if (!env.manifest.socket) fault('game.socket needs "socket": true in system.json');
    void request({ action: "emit", channel, payload }).then(() => typeof acknowledge === "function" && acknowledge());
  },
};

export function deliver({ channel, payload, userId }) {
  for (const entry of listeners) if (entry.channel === channel) entry.listener(payload, userId);
}
