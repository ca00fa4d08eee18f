// `npm run translations`: lists the texts that each language lacks, and so shows in English.
import { command } from "./command.js";
import { builtManifest, DIST, readJson } from "./dist.js";

/** The English keys that `texts` lacks, and its keys that English does not have. */
export function compareWithEnglish(english, texts) {
  return {
    missing: Object.keys(english).filter((key) => !(key in texts)),
    obsolete: Object.keys(texts).filter((key) => !(key in english)),
  };
}

await command(import.meta.url, () => {
  const english = readJson(DIST, "lang/en.json");
  for (const { lang, name, path } of builtManifest().languages.filter((language) => language.lang !== "en")) {
    const { missing, obsolete } = compareWithEnglish(english, readJson(DIST, path));
    console.log(`${name} (${lang}): ${missing.length ? `${missing.length} missing` : "complete"}`);
    for (const key of missing) console.log(`  ${JSON.stringify(key)}: ${JSON.stringify(english[key])},`);
    for (const key of obsolete) console.log(`  No longer in English: ${key}`);
  }
});
