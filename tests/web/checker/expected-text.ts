import { MISTAKES } from '../../../web/src/checker/judge/catalogue.ts';

const OTHER_CAUSES = { state: 'kept from one call to the next', unknown: 'The cause is not known' };

/** What the verdict on one of the fixtures' solutions must read like. */
export function expectedText({ verdict, causes }) {
  if (verdict === 'Passed') return /^Passed Right on all [\d,]+ grids .* no proof\./;
  if (verdict === 'Too slow') return /^Too slow .*(endless loop|marking on pop)/;
  // An error has a line for its cause.
  if (verdict === 'Error' && causes[0] === 'unknown') return /^Error At line \d+: .* grid\.$/;
  const titles = causes.map((name) => MISTAKES[name]?.title).join('; ');
  const cause = OTHER_CAUSES[causes[0]] ?? `The mistakes?: ${titles}`;
  return new RegExp(`^${verdict} .*${cause}\\.$`, 'i');
}
