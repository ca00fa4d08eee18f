// Where text can be read in several ways, the reader asks instead of guessing. Reading is repeated with the answers.
import type { TextItem } from "./format";

/** One way to read some text. It is shown as its items, or else through the language key `SF.Reading.<kind>`. */
export interface Reading {
  kind: string;
  items?: TextItem[];
}

export interface Doubt<Option extends Reading = Reading> {
  /** Shown through the language key `SF.Unread.<cause>`. */
  cause: string;
  text: string;
  /** The first is used until another is chosen. */
  readings: [Option, ...Option[]];
  /** The first reading is the documented one, so no answer is needed. */
  optional?: boolean;
}

export interface Question extends Doubt {
  id: string;
  line: number;
  chosen: Reading;
  answered: boolean;
}

/** The kind of reading that was chosen, by the id of its question. */
export type Answers = ReadonlyMap<string, string>;

export const SKIP = { kind: "skip" };

export const needsAnswer = ({ optional, answered }: Question): boolean => !optional && !answered;

/** Collects the questions of one pass over a text. */
export class Questions {
  readonly asked: Question[] = [];
  readonly #counts = new Map<string, number>();

  constructor(readonly answers: Answers = new Map()) {}

  /** An id holds no line number, so that an answer survives edits elsewhere in the text. */
  idFor(cause: string, text: string): string {
    const subject = `${cause} ${text.slice(0, 100)}`;
    const count = (this.#counts.get(subject) ?? 0) + 1;
    this.#counts.set(subject, count);
    return `${count} ${subject}`;
  }

  ask<Option extends Reading>(line: number, doubt: Doubt<Option>): Option {
    const id = this.idFor(doubt.cause, doubt.text);
    const answer = doubt.readings.find(({ kind }) => kind === this.answers.get(id));
    const chosen = answer ?? doubt.readings[0];
    this.asked.push({ id, line, chosen, answered: !!answer, ...doubt });
    return chosen;
  }

  /** Asks about readings that have no items, and gives the chosen kind. */
  choose(line: number, doubt: Omit<Doubt, "readings">, [first, ...others]: Kinds): string {
    return this.ask(line, { ...doubt, readings: [{ kind: first }, ...others.map((kind) => ({ kind }))] }).kind;
  }

  /** Records text that has no reading, and is left out. */
  reject(line: number, cause: string, text: string): void {
    this.ask(line, { cause, text, readings: [SKIP] });
  }
}

export type Kinds = [string, ...string[]];
