// `npm start`: serves the preview until it is stopped. `npm run dev` adds --watch.
import { parseArgs } from "node:util";
import { startPreview } from "./server.js";

const USAGE = "Usage: npm start -- [--port N] [--empty]";
const DEFAULT_PORT = "4173";

function readOptions() {
  try {
    const { values } = parseArgs({
      options: {
        port: { type: "string", default: DEFAULT_PORT },
        empty: { type: "boolean" },
        watch: { type: "boolean" },
      },
    });
    const port = Number(values.port);
    if (!/^\d+$/.test(values.port) || port > 65_535)
      throw new Error(`The port must be a whole number up to 65535, not "${values.port}".`);
    return { port, empty: values.empty, watch: values.watch };
  } catch (error) {
    throw new Error(`${error.message}\n${USAGE}`, { cause: error });
  }
}

async function reloadOnSave(preview) {
  const { watchSources } = await import("../../tools/watch.js");
  watchSources({
    async onBuilt(paths) {
      await preview.reload();
      console.log(`Rebuilt for ${paths[0]}${paths.length > 1 ? ` and ${paths.length - 1} more` : ""}.`);
    },
    onError: (error) => console.error(`The build failed. Save again to retry.\n${error.stderr || error.message}`),
  });
  console.log("Saving a source, template, style, language or pack file rebuilds it and reloads the preview.");
}

try {
  const { watch, ...options } = readOptions();
  const preview = await startPreview(options);
  const { url } = preview;
  if (watch) await reloadOnSave(preview);
  console.log(`Preview (a stand-in, not Foundry): ${url}/`);
  console.log(`  A player's seat, in another tab:  ${url}/?seat=player1`);
  console.log(`Manifest URL for Foundry's Install System dialog: ${url}/system.json`);
  console.log("The preview's world is not saved. Press Ctrl+C to stop.");
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
