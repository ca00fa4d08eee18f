import { existsSync, realpathSync } from "node:fs";
import { fileURLToPath } from "node:url";

/** Runs `main` if the module at `url` is the script Node was started with. A failure prints its message alone. */
export async function command(url, main) {
  const script = process.argv[1];
  if (!existsSync(script) || realpathSync(script) !== fileURLToPath(url)) return;
  try {
    await main();
  } catch (error) {
    console.error(error.message);
    process.exitCode = 1;
  }
}
