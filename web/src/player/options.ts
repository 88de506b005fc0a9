import { LitElement } from 'lit';
import { property } from 'lit/decorators.js';
import { flag, number, word, words } from './attributes.ts';
import type { PlayerOptions } from './element.ts';
import { ALL_VIEWS } from './settings.ts';

/** The player's attributes and properties, each described in PlayerOptions. */
export class OptionsElement extends LitElement implements PlayerOptions {
  /** Setting the same array again counts as a change, since its cells may have changed. */
  @property({ hasChanged: () => true }) grid: PlayerOptions['grid'];
  @property(word()) example: PlayerOptions['example'];
  @property(number()) moves: PlayerOptions['moves'];
  @property(flag('cut-corners', true)) cutCorners = true;
  @property() start: PlayerOptions['start'];
  @property() goal: PlayerOptions['goal'];
  @property(word('bfs')) search = 'bfs';
  @property(words(ALL_VIEWS)) views = ALL_VIEWS;
  @property(word('full')) controls: PlayerOptions['controls'] = 'full';
  @property(flag('labels', true)) labels = true;
  @property(word('python')) language: PlayerOptions['language'] = 'python';
  @property(word('ring')) grain: PlayerOptions['grain'] = 'ring';
  @property(number(1)) speed = 1;
  @property(words()) loop: PlayerOptions['loop'];
  @property(flag('autoplay', false)) autoplay = false;
  @property(word('auto')) theme: PlayerOptions['theme'] = 'auto';
  @property(flag('editable', false)) editable = false;
  @property(words()) practice: PlayerOptions['practice'];

  /** `cutCorners` in JSX or a template becomes the attribute `cutcorners`, which must count too. */
  static override get observedAttributes(): string[] {
    // biome-ignore lint/complexity/noThisInStatic: Lit lists the attributes of the calling class.
    return [...super.observedAttributes, 'cutcorners'];
  }

  override attributeChangedCallback(name: string, old: string | null, value: string | null): void {
    super.attributeChangedCallback(name === 'cutcorners' ? 'cut-corners' : name, old, value);
  }
}
