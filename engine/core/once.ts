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
