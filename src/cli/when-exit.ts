// The build gives this to `atomically` in place of the package `when-exit`. That one takes over
// every signal as it is imported, and Ctrl-C could then not stop a busy solver.

export default function whenExit(cleanUp: () => void): void {
  process.once('exit', cleanUp);
}
