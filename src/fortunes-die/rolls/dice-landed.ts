import { rollingMessages } from "../../foundry/dice/rolling-messages";

/** Resolves once a message's 3D dice have stopped, if it has any. */
export function diceLanded(message: ChatMessage.Implementation): Promise<void> {
  return new Promise((resolve) => {
    if (!rollingMessages().includes(message)) return resolve();
    const hook = Hooks.on("diceSoNiceRollComplete", (id) => {
      if (id !== message.id) return;
      Hooks.off("diceSoNiceRollComplete", hook);
      resolve();
    });
  });
}
