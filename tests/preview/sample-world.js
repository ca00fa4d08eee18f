// All the samples together, as the preview shows them.
import { seedD20 } from "./sample-d20.js";
import { seedFight } from "./sample-fight.js";
import { seed } from "./sample.js";

const OBSERVER = 2;

export async function seedPreview(gm) {
  await seed(gm);
  await seedD20(gm);
  // Players who may read the thug's sheet get their exact odds against him.
  await gm.game.actors.getName("Dockside Thug").update({ ownership: { default: OBSERVER } });
  await seedFight(gm);
}
