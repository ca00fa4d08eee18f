// Plays sample.js at a table and hands the saved world to the parent process.
import { openTable } from "../foundry/table.js";
import { seed } from "./sample.js";

// On v13, since v14 opens a v13 world and not the other way round.
const table = await openTable({ core: 13 });
await seed(await table.join("gm"));
await table.close();
process.send(table.save(), () => process.exit());
