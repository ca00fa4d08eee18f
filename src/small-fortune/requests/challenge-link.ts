// A request written as a journal link, `@Challenge[…]`, which integrations/links reads back.
import { notify, t } from "../../foundry/text";
import { RANKS } from "../rules/rolls/rank";
import type { Challenge } from "./request";

/** What a link's own syntax uses is written as `%5D` and the like. A comma only matters before a part's name. */
const SYNTAX =
  /[[\]{}=;；#%@]|,(?= ?(?:difficulty|bonus|target|visibility|note|need|outcome|\w+Fortune|contest|show))/gi;

const escapeLinkText = (text: string): string => text.replace(SYNTAX, encodeURIComponent);

export const unescapeLinkText = (text: string): string =>
  text.replace(/%(?:[57][BD]|3[BD]|2[35C]|40|EF%BC%9B)/g, decodeURIComponent);

function challengeLink(challenge: Challenge): string {
  const { skill, note, difficulty, bonus, target, need, visibility, outcomes, fortune, contest, show } = challenge;
  const rankCode = (rank: number) => RANKS[rank] ?? rank;
  const parts: [string, unknown][] = [
    ["difficulty", difficulty],
    ["bonus", bonus.dice && `${bonus.dice} ${bonus.name}`.trim()],
    ["target", target !== null && rankCode(target)],
    ["need", need],
    ["visibility", visibility !== "public" && visibility],
    ["contest", contest && "yes"],
    ["show", show && "yes"],
    ["note", note],
    ...outcomes.map(({ rank, label }): [string, unknown] => ["outcome", `${rankCode(rank)}: ${label}`]),
    ["goodFortune", fortune.good],
    ["badFortune", fortune.bad],
  ];
  const named = parts.filter(([, value]) => value).map(([name, value]) => `${name}=${escapeLinkText(String(value))}`);
  const label = note.replace(/[[\]{}@]/g, "");
  return `@Challenge[${[escapeLinkText(skill), ...named].join("; ")}]${label && `{${label}}`}`;
}

export async function copyAsLink(challenge: Challenge): Promise<void> {
  await game.clipboard.copyPlainText(challengeLink(challenge));
  notify(t("SF.Request.Copied"));
}
