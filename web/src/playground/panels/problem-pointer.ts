import { html, type TemplateResult } from 'lit';
import type { Engine } from '../../engine/wasm.ts';
import { decodeText } from '../../formats/decode.ts';
import { LONGEST_POINTED_TEXT, pointerFor } from '../../problems/pointer.ts';
import { inputText } from '../../problems/read-input.ts';
import { problemLink } from '../../share/problem-link.ts';

/** For a refused text that is another problem's input: a link that opens it in that problem. */
export async function problemPointer(
  engine: Engine,
  source: string | File,
): Promise<TemplateResult | undefined> {
  if (typeof source !== 'string' && source.size > LONGEST_POINTED_TEXT) return undefined;
  const text =
    typeof source === 'string' ? source : decodeText(new Uint8Array(await source.arrayBuffer()));
  const pointer = pointerFor(engine, text);
  if (!pointer) return undefined;
  const { problem, input } = pointer;
  const address = await problemLink({ problem: problem.id, input: inputText(problem, input) });
  return html`${pointer.text} <a href=${address ?? ''}>See it in ${problem.title}</a>.`;
}
