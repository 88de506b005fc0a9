import { serve } from '../../run/sandbox-worker.ts';
import { Clang } from './clang/clang.ts';
import { unpack } from './clang/parts.ts';
import { cpp } from './language.ts';
import { createWasmRuntime } from './wasm.ts';

serve(cpp, async ({ download, once, compiling }) => {
  const clang = new Clang(await once(async () => unpack((await download()).files)));
  return createWasmRuntime({
    compile: (files, args) => compiling(() => clang.compile(files, args)),
  });
});
