import { spawnSync } from "node:child_process";
import fs from "node:fs";
import { join } from "node:path";
import { afterEach, describe, expect, test, vi } from "vitest";
import { builtManifest, DIST, readJson, ROOT, shippedFiles } from "../../tools/dist.js";
import { findUserData } from "../../tools/install/locate.js";
import { installSystem } from "../../tools/install/replace.js";
import { scratch } from "./scratch.js";

const SYSTEM = "Data/systems/small-fortune";
const OLD_MANIFEST = JSON.stringify({ id: "small-fortune", version: "0.0.1" });
const OLD = { [`${SYSTEM}/system.json`]: OLD_MANIFEST, [`${SYSTEM}/old.js`]: "old" };

const run = (...args) => spawnSync(process.execPath, [join(ROOT, "tools/cli.js"), ...args], { encoding: "utf8" });
const listing = (folder) => fs.readdirSync(folder, { recursive: true }).toSorted();

afterEach(() => vi.restoreAllMocks());

describe("finding the user data folder", () => {
  const find = (home, { given, platform = "linux", env = {} } = {}) => findUserData(given, { platform, env, home });

  test.each([
    "HOME/My Foundry",
    "HOME/My Foundry/",
    "HOME/My Foundry/Data",
    "HOME/My Foundry/Data/systems/",
    "HOME/My Foundry/Data/systems/small-fortune",
    "~/My Foundry",
    ' "~/My Foundry/Data" ',
    "“HOME/My Foundry”",
    "HOME/My\\ Foundry",
    "%localappdata%/My Foundry",
  ])("understands %s", (typed) => {
    const home = scratch({ "My Foundry/Data/systems/": "" });
    const given = typed.replace("HOME", home);
    expect(find(home, { given, env: { LOCALAPPDATA: home } })).toBe(join(home, "My Foundry"));
  });

  test.each([
    ["linux", ".local/share/FoundryVTT"],
    ["linux", "FoundryVTT"],
    ["darwin", "Library/Application Support/FoundryVTT"],
    ["win32", "AppData/Local/FoundryVTT"],
  ])("on %s, looks in %s", (platform, folder) => {
    const home = scratch({ [`${folder}/Data/worlds/`]: "" });
    expect(find(home, { platform })).toBe(join(home, folder));
  });

  test("the flag comes first, then the environment, then options.json", () => {
    const [flag, variable, moved] = [1, 2, 3].map(() => scratch({ "Data/systems/": "" }));
    const options = JSON.stringify({ dataPath: moved });
    const home = scratch({ "FoundryVTT/Config/options.json": options, "FoundryVTT/Data/systems/": "" });
    const env = { FOUNDRY_VTT_DATA_PATH: variable };
    expect([find(home, { given: flag, env }), find(home, { env }), find(home)]).toEqual([flag, variable, moved]);
  });

  test.each([
    [{}, /Found no Foundry user data folder at .*Application Support/],
    [{ "Config/options.json": "{" }, /Cannot read .*options\.json/],
    [{ "Config/options.json": '{"dataPath":"gone"}', "Data/systems/": "" }, /gone \(the dataPath in .* does not exist/],
  ])("explains a default that leads nowhere: %j", (files, message) => {
    const inFolder = Object.entries(files).map(([path, text]) => [
      `Library/Application Support/FoundryVTT/${path}`,
      text,
    ]);
    expect(() => find(scratch(Object.fromEntries(inFolder)), { platform: "darwin" })).toThrow(message);
  });
});

describe("the command", () => {
  test("replaces an older copy whole, and touches nothing else", () => {
    const data = scratch({ ...OLD, "Data/systems/other/system.json": "{}" });
    const { status, stdout } = run("install", "--data-path", data);
    expect(stdout).toContain("replaces version 0.0.1");
    expect(status).toBe(0);
    expect(shippedFiles(join(data, SYSTEM))).toEqual(shippedFiles());
    expect(fs.readdirSync(join(data, "Data/systems"))).toEqual(["other", "small-fortune"]);
  });

  test.each([
    ["is not a Foundry user data folder", { "resources/app/main.js": "" }],
    ["is not a Foundry user data folder", { "Data/accounts.csv": "" }],
    ["is a git checkout", { ...OLD, [`${SYSTEM}/.git/HEAD`]: "" }],
    ["has no system.json with the id", { [`${SYSTEM}/system.json`]: '{"id":"other"}' }],
    ["has no system.json with the id", { [`${SYSTEM}/notes.txt`]: "" }],
    ["has no system.json with the id", { [SYSTEM]: "a file" }],
  ])("changes nothing when the folder %s", (message, files) => {
    const data = scratch(files);
    const before = listing(data);
    const { status, stderr } = run("install", "--data-path", data);
    expect(stderr).toContain(message);
    expect(status).toBe(1);
    expect(listing(data)).toEqual(before);
  });

  test("replaces a link, and leaves what it pointed at", () => {
    const [data, elsewhere] = [scratch({ "Data/systems/": "" }), scratch({ "system.json": OLD_MANIFEST })];
    fs.symlinkSync(elsewhere, join(data, SYSTEM), "junction");
    expect(run("install", `--data-path=${data}`).stdout).toContain("replaces a link");
    expect(readJson(data, SYSTEM, "system.json")).toEqual(builtManifest());
    expect(readJson(elsewhere, "system.json").version).toBe("0.0.1");
  });

  test("has help and a version, and refuses what it does not know", () => {
    expect(run("--help")).toMatchObject({ status: 0, stdout: expect.stringContaining("--data-path DIR") });
    expect(run("--version").stdout.trim()).toBe(builtManifest().version);
    for (const args of [[], ["remove"], ["install", "--force"], ["install", "--data-path"], ["install", "folder"]]) {
      expect(run(...args)).toMatchObject({ status: 2, stderr: expect.stringContaining("Usage:") });
    }
    expect(run("install", "--data-path", "")).toMatchObject({ status: 1, stderr: expect.stringContaining("empty") });
  });

  test("works from the npm tarball, away from the checkout", () => {
    // Packed from a copy with no scripts, since `prepare` would rebuild dist under the other tests.
    const copy = scratch({ "package.json": JSON.stringify({ ...readJson(ROOT, "package.json"), scripts: {} }) });
    for (const path of ["dist", "tools", ".gitignore"])
      fs.cpSync(join(ROOT, path), join(copy, path), { recursive: true });
    const [elsewhere, data] = [scratch(), scratch({ "Data/systems/": "" })];
    const npm = (cwd, line) =>
      spawnSync(`npm ${line} --offline --cache=.cache`, { cwd, shell: true, encoding: "utf8" });
    expect(npm(copy, `pack --pack-destination "${elsewhere}"`).status).toBe(0);
    const [tarball] = fs.readdirSync(elsewhere);
    fs.writeFileSync(join(elsewhere, "package.json"), "{}");
    expect(npm(elsewhere, `install ./${tarball} --no-audit`).status).toBe(0);
    const bin = join(elsewhere, "node_modules/.bin/small-fortune");
    expect(spawnSync(`"${bin}" install --data-path "${data}"`, { cwd: elsewhere, shell: true }).status).toBe(0);
    expect(shippedFiles(join(data, SYSTEM))).toEqual(shippedFiles());
  });
});

test.each([
  ["writeFileSync", 2],
  ["renameSync", 1],
  ["renameSync", 2],
])("the older copy survives when %s fails on call %i", (method, failing) => {
  const data = scratch(OLD);
  const before = listing(data);
  const real = fs[method];
  let calls = 0;
  vi.spyOn(fs, method).mockImplementation((...args) => {
    if (++calls === failing) throw new Error("disk trouble");
    return real(...args);
  });
  expect(() => installSystem(DIST, data)).toThrow("disk trouble");
  expect(listing(data)).toEqual(before);
});

describe("linking", () => {
  test("replaces an installed copy, can be repeated, and is undone by install, all without touching the build", () => {
    const data = scratch(OLD);
    const built = listing(DIST);
    for (const replaced of ["It replaces version 0.0.1", `It replaces a link to ${DIST}`]) {
      const { status, stdout } = run("link", "--data-path", data);
      expect({ status, stdout }).toEqual({ status: 0, stdout: expect.stringContaining(replaced) });
      expect(fs.realpathSync(join(data, SYSTEM))).toBe(fs.realpathSync(DIST));
      expect(fs.readdirSync(join(data, "Data/systems"))).toEqual(["small-fortune"]);
    }
    expect(run("install", "--data-path", data).status).toBe(0);
    expect(fs.lstatSync(join(data, SYSTEM)).isDirectory()).toBe(true);
    expect(listing(DIST)).toEqual(built);
  });

  test("refuses to replace a checkout", () => {
    const data = scratch({ ...OLD, [`${SYSTEM}/.git/`]: "" });
    const before = listing(data);
    const { status, stderr } = run("link", "--data-path", data);
    expect({ status, stderr }).toEqual({ status: 1, stderr: expect.stringContaining("is a git checkout") });
    expect(listing(data)).toEqual(before);
  });

  test("the manifest asks Foundry to hot reload every template, style and language", () => {
    const { extensions, paths } = builtManifest().flags.hotReload;
    const isReloaded = (file) => extensions.includes(file.split(".").at(-1)) && paths.includes(file.split("/")[0]);
    const wanted = shippedFiles().filter((file) => /^(templates\/|lang\/|[^/]+\.css$)/.test(file));
    expect(wanted).toContain("small-fortune.css");
    expect(wanted.filter((file) => !isReloaded(file))).toEqual([]);
  });
});
