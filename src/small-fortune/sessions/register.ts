import { registerCard } from "../../ui/cards/live";
import { onDemand } from "../../ui/on-demand";
import { TABLE_TOOLS } from "../../ui/slots/table-tools";
import { downtimeCardView } from "./downtime-card";
import { watchForLatecomers } from "./late-join";
import { DowntimeCard, SessionCard } from "./party-card-model";
import { sessionCardView } from "./session-card";

const prefetch = () => import("./gm-tools");
const opening = (name: "askSession" | "askDowntime" | "openChronicle") => async (opener: object) =>
  (await onDemand(prefetch()))[name](opener);

/** The start of play, Downtime and the chronicle. */
export function registerSessions(): void {
  registerCard("session", SessionCard, sessionCardView);
  registerCard("downtime", DowntimeCard, downtimeCardView);
  watchForLatecomers();
  TABLE_TOOLS.push(
    { label: "SF.Session.Open", icon: "play", prefetch, run: opening("askSession") },
    { label: "TYPES.ChatMessage.downtime", icon: "mug-hot", run: opening("askDowntime") },
    { label: "SF.Recap.Open", icon: "book-open", run: opening("openChronicle") },
  );
}
