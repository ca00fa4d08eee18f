import { withCheckedOptions } from "../../foundry/api-options";
import * as actions from "./actions";
import { visibleClocks } from "./store";

export { advanceClock, removeClock } from "./actions";

export const addClock = withCheckedOptions(actions.addClock, 1, "segments shown");
export const editClock = withCheckedOptions(actions.editClock, 1, "name segments shown");
export const undoClock = (clock: actions.ClockRef) => actions.undoSteps(clock);
export const listClocks = () => visibleClocks().map(actions.stateOf);
