// The whole page, for each situation.

import { intentPanel, queryPanel } from './brief.js';
import { cardGrid } from './cards.js';
import { h, line } from './dom.js';
import { alerts, banners, footer, header, rankingRow } from './frame.js';
import { questionPanel, taggingPanel } from './questions.js';
import { connection, state } from './session.js';
import { word } from './texts.js';

/** @typedef {import('./dom.js').Child} Child */

/** @param {import('./types.js').Task} task */
function taskScreen(task) {
  return h('main.task', { tabindex: -1, 'data-key': task.id, 'data-step': task.step, 'data-long': task.longBrief },
    banners(task),
    h('div.stage', {},
      h('div.brief', {}, queryPanel(task), intentPanel(task)),
      h('div.work', {}, taggingPanel(task), cardGrid(task), rankingRow(task), questionPanel(task))));
}

function endingScreen() {
  const { ending } = state;
  return h('main.notice', { tabindex: -1, 'data-key': 'ending', 'data-ending': ending && ending.kind },
    ending && h('div.panel', {}, line('h2', ending.title), line('p.muted', ending.text),
      ending.url && h('a.primary', { href: ending.url }, word('finish'))));
}

/**
 * A page with nothing to label on it.
 * @param {string} title
 * @param {...Child} content
 */
export function noticePage(title, ...content) {
  return h('div', { id: 'page' }, h('main.notice', { 'data-key': 'notice' }, h('div.panel', {}, line('h1', title), ...content)));
}

export function badLinkPage() {
  return noticePage(word('badLinkTitle'), line('p.muted', word('badLink')));
}

export function workPage() {
  return connection === 'refused'
    ? badLinkPage()
    : h('div', { id: 'page' }, header(), alerts(), state.task ? taskScreen(state.task) : endingScreen(), footer());
}
