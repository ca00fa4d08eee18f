// Plays the samples at a table and hands the saved world to the parent process.
import { openTable } from "../stand-in/table.js";
import { seedPreview } from "./sample-world.js";

// On v13, since v14 opens a v13 world and not the other way round.
const table = await openTable({ core: 13 });
await seedPreview(await table.join("gm"));
await table.settle();
await table.close();
process.send(table.save(), () => process.exit());
