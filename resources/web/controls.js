import { h } from './dom.js';
import { act, type } from './session.js';
import { textOf } from './typing.js';

/** @typedef {import('./types.js').Action | (() => void)} Effect */

const longestTypedText = 20000;

/**
 * @param {string} selector
 * @param {string} text
 * @param {Effect} effect
 * @param {string} key  What to press instead.
 * @param {import('./dom.js').Attributes} attributes
 */
export function button(selector, text, effect, key = '', attributes = {}) {
  const onclick = typeof effect === 'function' ? effect : () => act({ ...effect });
  const name = typeof effect === 'function' ? undefined : effect.do;
  return h(selector, { type: 'button', onclick, 'data-do': name, ...attributes },
    key && h('kbd', { 'aria-hidden': true }, key), h('span', { dir: 'auto' }, text));
}

/**
 * @param {string} text
 * @param {boolean} isChosen
 * @param {Effect} effect
 * @param {string} key
 * @param {import('./dom.js').Attributes} attributes
 */
export function chip(text, isChosen, effect, key = '', attributes = {}) {
  return button('button.chip', text, effect, key, { 'aria-pressed': isChosen, ...attributes });
}

/**
 * @param {string} text
 * @param {Effect} effect
 * @param {string} key
 * @param {import('./dom.js').Attributes} attributes
 */
export function hint(text, effect, key = '', attributes = {}) {
  return button('button.hint', text, effect, key, attributes);
}

/**
 * @param {string} label
 * @param {...import('./dom.js').Child} children
 */
export function group(label, ...children) {
  return h('div.row', { role: 'group', 'aria-label': label }, ...children);
}

/**
 * @param {string} label
 * @param {string} text
 * @param {import('./dom.js').Attributes} attributes
 */
export function textArea(label, text, attributes) {
  const box = /** @type {HTMLTextAreaElement} */ (
    h('textarea', { rows: 2, dir: 'auto', maxlength: longestTypedText, 'aria-label': label, ...attributes }));
  box.value = text;
  return box;
}

/**
 * A box whose text is saved as it is typed. Enter in it does `onEnter`.
 * @param {import('./typing.js').Field} field
 * @param {import('./types.js').Box} saved
 * @param {string} label
 * @param {import('./types.js').Action} onEnter
 * @param {import('./dom.js').Attributes} attributes
 */
export function typingBox(field, saved, label, onEnter, attributes) {
  return textArea(label, textOf(field, saved.text), {
    'data-key': field.key,
    'data-enter': JSON.stringify(onEnter),
    placeholder: saved.invitation,
    enterkeyhint: 'send',
    oninput: event => type(field, event.target.value),
    ...attributes,
  });
}

/**
 * A part that scrolls by itself, which the keyboard must be able to reach.
 * @param {string} selector
 * @param {string} label
 * @param {...import('./dom.js').Child} children
 */
export function scroller(selector, label, ...children) {
  return h(`${selector}.scroller`, { role: 'group', 'aria-label': label, tabindex: 0 }, ...children);
}
