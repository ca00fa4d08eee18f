// The GM's named conditions on a whole scene, such as "Thick fog", which every roll made there starts with.
import { signed } from "../../common/numbers";
import { comparable } from "../../common/words";
import { requireGM } from "../../foundry/guards";
import { enqueue } from "../../foundry/queue";
import { SYSTEM } from "../../foundry/system";
import { parseInteger, refuse, shortText, t } from "../../foundry/text";
import { handlers, part } from "../../ui/application";
import { settingsChanged } from "../../ui/cards/follow-changes";
import { TABLE_TOOLS } from "../../ui/slots/table-tools";
import type { Actions } from "../../ui/view";
import { FortuneWindow } from "../../ui/window";
import { MAX_DIFFICULTY, type Modifier } from "../rules/rolls/plan";

/** `scene` is the id of Foundry's scene. One that was set with no scene in view holds everywhere. */
type Condition = Modifier & { scene: string };

declare global {
  interface SettingConfig {
    "small-fortune.sceneConditions": Condition[];
  }
}

const stored = (): Condition[] => game.settings.get(SYSTEM, "sceneConditions");
const holdsHere = ({ scene }: Condition): boolean => !scene || scene === game.scenes.current?.id;

export const sceneModifiers = (): Modifier[] =>
  stored()
    .filter(holdsHere)
    .map(({ name, dice }) => ({ name, dice }));

/** Sets a condition on the scene in view, in place of one of the same name. 0 dice removes it. */
export async function setSceneCondition(givenName: unknown, givenDice: unknown): Promise<void> {
  requireGM();
  const name = shortText(givenName) || refuse("SF.Refusal.ConditionName");
  const dice = parseInteger(givenDice, "SF.Field.dice", -MAX_DIFFICULTY, MAX_DIFFICULTY);
  await enqueue("sceneConditions", () => {
    const others = stored().filter((other) => !holdsHere(other) || comparable(other.name) !== comparable(name));
    const added = dice ? [{ name, dice, scene: game.scenes.current?.id ?? "" }] : [];
    return game.settings.set(SYSTEM, "sceneConditions", [...others, ...added]);
  });
}

const actions: Actions<SceneConditions> = {
  add: (_window, { fields }) => setSceneCondition(fields.name, fields.dice),
  remove: (_window, { value }) => setSceneCondition(value, 0),
};

class SceneConditions extends FortuneWindow {
  static override DEFAULT_OPTIONS = {
    id: "small-fortune-scene-conditions",
    window: { title: "SF.Scene.Title", icon: "fa-solid fa-smog" },
    position: { width: 420 },
    actions: handlers(actions),
  };

  static override PARTS = { form: part("small-fortune/rolls/scene-conditions") };

  protected override get watched() {
    return { canvasReady: Boolean };
  }

  protected override async _prepareContext() {
    const name = game.scenes.current?.name;
    return {
      hint: name ? t("SF.Scene.Hint", { name }) : t("SF.Scene.HintEverywhere"),
      conditions: sceneModifiers().map(({ name, dice }) => ({ name, dice: signed(dice) })),
    };
  }
}

export function registerSceneConditions(): void {
  game.settings.register(SYSTEM, "sceneConditions", {
    scope: "world",
    config: false,
    type: Array,
    default: [],
    onChange: settingsChanged,
  });
  // Kept, so that a name typed into it is still there when it is opened again.
  let window: SceneConditions | undefined;
  TABLE_TOOLS.push({
    label: "SF.Scene.Title",
    icon: "smog",
    run: (opener) => (window ??= new SceneConditions()).open(opener),
  });
}
