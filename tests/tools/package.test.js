import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join, posix } from "node:path";
import { strFromU8, unzipSync } from "fflate";
import { describe, expect, test } from "vitest";
import { builtManifest, readJson, ROOT } from "../../tools/dist.js";
import { checkVersions, packageSystem, releaseAddresses } from "../../tools/package.js";
import { scratch } from "./scratch.js";

describe("the zip, unpacked", () => {
  const addresses = { manifest: "http://localhost/system.json", download: "http://localhost/small-fortune.zip" };
  const { manifest, zip } = packageSystem(addresses);
  const files = unzipSync(zip);
  const paths = Object.keys(files);
  const missing = (named) => named.filter((path) => !paths.includes(path));
  const matches = (filePattern, pattern) =>
    paths
      .filter((path) => filePattern.test(path))
      .flatMap((path) => [...strFromU8(files[path]).matchAll(pattern)].map((match) => ({ path, named: match[1] })));

  test("has the manifest at its root, with the given addresses", () => {
    expect(JSON.parse(strFromU8(files["system.json"]))).toEqual(manifest);
    expect(manifest).toEqual({ ...readJson(ROOT, "system.json"), ...addresses });
  });

  test("has every script, style, language and pack that the manifest names", () => {
    const { esmodules, styles, languages, packs = [] } = manifest;
    const named = [
      ...esmodules,
      ...styles.map((style) => style.src ?? style),
      ...languages.map(({ path }) => path),
      ...packs.map(({ path }) => `${path}/CURRENT`),
    ];
    expect(missing(named)).toEqual([]);
  });

  test("has every chunk and font that its scripts and styles load", () => {
    const found = matches(/\.(js|css)$/, /(?:from|import\(?|url\()["'`]?(\.\.?\/[^"'`)]+)/g);
    expect(found).not.toEqual([]);
    expect(missing(found.map(({ path, named }) => posix.join(posix.dirname(path), named)))).toEqual([]);
  });

  test("has every template and asset that its files or the packs name", () => {
    const pattern = /(?:systems\/small-fortune|\})\/((?:templates|assets)\/[\w./-]+\.\w+)/g;
    const inPacks = readdirSync(join(ROOT, "packs"), { recursive: true })
      .filter((path) => /\.ya?ml$/.test(path))
      .flatMap((path) =>
        [...readFileSync(join(ROOT, "packs", path), "utf8").matchAll(pattern)].map((match) => match[1]),
      );
    // Scripts build many paths at run time, so every source template and asset must be there too.
    const sources = ["templates", "assets"].flatMap((folder) =>
      readdirSync(join(ROOT, folder), { recursive: true })
        .filter((path) => /\w\.\w+$/.test(path))
        .map((path) => `${folder}/${path.replaceAll("\\", "/")}`),
    );
    const inFiles = matches(/\.(js|css|hbs|json)$/, pattern).map(({ named }) => named);
    expect(missing([...inFiles, ...inPacks, ...sources])).toEqual([]);
  });

  test("has the licences, and no template.json, source maps, or LevelDB locks and logs", () => {
    expect(
      missing(["LICENSE", ...["fraunces", "cinzel", "morphdom", "papaparse"].map((name) => `licenses/${name}.txt`)]),
    ).toEqual([]);
    expect(paths.filter((path) => /^template\.json$|\.map$|\/(LOCK|LOG|LOG\.old)$|\.log$/.test(path))).toEqual([]);
  });

  test("is the same each time", () => {
    expect(Buffer.compare(packageSystem(addresses).zip, zip)).toBe(0);
  });
});

describe("a release", () => {
  const { version } = builtManifest();

  function release(args, env) {
    const out = scratch();
    const script = join(ROOT, "tools/package.js");
    return { out, ...spawnSync(process.execPath, [script, "--out", out, ...args], { env, encoding: "utf8" }) };
  }

  test("keeps its manifest address from one version to the next, and versions its download", () => {
    const [first, next] = ["v1.0.0", "v1.1.0"].map((tag) => releaseAddresses({ repository: "owner/name", tag }));
    expect(next.manifest).toBe(first.manifest);
    expect(first.download).toBe("https://github.com/owner/name/releases/download/v1.0.0/small-fortune.zip");
    expect(next.download).toContain("/v1.1.0/");
  });

  test("takes its addresses from GitHub's environment", () => {
    const env = { GITHUB_REPOSITORY: "owner/name", GITHUB_REF_TYPE: "tag", GITHUB_REF_NAME: `v${version}` };
    const { out } = release([], env);
    const manifest = readJson(out, "system.json");
    expect(manifest.manifest).toBe("https://github.com/owner/name/releases/latest/download/system.json");
    expect(manifest.download).toContain(`/download/v${version}/`);
    const zipped = unzipSync(readFileSync(join(out, "small-fortune.zip")))["system.json"];
    expect(JSON.parse(strFromU8(zipped))).toEqual(manifest);
  });

  test.each([
    [["--repository", "owner/name", "--tag", "v99.0.0"], "The tag is v99.0.0"],
    [["--repository", "name", "--tag", `v${version}`], "OWNER/NAME"],
    [["--repository", "owner/name"], "needs both"],
  ])("is refused with %j", (args, message) => {
    const { out, status, stderr } = release(args, {});
    expect(stderr).toContain(message);
    expect(status).toBe(1);
    expect(readdirSync(out)).toEqual([]);
  });

  test("needs package.json and system.json to agree", () => {
    expect(readJson(ROOT, "package.json").version).toBe(version);
    expect(() => checkVersions({ npm: "1.0.0", system: "1.0.1" })).toThrow("package.json is version 1.0.0");
  });
});

test("the lock file names no registry, so it installs from any", () => {
  const { packages } = readJson(ROOT, "package-lock.json");
  expect(Object.keys(packages).filter((name) => packages[name].resolved)).toEqual([]);
});
