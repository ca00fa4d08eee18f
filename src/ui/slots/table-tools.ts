export interface TableTool {
  /** A language key. */
  label: string;
  /** A Font Awesome name, without "fa-". */
  icon: string;
  run(opener: object): unknown;
  shown?(): boolean;
  /** Fetches its code as the table opens, so that a click does not wait for it. */
  prefetch?(): Promise<unknown>;
}

/** The buttons along the top of the GM's table. Each feature adds its own at start-up. */
export const TABLE_TOOLS: TableTool[] = [];
