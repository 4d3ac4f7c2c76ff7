/** As `flatMap`, which under Node 20 takes some ten times as long on the short lists that a card makes. */
export function flatMapped<T, U>(items: readonly T[], expand: (item: T, at: number) => readonly U[]): U[] {
  const all: U[] = [];
  for (let at = 0; at < items.length; at++) {
    const some = expand(items[at] as T, at);
    for (let each = 0; each < some.length; each++) all.push(some[each] as U);
  }
  return all;
}
