// Strategies that never wait would keep timers, and so an abort, from running.

const MILLISECONDS_BETWEEN_PAUSES = 50;

// eslint-disable-next-line no-restricted-globals -- It decides when to pause, and never a result.
const now = (): number => Date.now();

/** Gives a pause when one is due. All games share it, since any that played on would hold up its timer. */
export function pauser(): () => Promise<void> | undefined {
  let resumed = now();
  let pause: Promise<void> | undefined;
  async function rest(): Promise<void> {
    await new Promise((resolve) => setTimeout(resolve));
    resumed = now();
    pause = undefined;
  }
  return () => (now() - resumed < MILLISECONDS_BETWEEN_PAUSES ? pause : (pause ??= rest()));
}
