// Plays the samples at a table and hands the saved world to the parent process.
import { openTable } from "../foundry/table.js";
import { seedD20 } from "./sample-d20.js";
import { seed } from "./sample.js";

// On v13, since v14 opens a v13 world and not the other way round.
const table = await openTable({ core: 13 });
const gm = await table.join("gm");
await seed(gm);
await seedD20(gm);
await table.settle();
await table.close();
process.send(table.save(), () => process.exit());
