// The designer's own pictures, fetched from the host when a card first shows one.
import { createContext } from 'preact';
import { useContext, useLayoutEffect, useState } from 'preact/hooks';
import type { Source } from '../../engine/content/files';
import type { ToHost } from '../protocol';

export class Gallery {
  private readonly pictures = new Map<string, Source | undefined>();
  private readonly watchers = new Set<() => void>();

  constructor(private readonly send: (message: ToHost) => void) {}

  receive(path: string, picture: Source): void {
    this.pictures.set(path, picture);
    for (const watcher of this.watchers) watcher();
  }

  at(path: string): Source | undefined {
    return this.pictures.get(path);
  }

  /** Returns how to stop. */
  watch(path: string, watcher: () => void): () => void {
    this.watchers.add(watcher);
    if (!this.pictures.has(path)) {
      this.pictures.set(path, undefined);
      this.send({ type: 'art', path });
    }
    return () => this.watchers.delete(watcher);
  }
}

export const GalleryContext = createContext<Gallery | undefined>(undefined);

/** Nothing until the host has answered. */
export function useArt(path: string | undefined): Source | undefined {
  const gallery = useContext(GalleryContext);
  const [, setSeen] = useState<Source>();
  useLayoutEffect(
    () => (path === undefined ? undefined : gallery?.watch(path, () => setSeen(gallery.at(path)))),
    [gallery, path],
  );
  return path === undefined ? undefined : gallery?.at(path);
}
