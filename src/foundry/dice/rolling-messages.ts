/** Whether a message's dice are still rolling on this screen. */
const isRolling = (message: object | undefined): boolean =>
  !!(message as { _dice3danimating?: boolean } | undefined)?._dice3danimating;

const thrown = new Set<ChatMessage.Implementation>();

/** Call this for each new message, since Dice So Nice may throw its dice. */
export const watchForDice = (message: ChatMessage.Implementation): void =>
  void (message.rolls.length && thrown.add(message));

/** The messages whose dice are rolling. */
export function rollingMessages(): ChatMessage.Implementation[] {
  for (const message of thrown) if (!isRolling(message)) thrown.delete(message);
  return [...thrown];
}
