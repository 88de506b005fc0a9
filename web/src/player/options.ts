import { LitElement } from 'lit';
import { property } from 'lit/decorators.js';
import { flag, keyword, lowerCaseText, number } from './attributes.ts';
import type { PlayerOptions } from './element.ts';
import { ALL_VIEWS } from './settings.ts';

/** The player's attributes and properties, each described in PlayerOptions. */
export class OptionsElement extends LitElement implements PlayerOptions {
  /** Setting the same array again counts as a change, since its cells may have changed. */
  @property({ hasChanged: () => true }) grid: PlayerOptions['grid'];
  @property(keyword()) example: PlayerOptions['example'];
  @property(number()) moves: PlayerOptions['moves'];
  @property(flag('cut-corners', true)) cutCorners = true;
  @property() start: PlayerOptions['start'];
  @property() goal: PlayerOptions['goal'];
  @property(keyword('bfs')) search = 'bfs';
  @property(lowerCaseText(ALL_VIEWS)) views = ALL_VIEWS;
  @property(keyword('full')) controls: PlayerOptions['controls'] = 'full';
  @property(flag('labels', true)) labels = true;
  @property(keyword('python')) language: PlayerOptions['language'] = 'python';
  @property(keyword('ring')) grain: PlayerOptions['grain'] = 'ring';
  @property(number(1)) speed = 1;
  @property(lowerCaseText()) loop: PlayerOptions['loop'];
  @property(flag('autoplay', false)) autoplay = false;
  @property(keyword('auto')) theme: PlayerOptions['theme'] = 'auto';
  @property(flag('editable', false)) editable = false;
  @property(lowerCaseText()) practice: PlayerOptions['practice'];

  /** `cutCorners` in JSX or a template becomes the attribute `cutcorners`, which must count too. */
  static override get observedAttributes(): string[] {
    // biome-ignore lint/complexity/noThisInStatic: Lit lists the attributes of the calling class.
    return [...super.observedAttributes, 'cutcorners'];
  }

  override attributeChangedCallback(name: string, old: string | null, value: string | null): void {
    super.attributeChangedCallback(name === 'cutcorners' ? 'cut-corners' : name, old, value);
  }
}
