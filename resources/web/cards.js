// The candidates, each with its conversation and what can be done with it.

import { chip, group, hint, scroller, typingBox } from './controls.js';
import { showDetails } from './details.js';
import { h, line } from './dom.js';
import { look } from './look.js';
import { act } from './session.js';
import { shortcuts } from './shortcuts.js';
import { texts, word } from './texts.js';
import { transcript } from './transcript.js';
import { replyField, textOf } from './typing.js';

/** @typedef {import('./types.js').Task} Task */

/**
 * @param {Task} task
 * @param {number} index
 */
function replying(task, index) {
  const card = task.cards[index];
  const field = replyField(task, index);
  const send = { do: 'send', card: index };
  /** @param {string} key */
  const keyIfActive = key => card.active ? key : '';
  const endHere = () => /** @type {HTMLElement} */ (document.querySelector('main')).focus();
  return h('div.stack.replying', {},
    card.box && typingBox(field, card.box, word('yourReply', card.letter), send, { 'data-home': card.active && !task.answering }),
    look.strayDigitIn === field.key && line('p.warning', word('sendJust', textOf(field, '').trim())),
    line('p.warning', card.leakWarning),
    line('p.bad', card.liveProblem, { role: 'alert' }),
    h('div.row', {},
      card.box && hint(word('send'), send, keyIfActive(word('enter'))),
      card.offersEnding && hint(word('endHere'), endHere, keyIfActive(word('esc'))),
      ...card.hints.map(offer => hint(offer.text, { do: offer.do, card: index }, keyIfActive(shortcuts[offer.do].key)))));
}

/**
 * @param {Task} task
 * @param {number} index
 */
function outcomes(task, index) {
  const card = task.cards[index];
  const showsKeys = card.active && card.acceptsOutcome && !task.answering;
  return h('div.stack.verdict', {},
    line('p.caption', card.outcomeQuestion),
    group(card.outcomeQuestion, ...texts.outcomes.map(({ id }, place) => chip(
      word(id), card.outcome === id, { do: 'outcome', outcome: id, card: index }, showsKeys ? String(place + 1) : '',
      { 'data-outcome': id, disabled: !card.acceptsOutcome }))));
}

/**
 * @param {Task} task
 * @param {number} index
 */
function places(task, index) {
  const card = task.cards[index];
  const outcome = texts.outcomes.find(({ id }) => id === card.outcome);
  return h('div.row.verdict', {},
    line('span.caption', word('place')),
    group(word('place'), ...task.cards.map((_, before) => chip(
      String(before + 1), card.place === before + 1, { do: 'place', card: index, place: before + 1 }, '',
      { 'aria-label': word('givePlace', card.letter, before + 1) }))),
    outcome && line('span.chip.ended', outcome.text, { 'data-outcome': outcome.id }));
}

/**
 * @param {Task} task
 * @param {number} index
 */
function candidate(task, index) {
  const card = task.cards[index];
  /** @param {MouseEvent} event */
  const onclick = event => {
    const isOnControl = /** @type {Element} */ (event.target).closest('button, summary');
    if (index !== task.activeCard && !isOnControl && !String(getSelection()))
      act({ do: 'activate', card: index });
  };
  const name = word('candidate', card.letter);
  const states = { 'data-highlighted': card.highlighted, 'data-active': index === task.activeCard };
  const detailsKey = card.active ? shortcuts.details.key : '';
  return h('section.panel.card', { 'aria-label': name, ...states, onclick },
    h('div.row.title', {}, h('h2', {}, card.letter), line('span.caption', card.position), h('span.stretch'),
      task.playing && hint(word('details'), () => showDetails(task, index), detailsKey, { 'data-do': 'details' }),
      task.ranking && hint(card.pick, { do: 'rankNext', card: index }, card.letter)),
    line('p.caption', card.summary),
    scroller('div.transcript', name, ...transcript(card)),
    replying(task, index),
    card.outcomeQuestion && outcomes(task, index),
    task.ranking && places(task, index));
}

/** @param {Task} task */
export function cardGrid(task) {
  return task.cards.length > 0 && h('div.cards', {}, ...task.cards.map((_, index) => candidate(task, index)));
}
