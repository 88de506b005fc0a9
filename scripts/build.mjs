import { main } from './lib/process.mjs';
import { chosenTasks } from './lib/tasks.mjs';
import { targets } from './steps/targets.mjs';

await main(async () => {
  for (const [, build] of chosenTasks(targets)) await build();
});
