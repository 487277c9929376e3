// Marking the words of the query that make it ambiguous.

import { h } from './dom.js';
import { look } from './look.js';
import { act } from './session.js';

/** @typedef {import('./types.js').Piece} Piece */

/** @param {Piece[]} pieces */
const wordsAmong = pieces => pieces.filter(piece => piece.start !== undefined);

/** @param {Piece[]} pieces */
function chosenAmong(pieces) {
  if (!look.words)
    return [];
  const { anchor, cursor } = look.words;
  return wordsAmong(pieces).slice(Math.min(anchor, cursor), Math.max(anchor, cursor) + 1);
}

/** @param {Piece[]} words */
function toggle(words) {
  if (words.length)
    act({ do: 'span', start: words[0].start, end: words[words.length - 1].end });
}

/**
 * @param {Piece[]} pieces
 * @param {number} direction
 * @param {boolean} extend
 */
export function moveWord(pieces, direction, extend) {
  const last = wordsAmong(pieces).length - 1;
  const from = look.words ? look.words.cursor : direction > 0 ? -1 : last + 1;
  const cursor = Math.max(0, Math.min(last, from + direction));
  look.words = { cursor, anchor: extend && look.words ? look.words.anchor : cursor };
  look.redraw();
}

/** @param {Piece[]} pieces */
export function markChosenWords(pieces) {
  toggle(chosenAmong(pieces));
}

/**
 * @param {Piece[]} pieces
 * @param {boolean} canMark
 */
export function markedText(pieces, canMark) {
  const chosen = new Set(canMark ? chosenAmong(pieces) : []);
  /** @param {MouseEvent} event */
  const onmouseup = ({ target, currentTarget, button }) => {
    const spans = [.../** @type {Element} */ (currentTarget).children];
    const selection = /** @type {Selection} */ (getSelection());
    const isDragged = !selection.isCollapsed;
    /** @param {Element} span */
    const isTaken = span => isDragged ? selection.containsNode(/** @type {Node} */ (span.firstChild), true) : span === target;
    if (button === 0) {
      toggle(wordsAmong(pieces.filter((_, index) => isTaken(spans[index]))));
      selection.removeAllRanges();
    }
  };
  return h('p.plain', { dir: 'auto', onmouseup: canMark ? onmouseup : undefined }, ...pieces.map(piece => h(
    piece.marked ? 'mark' : 'span',
    { 'data-word': canMark && piece.start !== undefined, 'data-chosen': chosen.has(piece) },
    piece.text)));
}
