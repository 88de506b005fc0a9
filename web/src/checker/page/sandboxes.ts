import { LANGUAGES, type LanguageId } from '../languages/index.ts';
import { type DownloadListener, Sandbox, type WorkerSetup } from '../run/sandbox.ts';

const SETUPS = import.meta.glob<WorkerSetup>('../languages/*/browser.ts', {
  eager: true,
  import: 'setup',
});

/** A sandbox for each language. None has a worker until it is first used. */
export function makeSandboxes(onDownload: DownloadListener): Record<LanguageId, Sandbox> {
  return Object.fromEntries(
    Object.entries(LANGUAGES).map(([id, language]) => [
      id,
      new Sandbox(language, SETUPS[`../languages/${id}/browser.ts`], onDownload),
    ]),
  ) as Record<LanguageId, Sandbox>;
}
