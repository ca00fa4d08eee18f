// This tab's WebSocket to the shared world.

/** The code with which the server closes the socket when the system has been rebuilt. */
export const RELOAD = 4000;

export async function openLine(seat, onLost) {
  const socket = new WebSocket(`ws://${location.host}/world?seat=${seat}`);
  await new Promise((resolve, reject) => {
    socket.addEventListener("open", resolve);
    socket.addEventListener("error", () => reject(new Error("Its server does not answer.")));
  });
  socket.addEventListener("close", ({ code }) => (code === RELOAD ? location.reload() : onLost()));
  const flushes = [];
  const line = {
    /** Messages so far, in either direction. */
    traffic: 0,

    connect(onMessage) {
      socket.addEventListener("message", ({ data }) => {
        if (data.startsWith('{"id":"flush"')) return flushes.shift()();
        line.traffic += 1;
        return onMessage(data);
      });
      const send = (text) => {
        line.traffic += 1;
        socket.send(text);
      };
      return { send, close: () => socket.close() };
    },

    /** The server answers in order, so its answer to an empty request comes after everything before it. */
    flush() {
      socket.send('{"id":"flush"}');
      return new Promise((resolve) => flushes.push(resolve));
    },
  };
  return line;
}
