// The benches' logs share Node's memory with a program on the stub, and must not count as its use.
let logged = 0;

/** A negative `count` is for entries that a log has dropped. */
export function countLogged(count: number): void {
  logged += count;
}

/** Adds an entry to a log, and returns the log's length. */
export function addToLog<Entry>(log: Entry[], entry: Entry): number {
  logged++;
  return log.push(entry);
}

export const loggedEntries = (): number => logged;
