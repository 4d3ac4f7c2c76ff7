/** Drops ever smaller runs of items, for as long as what is left still `fails`. */
export function smallest<T>(items: T[], fails: (items: T[]) => boolean): T[] {
  let kept = items;
  for (let size = kept.length; size > 0; size = Math.min(kept.length, size === 1 ? 0 : Math.ceil(size / 2))) {
    for (let end = kept.length; end > 0; end -= size) {
      const fewer = [...kept.slice(0, Math.max(0, end - size)), ...kept.slice(end)];
      if (fails(fewer)) kept = fewer;
    }
  }
  return kept;
}
