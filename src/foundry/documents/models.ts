interface Models {
  /** An actor's model names its token bars, and whether its tokens start linked. */
  Actor?: Record<string, { bars: string[]; linked?: boolean }>;
  Item?: object;
}

/** Registers data models by subtype. system.json must declare each subtype too. */
export function registerModels({ Actor: actors = {}, Item: items }: Models): void {
  Object.assign(CONFIG.Actor.dataModels, actors);
  Object.assign(CONFIG.Item.dataModels, items);

  for (const [type, { bars }] of Object.entries(actors))
    CONFIG.Actor.trackableAttributes[type] = { bar: bars, value: [] };
}
