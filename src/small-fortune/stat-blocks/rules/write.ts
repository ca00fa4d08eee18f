// Writes stat blocks. Whatever the reader might take for something else goes in quotes.
import { comparable } from "../../../common/words";
import { UNLIKELY_LEVEL } from "./entries/entry";
import { LEVEL_ALONE } from "./entries/entry-parts";
import { FIELDS, INNER_HEADING, type Field } from "./fields";
import { isLevelled, LISTS, NOTHING, TAGS, type Block, type ItemDetails, type TextItem, type Value } from "./format";
import { ASIDE, isMarkedSecret, splitDice } from "./headings";
import { hasMarkup } from "./markup";
import { quoted } from "./scan";

const spaced = (text: string): string => text.replace(/\s+/g, " ").trim();

const PUNCTUATION = /[,，、،;；؛•·|●★()[\]（）"“”„:：]|~~|\/|[–—]|(?:^| )--? |^(?:and|&)(?: |$)|[*_.=→>-]$/;
const LEVEL_LIKE = /\p{Nd}\P{Nd}|\.{3}|(?<![a-z])(?:level|lvl?|rank)$/iu;

function writeName(name: string, quote: boolean): string {
  const plain = spaced(name);
  return quote || PUNCTUATION.test(plain) || NOTHING.test(plain) || hasMarkup(plain) ? quoted(plain) : plain;
}

function writeEntry({ type, name, system }: TextItem, repeated: boolean): string {
  if (!isLevelled(type)) return writeName(name, repeated || /^\p{Nd}/u.test(name));
  const applies = (tag: ItemDetails) =>
    Object.entries(tag).every(([key, value]) => system[key as keyof ItemDetails] === value);
  const tags = [...(TAGS[type] ?? [])].filter(([, tag]) => tag.mode !== "wielded" && applies(tag));
  const firstWords = tags.filter(([, tag], index) => !tag.mode || tags[index - 1]?.[1].mode !== tag.mode);
  const words = system.specialties?.map((word) => writeName(word, LEVEL_ALONE.test(word))) ?? [];
  words.push(...firstWords.map(([word]) => word));
  const { level = 1 } = system;
  const written = writeName(
    name,
    repeated || level >= UNLIKELY_LEVEL || LEVEL_LIKE.test(name) || LEVEL_ALONE.test(name),
  );
  return `${written} ${level}${words.length ? ` (${words.join(", ")})` : ""}`;
}

function writeList(items: TextItem[]): string {
  const seen = new Set<string>();
  const entries = items.map((item) => {
    const repeated = seen.has(comparable(item.name));
    seen.add(comparable(item.name));
    return writeEntry(item, repeated);
  });
  return entries.join("; ");
}

function writeLine(word: string, value: Value = "", field?: Field): string[] {
  if (value === "") return [];
  const text = spaced(field?.write?.(value) ?? String(value));
  const hasHeading = [INNER_HEADING, ASIDE].some((heading) => ` ${text}`.search(heading) >= 0) || isMarkedSecret(text);
  const quote =
    /^["“„,;|]|\(npc\)$/i.test(text) || hasMarkup(text) || hasHeading || (word === "Name" && splitDice(text));
  return [`${word}: ${quote ? quoted(text) : text}`];
}

export function writeBlock({ name, values, description, items }: Block): string {
  const lists = Object.entries(LISTS).map(([type, word]) => [
    word,
    writeList(items.filter((item) => item.type === type)),
  ]);
  const lines = [
    ...writeLine("Name", name),
    ...Object.entries(FIELDS).flatMap(([key, field]) => writeLine(field.word, values[key], field)),
    ...lists.flatMap(([word, list]) => (list ? `${word}: ${list}` : [])),
    ...description.flatMap((paragraph) => writeLine("Description", paragraph)),
  ];
  return `${lines.join("\n")}\n`;
}
