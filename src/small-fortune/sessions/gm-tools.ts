// What the GM does once an evening. Players never fetch it, and the GM's table fetches it as it opens.
export { openChronicle, writeChronicle } from "./chronicle/page";
export { takeDowntime } from "./downtime";
export { askDowntime } from "./downtime-dialog";
export { askSession } from "./session-dialog";
export { startSessionWithWarning } from "./start-session";
