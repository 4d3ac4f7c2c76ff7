/** Long enough for a burst of typing to finish, short enough to feel at once. */
const PAUSE_MS = 200;

/** Calls `work` once the changes stop, with every path that changed. */
export function afterTyping(work: (paths: Set<string>) => unknown): (path: string) => void {
  let paths = new Set<string>();
  let timer: ReturnType<typeof setTimeout> | undefined;
  return (path) => {
    paths.add(path);
    clearTimeout(timer);
    timer = setTimeout(() => {
      const changed = paths;
      paths = new Set();
      work(changed);
    }, PAUSE_MS);
  };
}
