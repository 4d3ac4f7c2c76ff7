// Entries that are known to be wrong, which later checks pass over.

const broken = new WeakMap<object, Set<string>>();

/** A merged mapping is wrong wherever one of its layers is. */
export function inheritBroken(merged: object, layers: object[]): void {
  if (!layers.some((layer) => broken.has(layer))) return;
  const keys = layers.flatMap((layer) => [...(broken.get(layer) ?? [])]);
  broken.set(merged, new Set(keys));
}

export function isBroken(parent: object, key?: string | number): boolean {
  return key === undefined ? broken.has(parent) : (broken.get(parent)?.has(String(key)) ?? false);
}

export function markBroken(parent: object, key: string | number): void {
  broken.set(parent, (broken.get(parent) ?? new Set<string>()).add(String(key)));
}
