import { registerCard } from "../../ui/cards/live";
import { TwistCard, twistCardView } from "./twist-card";

/** The twists that great Fortune offers the GM. */
export function registerTwists(): void {
  registerCard("twist", TwistCard, twistCardView);
}
