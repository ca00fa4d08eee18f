// What scenarios read to see that their action happened.
export const cards = (type) => (seat) => seat.game.messages.filter((message) => message.type === type).length;
export const drama = (seat) => seat.actor().system.drama.value;
export const tally = (seat) => seat.actor().system.tally;
export const newest = (seat) => seat.game.messages.contents.at(-1);

let last = 0;
/** A number that no earlier run has used. */
export const fresh = () => ++last;
