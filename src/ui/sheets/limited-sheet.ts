import { enrich } from "../view";
import type { ActorView } from "./sheets";

/** All that Limited permission shows of any actor: name, portrait and public description. */
export const limitedView: ActorView = {
  template: "ui/limited",
  accepts: [],
  context: async ({ actor }) => ({
    name: actor.name,
    img: actor.img,
    description: await enrich((actor.system as { description?: string }).description ?? "", actor),
  }),
};
