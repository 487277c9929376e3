// The way in through an open link: consent first, and then a link of one's own.

import { insist } from './api.js';
import { button } from './controls.js';
import { line } from './dom.js';
import { keep, kept } from './kept.js';
import { article } from './rich.js';
import { noticePage } from './screens.js';
import { word } from './texts.js';

function newToken() {
  return Array.from(crypto.getRandomValues(new Uint8Array(16)), byte => byte.toString(16).padStart(2, '0')).join('');
}

/** The place that this browser has taken with this very address, which holds the participant's id. */
export function ownPlace() {
  /** @type {{token: string, parameter: string, id: string}[]} */
  const places = kept(`places:${location.hash}`) || [];
  return places.find(({ parameter, id }) => new URLSearchParams(location.search).get(parameter) === id);
}

/** @param {string} token */
export function useToken(token) {
  history.replaceState(null, '', `${location.pathname}#${token}`);
}

/**
 * Resolves once the participant has a place, and never if they are refused.
 * @param {import('./types.js').Welcome} welcome
 * @param {(page: HTMLElement) => void} show
 * @returns {Promise<void>}
 */
export function join({ idParameter, consent, refusal }, show) {
  const id = new URLSearchParams(location.search).get(idParameter);
  /** @param {string} text */
  const say = text => show(noticePage(word('welcome'), line('p', text, { role: 'alert' })));
  return new Promise(admitted => {
    const ask = async () => {
      // It is kept before it is sent, since the answer may be lost.
      const place = ownPlace() || { token: newToken(), parameter: idParameter, id };
      const shelf = `places:${location.hash}`;
      if (!ownPlace())
        keep(shelf, [...kept(shelf) || [], place]);
      say(word('saving'));
      const { status, json } = await insist('join', { id, token: place.token }, () => say(word('offline')));
      if (status !== 200) {
        say(json.error);
        return;
      }
      useToken(place.token);
      admitted();
    };
    if (!id || id.includes('{{') || refusal) // Prolific's placeholder, left unfilled
      say(refusal || word('noId'));
    else
      show(noticePage(word('welcome'), article(consent), button('button.primary', word(consent.length ? 'agree' : 'start'), ask)));
  });
}
