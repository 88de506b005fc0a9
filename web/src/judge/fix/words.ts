// The end of a search for a fix, in words.

import { counted, grouped } from '../../common/format.ts';
import type { Fix, FixResult } from './types.ts';

export function fixText(result: FixResult): string {
  switch (result.kind) {
    case 'fixed':
      return result.fix.sentence;
    case 'none':
      return `We tried ${counted(result.tried, 'small edit')} and found no fix. Your code may need a bigger change.`;
    case 'out-of-time':
      return `Time ran out after ${counted(result.tried, 'small edit')}, and none of them fixed it.`;
    case 'nothing-to-fix':
      return 'Your code did not fail when we ran it again, so we have no way to test a fix.';
  }
}

export function proofText({ passed }: Fix): string {
  return `With this edit your code passed all ${grouped(passed.trials)} test grids, and ${grouped(passed.fresh)} new random ones.`;
}
