// The height of a figure in an iframe, which the Embed dialog predicts and embed.html reports.

const BOARD_HEIGHT = '--ringwalk-board-height';
const TALLEST_BOARD = 420;
/** A board is never shorter than this, because of its own `min-height`. */
const LOWEST_BOARD = 64;
/** Below this, a figure that scrolls is better than a smaller board. */
const LOWEST_USEFUL_BOARD = 140;

/** The height that a player takes when no window limits it. `width` is a CSS length. */
export function naturalHeight(player: HTMLElement, width = ''): number {
  return heightWith(player, TALLEST_BOARD, width);
}

/** Shrinks a player's board until all of it fits a height, where that is possible. */
export function fitHeight(player: HTMLElement, height: number): void {
  const around = heightWith(player, LOWEST_BOARD) - LOWEST_BOARD;
  const board = naturalHeight(player) <= height ? TALLEST_BOARD : height - around;
  const value = board < LOWEST_USEFUL_BOARD ? null : `${Math.min(board, TALLEST_BOARD)}px`;
  player.style.setProperty(BOARD_HEIGHT, value);
}

/** Measures the player with a board of this height, and restores it before the browser paints. */
function heightWith(player: HTMLElement, board: number, width = ''): number {
  const { style } = player;
  const before = style.cssText;
  style.setProperty(BOARD_HEIGHT, `${board}px`);
  style.setProperty('--least-height', '0');
  style.width = width;
  const { height } = player.getBoundingClientRect();
  style.cssText = before;
  return Math.ceil(height);
}
