// The status line of slow work, on stderr if that is a terminal.

/** How far work has come: a part of its total, or, while that is unknown, a count and its unit. */
export type ShowProgress = (done: number, of: number | string) => void;

const BAR = 30;
const REDRAW_MS = 100;
/** The pace of less than this says little. */
const LEAST_SAMPLE_MS = 1000;

function timeText(ms: number): string {
  const seconds = Math.ceil(ms / 1000);
  if (seconds < 100) return `${seconds} s`;
  return seconds < 6000 ? `${Math.round(seconds / 60)} min` : `${(seconds / 3600).toFixed(1)} h`;
}

function statusLine(label: string): { report: ShowProgress; clear: () => void } {
  const { stderr, env } = process;
  const isShown = stderr.isTTY && env.TERM !== 'dumb';
  function show(text: string): void {
    // With wrapping off, since only the last line of a wrapped text could be drawn over.
    if (isShown) stderr.write(`\r\x1b[K${text && `\x1b[?7l${text}\x1b[?7h`}`);
  }
  let shown = performance.now();
  // The pace is taken from here, which leaves out the slow start.
  let first: { at: number; share: number } | undefined;
  function barText(share: number): string {
    if (!first || share < first.share) first = { at: shown, share };
    const [ms, gained] = [shown - first.at, share - first.share];
    const isKnown = ms >= LEAST_SAMPLE_MS && gained > 0;
    const left = isKnown ? `, ${timeText((ms * (1 - share)) / gained)} left` : '';
    return `${'█'.repeat(BAR * share).padEnd(BAR, '░')} ${Math.floor(100 * share)}%${left}`;
  }
  show(`${label}…`);
  return {
    report(done, of) {
      if (!isShown || performance.now() - shown < REDRAW_MS) return;
      shown = performance.now();
      if (typeof of === 'number') show(`${label} ${barText(done / of)}`);
      else show(`${label}… ${done.toLocaleString('en')} ${of}`);
    },
    clear() {
      show('');
    },
  };
}

/** Runs slow work under a status line. */
export function withProgress<T>(label: string, work: (report: ShowProgress) => T): T {
  const { report, clear } = statusLine(label);
  try {
    return work(report);
  } finally {
    clear();
  }
}

export async function awaitProgress<T>(
  label: string,
  work: (report: ShowProgress) => Promise<T>,
): Promise<T> {
  const { report, clear } = statusLine(label);
  return work(report).finally(clear);
}
