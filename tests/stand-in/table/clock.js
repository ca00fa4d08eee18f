/** A timer longer than this fires only when a test moves time on, with `table.wait`. */
const LONG_TIMER_MS = 1000;

/** Virtual time. Events run one to a turn of the event loop, so all promises settle between two of them. */
export class Clock {
  #time = 0;
  #events = [];
  #nextId = 1;
  #running = false;
  #invoke;

  constructor(invoke) {
    this.#invoke = invoke;
  }

  now = () => this.#time;

  get busy() {
    return this.#events.some((event) => event.advancesTime);
  }

  /** Time moves on by itself to reach this event. */
  after = (ms, run) => this.#add({ at: this.#time + ms, run, advancesTime: true });

  timer(owner, run, ms = 0) {
    return this.#add({ at: this.#time + ms, run, owner, advancesTime: ms <= LONG_TIMER_MS });
  }

  cancel(matches) {
    this.#events = this.#events.filter((event) => !matches(event));
  }

  #add(event) {
    event.id = this.#nextId++;
    this.#events.splice(this.#events.findLastIndex(({ at }) => at <= event.at) + 1, 0, event);
    this.#wake();
    return event.id;
  }

  #wake() {
    if (this.#running || !this.busy) return;
    this.#running = true;
    setImmediate(() => {
      this.#running = false;
      if (!this.busy) return;
      const { at, run } = this.#events.shift();
      this.#time = at;
      this.#invoke(run);
      this.#wake();
    });
  }
}
