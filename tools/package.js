// `npm run package`: the zip and the manifest that Foundry installs from.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, relative } from "node:path";
import { parseArgs } from "node:util";
import { strToU8, zipSync } from "fflate";
import { command } from "./command.js";
import { builtManifest, DIST, readJson, ROOT, shippedFiles } from "./dist.js";

const ZIP = "small-fortune.zip";

const manifestText = (manifest) => `${JSON.stringify(manifest, null, 2)}\n`;

/**
 * Zips dist/, with the given addresses written into its manifest.
 * @param {{ manifest?: string, download?: string, url?: string, bugs?: string }} [addresses]
 * @returns {{ manifest: object, zip: Uint8Array }}
 */
export function packageSystem(addresses = {}) {
  const manifest = { ...builtManifest(), ...addresses };
  const files = Object.fromEntries(shippedFiles().map((path) => [path, readFileSync(join(DIST, path))]));
  files["system.json"] = strToU8(manifestText(manifest));
  // A fixed date makes the same build give the same bytes. Zip dates are in local time.
  return { manifest, zip: zipSync(files, { level: 9, mtime: new Date(2000, 0, 1) }) };
}

/** A GitHub release's addresses. Foundry looks for updates at `manifest`, so it is the same for every version. */
export function releaseAddresses({ repository, tag, server = "https://github.com" }) {
  if (!/^[\w.-]+\/[\w.-]+$/.test(repository))
    throw new Error(`The repository must be OWNER/NAME, not "${repository}".`);
  const url = `${server}/${repository}`;
  return {
    url,
    bugs: `${url}/issues`,
    manifest: `${url}/releases/latest/download/system.json`,
    download: `${url}/releases/download/${tag}/${ZIP}`,
  };
}

/** Throws unless the tag (if any), package.json and system.json name one version. */
export function checkVersions({ tag, npm, system }) {
  if (npm !== system) throw new Error(`package.json is version ${npm}, but system.json is version ${system}.`);
  if (tag && tag.replace(/^v/, "") !== system) throw new Error(`The tag is ${tag}, but the version is ${system}.`);
}

await command(import.meta.url, () => {
  const { env } = process;
  const text = { type: "string" };
  const { values } = parseArgs({ options: { repository: text, tag: text, out: text } });
  const tag = values.tag ?? (env.GITHUB_REF_TYPE === "tag" ? env.GITHUB_REF_NAME : undefined);
  const repository = values.repository ?? (tag && env.GITHUB_REPOSITORY);
  if (!tag !== !repository) throw new Error("A release needs both --repository OWNER/NAME and --tag vX.Y.Z.");
  checkVersions({ tag, npm: readJson(ROOT, "package.json").version, system: builtManifest().version });

  const { manifest, zip } = packageSystem(
    tag ? releaseAddresses({ repository, tag, server: env.GITHUB_SERVER_URL }) : {},
  );
  const out = values.out ?? join(ROOT, "release");
  mkdirSync(out, { recursive: true });
  writeFileSync(join(out, ZIP), zip);
  writeFileSync(join(out, "system.json"), manifestText(manifest));
  console.log(
    `Wrote ${relative(".", join(out, ZIP))} (${Math.round(zip.length / 1000)} kB) and system.json beside it.`,
  );
  if (tag) console.log(`Manifest URL: ${manifest.manifest}`);
});
