import { html } from 'lit';

export function smallButton(label: unknown, act: () => void, look: '' | 'primary' | 'quiet' = '') {
  return html`<button type="button" class="button small ${look}" @click=${act}>${label}</button>`;
}
