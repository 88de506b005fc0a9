/** What the verdict on one of the fixtures' solutions must read like. It gives no mistake away. */
export function expectedText({ verdict, causes }) {
  const caveat = causes[0] === 'state' ? ' Something is kept from one call to the next\\.' : '';
  const texts = {
    Passed: 'Right on all [\\d,]+ grids .* not a proof\\..*',
    'Too slow': '.* (still running after|took more than) [\\d.]+ seconds.*',
    Error: `At line \\d+: .* grid\\.${caveat}`,
    'Wrong answer': `On this .* your code returns .*, but the right answer is -?\\d+\\.${caveat}`,
  };
  return new RegExp(`^${verdict} ${texts[verdict]}$`);
}
