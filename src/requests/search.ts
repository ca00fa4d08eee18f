import { comparable } from "../common/words";

/** A list with more entries than this gets a search box. */
export const SHORT_LIST = 6;

/** Those whose name holds the text that was searched for. */
export const matching = <Named extends { name: string }>(all: readonly Named[], text: string): Named[] =>
  all.filter(({ name }) => comparable(name).includes(comparable(text)));
