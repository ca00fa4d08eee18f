import { ownData, requireGM } from "../../actions/guards";
import { playerCharacters } from "../../actions/party";
import { knownEvents } from "../../actions/party-event";
import { lastHours, readHours, startSession } from "../../actions/start-session";
import { counted, t } from "../../host/text";
import { allowanceFor } from "../../rules/small-fortune/fold";
import type { View } from "../view";
import { EVERY_ACTOR, showWindow, type FortuneWindow } from "./window";

interface State {
  hours: number;
  /** The hours as they were typed. */
  typed: string;
  absent: Set<string>;
  known: Set<string>;
}

const view: View<FortuneWindow<State>> = {
  template: "windows/session",

  context: ({ held: { hours, typed, absent } }) => ({
    typed,
    allowance: counted("SF.Session.Each", allowanceFor(hours)),
    party: playerCharacters().map((actor) => {
      const { drama, tally } = ownData(actor);
      const unspent = tally.development > 0 && counted("SF.Develop.Unspent", tally.development);
      return { uuid: actor.uuid, name: actor.name, present: !absent.has(actor.uuid), drama: drama.value, unspent };
    }),
  }),

  actions: {
    hours: ({ held }, { value }) => Object.assign(held, { hours: readHours(value), typed: value }),
    present: ({ held }, { value, checked }) => (checked ? held.absent.delete(value) : held.absent.add(value)),

    async start(dialog) {
      const { hours, absent, known } = dialog.held;
      await startSession({ hours, actors: playerCharacters().filter(({ uuid }) => !absent.has(uuid)) }, known);
      await dialog.close();
    },
  },
};

export function askSession(opener?: object): Promise<unknown> {
  requireGM();
  const hours = lastHours();
  return showWindow({
    id: "session",
    title: t("TYPES.ChatMessage.session"),
    icon: "fa-solid fa-play",
    width: 440,
    view,
    state: { hours, typed: String(Number(hours.toFixed(3))), absent: new Set<string>(), known: knownEvents() },
    watch: EVERY_ACTOR,
    opener,
  });
}
