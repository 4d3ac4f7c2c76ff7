/**
 * Does `work` once for each object, and forgets the result with the object. It is for objects that never change.
 * The results are shared, so none may be changed either.
 */
export function oncePer<K extends object, V extends object>(work: (key: K) => V): (key: K) => V {
  const results = new WeakMap<K, V>();
  return (key) => {
    let result = results.get(key);
    if (result === undefined) {
      result = work(key);
      results.set(key, result);
    }
    return result;
  };
}

const MOST_RECENT = 8;

/** The last few results of some work. For short-lived keys, where a `WeakMap` would burden the collector. */
export class Recent<T> {
  /** The one that was last added or found. */
  latest: T | undefined = undefined;
  private readonly results: T[] = [];

  find(fits: (result: T) => boolean): T | undefined {
    const at = this.results.findLastIndex(fits);
    return at < 0 ? undefined : this.add(this.results.splice(at, 1)[0] as T);
  }

  add(result: T): T {
    if (this.results.push(result) > MOST_RECENT) this.results.shift();
    this.latest = result;
    return result;
  }
}
