// Puts the house rules into the interface's texts: the table's own words, and each `{rule:<path>}` as its number.

import { houseRules, withChanges } from "./house-rules";

type Texts = { [key: string]: Texts | string };

/** Our texts as they were loaded, in the user's language over English. */
let original: Texts | undefined;

const rewrite = (texts: Texts, change: (text: string) => string): Texts =>
  Object.fromEntries(
    Object.entries(texts).map(([key, text]) => [key, typeof text === "string" ? change(text) : rewrite(text, change)]),
  );

function originalTexts(): Texts {
  const pick = (all: Texts = {}) => (all.SF ?? {}) as Texts;
  return (original ??= withChanges(
    pick(Reflect.get(game.i18n, "_fallback") as Texts),
    pick(game.i18n.translations as Texts),
  ));
}

/** A text as it is without house rules, by its key under `SF`. */
export const usualText = (key: string): string => String(foundry.utils.getProperty(originalTexts(), key));

export function applyHouseTexts(): void {
  const rules = houseRules();
  const { drama, ...ranks } = rules.words;
  const usualDrama = usualText("Term.drama.name");
  const texts = rewrite(originalTexts(), (text) => {
    const numbered = text.replace(/\{rule:([\w.]+)\}/g, (_match, path: string) =>
      String(foundry.utils.getProperty(rules, path)),
    );
    return drama ? numbered.split(usualDrama).join(drama) : numbered;
  });
  const named = Object.entries(ranks).filter(([, word]) => word);
  const numbered = ranks.superhuman && { numbered: `${ranks.superhuman}-{number}` };
  Object.assign(game.i18n.translations, {
    SF: withChanges(texts, { Rank: { ...Object.fromEntries(named), ...numbered } }),
  });
}
