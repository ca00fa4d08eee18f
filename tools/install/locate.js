// Finds Foundry's user data folder: https://foundryvtt.com/article/configuration/#where-user-data
import { existsSync, readdirSync, statSync } from "node:fs";
import { homedir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { readJson } from "../dist.js";

const HELP = `The user data folder is the one that holds Config, Data and Logs, not the one that holds the application.
Foundry shows it as "User Data Path" in its Setup screen's configuration, and makes it the first time it starts.
Name it with --data-path DIR.`;

const isFolder = (...path) => existsSync(join(...path)) && statSync(join(...path)).isDirectory();

function isUserData(folder) {
  if (!isFolder(folder, "Data")) return false;
  const signs = ["Config", "Data/systems", "Data/worlds", "Data/modules"];
  return signs.some((sign) => isFolder(folder, sign)) || readdirSync(join(folder, "Data")).length === 0;
}

/** A path as a person types or pastes it, without the quotes, ~ or variables that a shell would have dealt with. */
function typedPath(text, { env, home }) {
  if (text && existsSync(text)) return resolve(text);
  const path = text
    .replaceAll(/^[\s"'“”‘’]+|[\s"'“”‘’]+$/g, "")
    .replace(/^(~|\$HOME)(?=$|[\\/])/, () => home)
    .replace(/^%(\w+)%/, (variable, name) => env[name.toUpperCase()] ?? variable);
  if (!path) throw new Error(`The data path is empty.\n${HELP}`);
  return resolve(existsSync(path) ? path : path.replaceAll("\\ ", " "));
}

/** The user data folder that `path` is, or is a well-known part of. */
function userDataAt(path, origin = "") {
  if (!existsSync(path) && !path.endsWith("small-fortune"))
    throw new Error(`${path}${origin} does not exist.\n${HELP}`);
  const parent = path.replace(/[\\/](Config|Data([\\/]systems([\\/]small-fortune)?)?)$/i, "") || dirname(path);
  const found = [path, parent].find(isUserData);
  if (!found) throw new Error(`${path}${origin} is not a Foundry user data folder.\n${HELP}`);
  return found;
}

function usualFolders({ platform, env, home }) {
  if (platform === "win32") return [join(env.LOCALAPPDATA || join(home, "AppData/Local"), "FoundryVTT")];
  if (platform === "darwin") return [join(home, "Library/Application Support/FoundryVTT")];
  const parents = [env.XDG_DATA_HOME, join(home, ".local/share"), home, "/local"];
  return parents.filter(Boolean).map((parent) => join(parent, "FoundryVTT"));
}

function configuredPath(options) {
  try {
    return existsSync(options) ? readJson(options).dataPath : undefined;
  } catch (error) {
    throw new Error(`Cannot read ${options}: ${error.message}\n${HELP}`, { cause: error });
  }
}

/** The user data folder, looked for in Foundry's own order: the flag, the environment, options.json, the default. */
export function findUserData(given, machine = { platform: process.platform, env: process.env, home: homedir() }) {
  if (given !== undefined) return userDataAt(typedPath(given, machine));
  const variable = machine.env.FOUNDRY_VTT_DATA_PATH;
  if (variable) return userDataAt(typedPath(variable, machine), " (from FOUNDRY_VTT_DATA_PATH)");

  const usual = usualFolders(machine);
  for (const folder of usual) {
    const options = join(folder, "Config", "options.json");
    const moved = configuredPath(options);
    if (moved) return userDataAt(resolve(folder, moved), ` (the dataPath in ${options})`);
    if (isUserData(folder)) return folder;
  }
  throw new Error(`Found no Foundry user data folder at ${usual.join(" or ")}.\n${HELP}`);
}
