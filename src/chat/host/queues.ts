/** Runs a job after all the earlier jobs that share a key with it, whether or not they failed. */
type Enqueue = <T>(keys: readonly string[], job: () => T | Promise<T>) => Promise<T>;

export function newQueues(): Enqueue {
  const lastJobs = new Map<string, Promise<void>>();
  return (keys, job) => {
    const result = Promise.all(keys.flatMap((key) => lastJobs.get(key) ?? [])).then(job);
    const forget = (): void => {
      for (const key of keys) if (lastJobs.get(key) === done) lastJobs.delete(key);
    };
    const done = result.then(forget, forget);
    for (const key of keys) lastJobs.set(key, done);
    return result;
  };
}
