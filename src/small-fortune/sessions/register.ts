import { registerCard } from "../../ui/cards/live";
import { onDemand } from "../../ui/on-demand";
import { TABLE_TOOLS } from "../../ui/slots/table-tools";
import { registerPartials } from "../../ui/templates";
import { openChronicle } from "./chronicle/page";
import { downtimeCardView } from "./downtime-card";
import { watchForLatecomers } from "./late-join";
import { DowntimeCard, SessionCard } from "./party-card-model";
import { sessionCardView } from "./session-card";
import { askSession } from "./session-dialog";

const askDowntime = async (opener?: object) => (await onDemand(import("./downtime-dialog"))).askDowntime(opener);

/** The start of play, Downtime and the chronicle. */
export function registerSessions(): void {
  registerCard("session", SessionCard, sessionCardView);
  registerCard("downtime", DowntimeCard, downtimeCardView);
  watchForLatecomers();
  registerPartials("small-fortune/sessions", ["previously"]);
  TABLE_TOOLS.push(
    { label: "SF.Session.Open", icon: "play", run: askSession },
    { label: "TYPES.ChatMessage.downtime", icon: "mug-hot", run: askDowntime },
    { label: "SF.Recap.Open", icon: "book-open", run: openChronicle },
  );
}
