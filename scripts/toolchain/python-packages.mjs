import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { buildDir } from '../lib/paths.mjs';
import { once } from '../lib/tasks.mjs';
import { installWithApt } from './apt.mjs';
import { condaPrefix, findConda } from './cache.mjs';

const PACKAGE = 'sortedcontainers';
const DEBIAN_FOLDER = '/usr/lib/python3/dist-packages';

/**
 * Gathers the source of sortedcontainers, which LeetCode's Python has, for the site and the command.
 * Where it cannot be had, they are built without it.
 */
export const writePythonPackages = once(async () => {
  const folder = await findPackage();
  if (!folder) console.log(`  The checker will lack ${PACKAGE}: it needs micromamba or apt.`);
  const names = folder ? readdirSync(folder).filter((name) => name.endsWith('.py')) : [];
  const files = names.map((name) => [
    `${PACKAGE}/${name}`,
    readFileSync(join(folder ?? '', name), 'utf8'),
  ]);
  writeFileSync(join(buildDir, 'python-packages.json'), JSON.stringify(Object.fromEntries(files)));
});

async function findPackage() {
  const conda = findConda();
  if (conda) {
    const prefix = await condaPrefix(conda, PACKAGE, [`${PACKAGE}=2.4.0`, '--no-deps']);
    const paths = readdirSync(prefix, { recursive: true, encoding: 'utf8' });
    return paths.filter((path) => path.endsWith(PACKAGE)).map((path) => join(prefix, path))[0];
  }
  const folder = join(DEBIAN_FOLDER, PACKAGE);
  if (!existsSync(folder)) await installWithApt(`python3-${PACKAGE}`);
  return existsSync(folder) ? folder : undefined;
}
