// A control that has just changed is not yet live, since a tap on it was meant for what it was.
// The library's own page has the same rule.

import { useEffect, useState } from 'react';

/** Longer than a double tap, and shorter than it takes to look and tap again. */
const AFTER_A_TAP_MS = 350;
/** A change that the player did not make has first to be noticed. */
const AFTER_A_SURPRISE_MS = 700;

/** Whether the latest change, which has this number, has been on show for long enough. */
export function useLive(change: number, isSurprise: boolean): boolean {
  const [settled, settle] = useState<number>();
  useEffect(() => {
    const timer = setTimeout(settle, isSurprise ? AFTER_A_SURPRISE_MS : AFTER_A_TAP_MS, change);
    return () => clearTimeout(timer);
  }, [change, isSurprise]);
  return settled === change;
}
