const MOST = 50_000;

/** For pure work on the vocabulary's words, which every card asks for. Its results are shared, so none may be changed. */
export function remembering<T extends object | string>(work: (words: string) => T): (words: string) => T {
  const results = new Map<string, T>();
  return (words) => {
    let result = results.get(words);
    if (result === undefined) {
      result = work(words);
      if (results.size < MOST) results.set(words, result);
    }
    return result;
  };
}
