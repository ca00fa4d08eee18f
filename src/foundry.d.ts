import "@league-of-foundry-developers/foundry-vtt-types/configuration";

type Subtypes = Record<string, Record<string, unknown>>;

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  // Only registration runs before "ready", and it uses nothing that comes later.
  interface AssumeHookRan {
    ready: never;
  }

  // Naming the models here would make their types circular, so code narrows `system` with `instanceof`.
  interface SourceConfig {
    Actor: Subtypes;
    Item: Subtypes;
    ChatMessage: Subtypes;
  }
  interface DataConfig extends SourceConfig {}
}
