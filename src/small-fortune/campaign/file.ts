// A campaign's settings as a file, to take into another world.

import { isRecord, requireGM } from "../../foundry/guards";
import { SYSTEM } from "../../foundry/system";
import { refuse } from "../../foundry/text";
import { setSkin, SKINS, worldSkin } from "../../skins/skin";
import { TRACKS } from "../rules/damage";
import { houseRules } from "./house-rules";
import { readHouseRules } from "./read-rules";

const KIND = "small-fortune-campaign";
export const MAX_FILE_BYTES = 100_000;

/** A world's own folders mean nothing in another. */
const portableSources = (sources: Record<string, boolean>) =>
  Object.fromEntries(Object.entries(sources).filter(([id]) => !id.startsWith("folder:")));

export function exportCampaign(): string {
  requireGM();
  const setting = <Key extends "track" | "cascade">(key: Key) => game.settings.get(SYSTEM, key);
  const sources = portableSources(game.settings.get(SYSTEM, "suggestionSources"));
  return JSON.stringify(
    {
      kind: KIND,
      rules: houseRules(),
      track: setting("track"),
      cascade: setting("cascade"),
      skin: worldSkin(),
      sources,
    },
    null,
    2,
  );
}

function parse(text: unknown): Record<string, unknown> {
  if (typeof text !== "string" || text.length > MAX_FILE_BYTES) refuse("SF.Campaign.NotAFile");
  try {
    const file: unknown = JSON.parse(text.trim());
    if (isRecord(file) && "kind" in file && file.kind === KIND) return file as Record<string, unknown>;
  } catch {
    // Refused below, like any other file that is not ours.
  }
  return refuse("SF.Campaign.NotAFile");
}

function readCode<const Code>(name: string, given: unknown, codes: readonly Code[]): Code {
  const code = codes.find((known) => known === given);
  return (
    code ??
    refuse("SF.Refusal.UnknownName", { label: name, value: String(given).slice(0, 40), names: codes.join(", ") })
  );
}

function readFile(text: unknown) {
  const {
    kind: _kind,
    rules = {},
    track = "standard",
    cascade = false,
    skin = "paper",
    sources = {},
    ...others
  } = parse(text);
  const [unknown] = Object.keys(others);
  if (unknown)
    refuse("SF.Campaign.Unknown", { name: unknown.slice(0, 60), list: "rules, track, cascade, skin, sources" });
  const ticks = Object.entries(isRecord(sources) ? sources : refuse("SF.Campaign.NotAFile"));
  return {
    rules: readHouseRules(rules),
    track: readCode("track", track, TRACKS),
    cascade: readCode("cascade", cascade, [true, false]),
    skin: readCode("skin", skin, SKINS),
    sources: Object.fromEntries(ticks.map(([id, shared]) => [id, readCode(`sources.${id}`, shared, [true, false])])),
  };
}

/** Replaces this world's campaign settings. The whole file is checked before anything is changed. */
export async function importCampaign(text: unknown): Promise<void> {
  requireGM();
  const { rules, track, cascade, skin, sources } = readFile(text);
  const own = Object.entries(game.settings.get(SYSTEM, "suggestionSources")).filter(([id]) => id.startsWith("folder:"));
  await Promise.all([
    game.settings.set(SYSTEM, "houseRules", rules),
    game.settings.set(SYSTEM, "track", track),
    game.settings.set(SYSTEM, "cascade", cascade),
    game.settings.set(SYSTEM, "suggestionSources", { ...Object.fromEntries(own), ...portableSources(sources) }),
    setSkin(skin),
  ]);
}
