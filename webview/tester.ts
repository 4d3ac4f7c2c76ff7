// What an exported page puts in place of the designer's panels. Its tester has no files to see or change.
import { createContext, type VNode } from 'preact';
import { useContext } from 'preact/hooks';
import type { Props } from './state/play';

export type Tester = Record<
  'Header' | 'Sheets' | 'Welcome' | 'Ending' | 'Notes' | 'Rules',
  (props: Props) => VNode | null
>;

export const TesterContext = createContext<Tester | undefined>(undefined);

export function useTester(): Tester | undefined {
  return useContext(TesterContext);
}
