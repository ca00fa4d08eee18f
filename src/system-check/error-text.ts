import { checkerOf, type Marked } from "../foundry/documents/scratch-mark";

const MAX_LENGTH = 300;

type Named = Marked & { name: string; items?: { contents: Named[] }; tokens?: { contents: Named[] } };

/** What people have named in this world, longest first so that no part of a name is left. */
function namesInWorld(): string[] {
  const { users, actors, items, scenes, journal, macros } = game;
  const named = [users, actors, items, scenes, journal, macros].flatMap(({ contents }) => contents as Named[]);
  const names = named
    .filter((document) => !checkerOf(document))
    .flatMap((document) => [document, ...((document.items ?? document.tokens)?.contents ?? [])])
    .map(({ name }) => name);
  return [...new Set([game.world.title, game.world.id, ...names])].filter(Boolean).sort((a, b) => b.length - a.length);
}

/** An error's text, fit to be published: Foundry's and modules' errors may name the server, its folders or the world. */
export function errorText(error: unknown): string {
  const text = (error instanceof Error ? error.message : String(error))
    .replace(/\b[a-z]+:\/\/[^\s"'/]*([^\s"'?#]*)[^\s"']*/gi, (_url, path: string) => path.replace(/.*\/|^$/, "…/"))
    .replace(/(?<![\w…])(?:[A-Z]:)?[\\/][^"'\n]*[\\/]/g, "…/")
    .replace(/\b\d+(?:\.\d+){3}(?::\d+)?/g, "…");
  const names = namesInWorld().filter((name) => text.includes(name));
  const whole = (name: string) => `(?<![\\p{L}\\d])${name.replace(/[$()*+.?[\\\]^{|}]/g, "\\$&")}(?![\\p{L}\\d])`;
  return names
    .reduce((left, name) => left.replace(new RegExp(whole(name), "gu"), "…"), text)
    .replace(/\s+/g, " ")
    .slice(0, MAX_LENGTH);
}
