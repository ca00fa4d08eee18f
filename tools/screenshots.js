// `npm run screenshots`: takes the pictures in docs/images from the preview, with fixed dice and a stopped clock.
import { join } from "node:path";
import { openPreview } from "../tests/browser/harness.js";
import { command } from "./command.js";
import { ROOT } from "./dist.js";
import { scenesAt, tidy } from "./screenshots/scenes.js";
import { photograph } from "./screenshots/stage.js";

const LOOK = { theme: "light", sheet: "none", viewport: { width: 1600, height: 1100 } };
// Local time, so that it reads the same in every time zone.
const EVENING = new Date(2027, 0, 1, 20, 15);

await command(import.meta.url, async () => {
  const preview = await openPreview();
  try {
    const pages = [await preview.seat("gm", LOOK), await preview.seat("player1", LOOK)];
    for (const page of pages) await page.clock.setFixedTime(EVENING);
    const [gm, player] = pages;
    for (const [name, scene] of Object.entries(scenesAt({ gm, player, settle: preview.settle }))) {
      const path = join("docs", "images", `${name}.png`);
      await photograph(...(await scene()), join(ROOT, path));
      console.log(path);
      for (const page of pages) await tidy(page);
    }
  } finally {
    await preview.close();
  }
});
