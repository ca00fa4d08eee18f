// What the GM does once an evening. The GM's table fetches it as it opens, in one script with Campaign and rehearsal.
export { openChronicle, writeChronicle } from "./chronicle/page";
export { takeDowntime } from "./downtime";
export { askDowntime } from "./downtime-dialog";
export { askSession } from "./session-dialog";
export { startSessionWithWarning } from "./start-session";
