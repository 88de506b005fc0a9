import { allOf, counted, grouped } from '../../common/format.ts';
import type { SearchTimeline } from '../../searches/search-timeline.ts';
import { type Side, sideBySide } from '../../timeline/side-by-side.ts';
import type { Timeline } from '../../timeline/timeline.ts';

/** Searches on one grid, which each make one pop at a time. */
export function raceOf(runners: SearchTimeline[]): Timeline {
  const labels = runners.map(({ search }) => search.label);
  const pops = runners.map(({ run }) => run.pops);
  const popsAt = ({ stop }: Side) => Math.max(stop - 1, 0);
  const fewest = Math.min(...pops);
  // From both ends the last pop is never made, so a lead of one pop is no win.
  const isTie = Math.max(...pops) - fewest <= 1;
  const winners = labels.filter((_, index) => !isTie && pops[index] === fewest);
  const { length } = runners[0].result;

  return sideBySide(runners, 'cell', {
    panel: (side, index) => ({
      title: labels[index],
      note: counted(side.isFinished ? pops[index] : popsAt(side), 'pop'),
      tone: side.isFinished && winners.includes(labels[index]) ? 'right' : undefined,
    }),
    caption(sides, position) {
      const finished = labels.filter((_, index) => sides[index].isFinished);
      if (finished.length === 0) {
        return position < 2 ? 'The searches are ready.' : 'Each search makes one pop at a time.';
      }
      if (finished.length < sides.length) {
        return `${allOf(finished)} ${finished.length > 1 ? 'have' : 'has'} finished.`;
      }
      const result = isTie
        ? 'It is as good as a tie'
        : `${allOf(winners)} ${winners.length > 1 ? 'win' : 'wins'}, with the fewest pops`;
      return `${result}. They all answer ${grouped(length)}.`;
    },
  });
}

/** A search with a mistake in it, beside the right one. */
export function mistakeBesideRight(wrong: SearchTimeline, right: SearchTimeline): Timeline {
  const runners = [wrong, right];
  return sideBySide(runners, 'cell', {
    panel: ({ frame, isFinished }, index) => {
      const [{ scene }] = frame.boards;
      const isWrong = runners[index].result.length !== right.result.length;
      const lines = scene.lines?.map((line) => ({ ...line, kind: 'mistake' as const }));
      return {
        scene: isWrong ? { ...scene, lines } : scene,
        title: runners[index].search.label,
        note: isFinished ? grouped(runners[index].result.length) : '',
        tone: isWrong ? 'wrong' : 'right',
      };
    },
    caption: (sides) =>
      sides.every(({ isFinished }) => isFinished)
        ? `The left one answers ${wrong.result.length}, but ${right.result.length} is the shortest.`
        : `Left: ${sides[0].frame.caption}`,
  });
}
