interface ExitWork {
  /** The process has nothing left to do, and waits for what this starts. */
  beforeExit(): void;
  /** The process ends now, as after `process.exit()` or an uncaught error. */
  exit?(): void;
}

const waiting = new Set<ExitWork>();

const beforeExit = (): void => waiting.forEach((work) => work.beforeExit());
const exit = (): void => waiting.forEach((work) => work.exit?.());

/** All clients share two listeners, since Node.js warns of more than ten. Returns a function that withdraws the work. */
export function atExit(work: ExitWork): () => void {
  if (waiting.size === 0) process.on("beforeExit", beforeExit).on("exit", exit);
  waiting.add(work);
  return () => {
    waiting.delete(work);
    if (waiting.size === 0) process.off("beforeExit", beforeExit).off("exit", exit);
  };
}
