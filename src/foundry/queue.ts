const queues = new Map<string, Promise<unknown>>();

/** Runs this client's jobs on one subject one after another, so that each sees what the last one did. */
export function enqueue<T>(subject: string, job: () => Promise<T>): Promise<T> {
  const queued = (queues.get(subject) ?? Promise.resolve()).then(job, job);
  queues.set(subject, queued);
  return queued;
}
