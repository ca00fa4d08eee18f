#!/usr/bin/env node
// The package's command. It runs where no dependency is installed, so it uses Node's built-ins only.
import { parseArgs } from "node:util";
import { builtManifest, DIST, readJson, ROOT } from "./dist.js";
import { findUserData } from "./install/locate.js";
import { installSystem, linkSystem } from "./install/replace.js";

const USAGE = `Usage: small-fortune install [--data-path DIR]
       small-fortune link [--data-path DIR]

install copies the Small Fortune game system into Foundry VTT, replacing an older copy. Worlds are not touched.
link is for developers: it puts a link to this build there instead, so that Foundry sees each rebuild.

  --data-path DIR  Foundry's user data folder, or its Data or Data/systems folder.
                   By default, the one that Foundry uses on this computer.
  -h, --help       Show this help.
  -v, --version    Show the version.`;

const OPTIONS = {
  "data-path": { type: "string" },
  help: { type: "boolean", short: "h" },
  version: { type: "boolean", short: "v" },
};

const LOCKED = "Close Foundry, and check that you may write to that folder.";
const ADVICE = { EACCES: LOCKED, EPERM: LOCKED, EBUSY: LOCKED, EROFS: LOCKED, ENOSPC: "The disk is full." };

const COMMANDS = {
  install: { place: installSystem, done: "Installed" },
  link: { place: linkSystem, done: "Linked" },
};

function run({ place, done }, dataPath) {
  const { title, version } = builtManifest();
  const { target, previous } = place(DIST, findUserData(dataPath));
  console.log(`${done} ${title} ${version} in ${target}`);
  if (previous?.link) console.log(`It replaces a link to ${previous.link}, which is untouched.`);
  else if (previous?.version) console.log(`It replaces version ${previous.version}.`);
  console.log(`Restart Foundry, then ${previous?.version ? "launch your world" : `create a world with ${title}`}.`);
}

function misuse(problem) {
  console.error(`${problem}\n\n${USAGE}`);
  process.exitCode = 2;
}

try {
  const { values, positionals } = parseArgs({ options: OPTIONS, allowPositionals: true });
  const [verb, extra] = positionals;
  if (values.help || verb === "help") console.log(USAGE);
  else if (values.version) console.log(readJson(ROOT, "package.json").version);
  else if (!Object.hasOwn(COMMANDS, verb)) misuse(verb ? `Unknown command "${verb}".` : "Name a command.");
  else if (extra) misuse(`Unexpected "${extra}". Name the folder with --data-path, in quotes if it has spaces.`);
  else run(COMMANDS[verb], values["data-path"]);
} catch (error) {
  if (error.code?.startsWith("ERR_PARSE_ARGS")) misuse(error.message.split(". To specify")[0]);
  else {
    console.error([error.message, ADVICE[error.code]].filter(Boolean).join("\n"));
    process.exitCode = 1;
  }
}
