// npm's `prepare` step: builds dist, which is not in git, so that the package works when installed from a git URL.
import { execSync } from "node:child_process";
import { existsSync, mkdirSync, realpathSync, unlinkSync } from "node:fs";
import { basename, join } from "node:path";

const here = realpathSync(".");
const npm = (line) => execSync(`npm ${line} --global=false`, { stdio: "inherit" });

// For `npm install -g <git URL>`, npm passes -g on to the install that it runs in its temporary clone. That install
// skips our build tools, and swaps the package's folder for a link to the clone, which npm is about to delete.
if (process.env.npm_config_global === "true" && basename(here).startsWith("git-clone")) {
  if (!existsSync("node_modules")) npm("ci --include=dev --ignore-scripts");
  const installed = join(execSync("npm root --global", { encoding: "utf8" }).trim(), "small-fortune");
  if (existsSync(installed) && realpathSync(installed) === here) {
    unlinkSync(installed);
    mkdirSync(installed);
  }
}
npm("run --silent build");
