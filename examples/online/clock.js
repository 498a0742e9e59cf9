// When each table's next move is due. It is no socket's doing, so a reconnection leaves it alone.

/** The pause between the moves of an idle turn: time to follow it, or to take over. */
const PACE_MS = 1500;
/** A table that all have left, this long past its time, is being taken up again. */
const RESUMED_AFTER_MS = 60_000;

/** @param {number} idleMs @param {(id: string) => void} onDue */
export function newClocks(idleMs, onDue) {
  /** @type {Map<string, { dueAt: number, timer: NodeJS.Timeout }>} */
  const clocks = new Map();

  /** @param {string} id */
  function stop(id) {
    clearTimeout(clocks.get(id)?.timer);
    clocks.delete(id);
  }

  /** @param {string} id */
  function restart(id, isIdleTurn = false) {
    stop(id);
    const wait = isIdleTurn ? Math.min(PACE_MS, idleMs) : idleMs;
    const timer = setTimeout(() => {
      // A timer may ring a millisecond early.
      clock.dueAt = Math.min(clock.dueAt, Date.now());
      onDue(id);
    }, wait);
    const clock = { dueAt: Date.now() + wait, timer };
    clocks.set(id, clock);
  }

  return {
    stop,
    restart,
    /** For the first visitor to an empty table. @param {string} id */
    resume(id) {
      if (Date.now() > (clocks.get(id)?.dueAt ?? 0) + RESUMED_AFTER_MS) restart(id);
    },
    /** Null if no move is awaited. @param {string} id */
    leftMs(id) {
      const clock = clocks.get(id);
      return clock ? Math.max(0, clock.dueAt - Date.now()) : null;
    },
  };
}
