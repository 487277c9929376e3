// What only this page knows of how the task is shown.

export const look = {
  isRaw: false,
  /** @type {?{anchor: number, cursor: number}} The words of the query that are chosen with the arrow keys. */
  words: null,
  /** The box whose lone digit waits for a second Enter. */
  strayDigitIn: '',
  /** Draws the page again. */
  redraw: () => {},
};

export function toggleRaw() {
  look.isRaw = !look.isRaw;
  look.redraw();
}
