import { once } from '../lib/tasks.mjs';
import { ensurePackages } from '../toolchain/packages.mjs';
import { bundlePackage, bundleSite, bundleWidget } from './bundle.mjs';
import { buildWasm } from './cmake.mjs';

const wasm = once(() => ensurePackages().then(buildWasm));
const widget = once(() => wasm().then(bundleWidget));

/** What can be built. Each builds what it needs first. */
export const targets = {
  wasm,
  package: once(() => widget().then(bundlePackage)),
  site: once(() => widget().then(bundleSite)),
};
