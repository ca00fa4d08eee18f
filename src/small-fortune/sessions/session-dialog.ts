import { requireGM } from "../../foundry/guards";
import { plural, t } from "../../foundry/text";
import type { View } from "../../ui/view";
import { EVERY_ACTOR, showWindow, type FortuneWindow } from "../../ui/window";
import { ownData } from "../actors/actor-model";
import { playerCharacters } from "../actors/party";
import { allowanceFor } from "../rules/prices";
import { knownEvents } from "./party-event";
import { lastHours, readHours, startSession } from "./start-session";

interface State {
  hours: number;
  /** The hours as they were typed. */
  typed: string;
  absent: Set<string>;
  known: Set<string>;
}

const view: View<FortuneWindow<State>> = {
  template: "small-fortune/sessions/session-dialog",

  context: ({ held: { hours, typed, absent } }) => ({
    typed,
    allowance: plural("SF.Session.Each", allowanceFor(hours)),
    party: playerCharacters().map((actor) => {
      const { drama, tally } = ownData(actor);
      const unspent = tally.development > 0 && plural("SF.Develop.Unspent", tally.development);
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
