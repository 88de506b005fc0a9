// A language for sandbox.test.ts whose compiler never ends on the code "hang". Any other code
// defines one function, named by a random text that is prepared once. A call compiles again, for
// what the worker's clock shows as an hour.

import { serve } from '../../../web/src/judge/run/sandbox-worker.ts';

serve({}, async ({ once, compiling }) => {
  const name = await once(async () => crypto.randomUUID());
  return {
    compile: (code) =>
      compiling(() => {
        if (code === 'hang') Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0);
        return [{ name }];
      }),
    call() {
      const later = Date.now() + 3_600_000;
      compiling(() => {
        Date.now = () => later;
      });
      return { kind: 'answer', answer: 1 };
    },
    takeOutput: () => '',
  };
});
