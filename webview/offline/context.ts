import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import type { Desk } from './desk';

export const DeskContext = createContext<Desk | undefined>(undefined);

/** There is one only on an exported page, whose tester has no files to see or change. */
export function useDesk(): Desk | undefined {
  return useContext(DeskContext);
}
