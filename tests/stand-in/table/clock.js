/** Timers longer than this wait for time to pass; they do not make it pass. */
const PATIENCE = 1000;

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
    return this.#events.some((event) => event.urgent);
  }

  /** Time moves on by itself to reach this event. */
  after = (ms, run) => this.#add({ at: this.#time + ms, run, urgent: true });

  timer(owner, run, ms = 0) {
    return this.#add({ at: this.#time + ms, run, owner, urgent: ms <= PATIENCE });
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
