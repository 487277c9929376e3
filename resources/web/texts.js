// The page's own words, which come from the program's translations.

import { insist } from './api.js';

/** @type {import('./types.js').Texts} */
export let texts;

export async function loadTexts() {
  texts = (await insist('texts')).json;
  document.documentElement.lang = texts.language.replace('_', '-');
  document.documentElement.dir = texts.direction;
}

/**
 * @param {string} id
 * @param {...(string | number)} values  For %1, %2 and so on.
 */
export function word(id, ...values) {
  return texts.words[id].replace(/%(\d)/g, (_, place) => String(values[place - 1]));
}
