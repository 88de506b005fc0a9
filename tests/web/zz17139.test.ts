import {readFileSync} from 'node:fs';
import { cpp } from '/tmp/wt/cpp/web/src/judge/languages/cpp/language.ts';
import { createRuntimeOn } from '/tmp/wt/cpp/web/src/judge/languages/cpp/native.ts';
import { createWasmRuntime } from '/tmp/wt/cpp/web/src/judge/languages/cpp/wasm.ts';
import { Workspace } from '/tmp/wt/cpp/web/src/judge/native/workspace.ts';
import { LocalRunner } from '/tmp/wt/cpp/web/src/judge/run/local-runner.ts';
import { problemOf } from '/tmp/wt/cpp/web/src/judge/run/identify.ts';
import { loadClang } from '/tmp/wt/cpp/tests/web/support/clang.ts';
import { verdictOn, submissionOf } from '/tmp/wt/cpp/tests/web/checker/support.ts';
import {test} from 'vitest';
test('run', async()=>{
const kind=process.env.KIND, files=process.env.FILES.trim().split(/\s+/);
const w=new Workspace(); const log=(...a)=>process.stderr.write(a.join(' ')+'\n');
let t=w.now(); const lap=()=>{const n=w.now(),d=n-t;t=n;return Math.round(d)};
const runner=new LocalRunner(cpp, kind=='wasm'?createWasmRuntime(await loadClang(),()=>{const {user,system}=process.cpuUsage();return (user+system)/1000}):await createRuntimeOn(w,[kind]), w.now);
log('setup',lap());
let first=true;
for(const f of files){ const code=readFileSync(f,'utf8'); const problem=/\/(994|542|1926|1293|2290)[\/_]/.exec(f)?.[1]??'1091';
 const l=await runner.load(submissionOf(code,problem)); 
 if(first&&process.env.BATCH){await runner.precompile(files.map(f=>readFileSync(f,'utf8'))); log('batch',lap())} first=false;
 const c=lap();
 const v=await verdictOn(code,{runner,problem});
 const o=v.failure?.outcome??v.last?.outcome??(v.kind=='unloaded'?v.loaded:{tooDeep:v.tooDeep});
 log(f.split('/').slice(-2).join('/'),'compile',c,'check',lap(),v.kind,v.tried,v.cause?.kind??'',JSON.stringify(o).slice(0,300));
}
await w.close();
},3e6);
