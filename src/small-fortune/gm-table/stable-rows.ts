interface Row {
  key: string;
  time: number;
}

interface Screen {
  element?: HTMLElement | null;
  rendered: boolean;
  render(): unknown;
}

/**
 * Keeps the rows of a Waiting list where they are. A new row goes last, whatever its writer's clock said, and an
 * answered row keeps its place, greyed out, until the pointer leaves the list.
 */
export class StableRows {
  #shown: Row[] = [];

  arrange(rows: readonly Row[], screen: Screen): Row[] {
    const hovered = screen.element?.querySelector<HTMLElement>(".sf-pending:hover");
    const current = new Map(rows.toSorted((a, b) => a.time - b.time).map((row) => [row.key, row]));
    const kept = this.#shown.flatMap((row) => current.get(row.key) ?? (hovered ? { ...row, answered: true } : []));
    if (hovered && kept.some(({ key }) => !current.has(key))) {
      hovered.onpointerleave = () => screen.rendered && screen.render();
    }
    for (const { key } of kept) current.delete(key);
    this.#shown = [...kept, ...current.values()];
    return this.#shown;
  }
}
