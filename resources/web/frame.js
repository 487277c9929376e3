// What stands around the task: the steps and progress above, the hints and the way on below.

import { askFor } from './api.js';
import { button, chip, group, hint } from './controls.js';
import { editNote, leaveTask, showEarlierTasks, showGuidelines, skipOrFlag } from './dialogs.js';
import { h, line } from './dom.js';
import { keep } from './kept.js';
import { look, toggleRaw } from './look.js';
import { act, complaint, connection, exchange, isSaved, state } from './session.js';
import { shortcuts } from './shortcuts.js';
import { loadTexts, texts, word } from './texts.js';

/** @typedef {import('./types.js').Task} Task */

/**
 * @param {string} text  The id of a word.
 * @param {string} name  The shortcut's.
 * @param {import('./controls.js').Effect} effect
 * @param {boolean} disabled
 */
function shortcutHint(text, name, effect, disabled = false) {
  return hint(word(text), effect, shortcuts[name].key, { 'data-do': name, disabled });
}

function languagePicker() {
  /** @param {any} event */
  const onchange = async ({ target }) => {
    keep('language', target.value);
    askFor(target.value);
    target.blur();
    await loadTexts();
    exchange();
  };
  const [english, ...translations] = texts.languages.map(
    ({ id, text }) => h('option', { value: id, selected: id === texts.language }, text));
  return h('select', { 'aria-label': word('language'), onchange },
    english, h('optgroup', { label: word('modelTranslated') }, ...translations));
}

/** @param {Task} task */
function stepChips({ steps, step }) {
  return steps.map(({ id, text, done, canVisit, explanation }) => button('button.chip.step', text, { do: 'visit', step: id }, '', {
    'aria-current': id === step ? 'step' : undefined,
    'data-done': done,
    disabled: !canVisit && id !== step,
    title: explanation || undefined,
  }));
}

export function header() {
  const { task, progress, annotator } = state;
  const saved = h('span.saved', { 'data-saved': isSaved() }, h('span', {}, word('allSaved')), h('span', {}, word('saving')));
  return h('header.row', {},
    h('h1', {}, 'SecondTurn'),
    task && h('nav.row', { 'aria-label': word('steps') }, ...stepChips(task)),
    h('span.stretch'),
    line('span.muted.count', progress.text),
    Boolean(progress.total) && h('progress', { 'aria-label': word('progress'), value: progress.done, max: Number(progress.total) }),
    h('span.caption.who', {}, h('bdi', {}, annotator), ' · ', saved),
    languagePicker());
}

/** It is always there, so that a screen reader tells of what appears in it. */
export function alerts() {
  const text = complaint || (connection === 'offline' ? word('offline') : state.problem);
  return h('div.alerts', { role: 'alert' }, line('p.banner.problem', text));
}

/** @param {Task} task */
export function banners({ tip, revising }) {
  return h('div.stack.banners', {},
    revising && h('div.banner.revising.row', {}, line('span.stretch', revising),
      shortcutHint('earlier', 'earlier', () => leaveTask({ do: 'earlier' })),
      shortcutHint('later', 'later', () => leaveTask({ do: 'later' })),
      hint(word('toQueue'), () => leaveTask({ do: 'toQueue' }))),
    line('p.banner', tip));
}

/** @param {Task} task */
export function rankingRow({ ranking, step, allBad }) {
  return ranking && h('div.row.ranking', {},
    line('p.muted.stretch.withKeys', word('rankingHelp')),
    button('button.chip', word('tieAll'), { do: 'tieAll' }, '='),
    step === 'rank' && chip(word('allBad'), allBad, { do: 'allBad' }, 'X', { 'data-outcome': 'failed' }),
    button('button.chip', word('clearRanks'), { do: 'clearRanks' }, '⌫'));
}

export function footer() {
  const { task, canUndo } = state;
  /** @param {MouseEvent} event  The second click of a double click would land in the next step. */
  const onclick = event => event.detail > 1 || act({ do: 'advance' });
  return h('footer', {},
    group(word('task'),
      task && hint(word('back'), { do: 'back' }, word('esc'), { disabled: !task.canGoBack }),
      shortcutHint('undo', 'undo', { do: 'undo' }, !canUndo),
      shortcutHint('guidelines', 'guidelines', () => showGuidelines()),
      task && shortcutHint(task.note ? 'noted' : 'note', 'note', () => editNote(task)),
      task && shortcutHint(task.flag === null ? 'skipOrFlag' : 'flagged', 'skipOrFlag', () => skipOrFlag(task)),
      task && shortcutHint(look.isRaw ? 'rawOn' : 'raw', 'raw', toggleRaw),
      shortcutHint('earlierTasks', 'earlierTasks', showEarlierTasks)),
    task && h('div.onward', {},
      h(task.doubt ? 'p.warning' : 'p.caption', { role: 'status', dir: 'auto' }, task.doubt || task.blocker),
      h('button.primary', { type: 'button', 'data-do': 'advance', 'aria-disabled': Boolean(task.blocker), onclick },
        task.advance, h('span.withKeys', { 'aria-hidden': true }, ' ↵'))));
}
