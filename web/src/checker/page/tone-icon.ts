import { icon } from '../../common/elements.ts';
import type { Summary } from '../../judge/check/summary.ts';

const ICONS = {
  good: 'M6.5 12.5l3.5 3.5 7.5-8',
  bad: 'M8 8l8 8M16 8l-8 8',
  slow: 'M12 6.5V12l3.5 2.5',
  plain: 'M7 12h.01M12 12h.01M17 12h.01',
};

export function toneIcon(tone: Summary['tone']) {
  return icon(ICONS[tone]);
}
