import { request } from './api.js';
import { chip, group, textArea } from './controls.js';
import { h, line } from './dom.js';
import { keep, kept } from './kept.js';
import { showModal } from './modal.js';
import { article } from './rich.js';
import { act, state } from './session.js';
import { latinKey, shortcuts } from './shortcuts.js';
import { texts, word } from './texts.js';

/** @typedef {import('./types.js').Task} Task */

/** @param {Task} task */
export function editNote(task) {
  const shelf = `note:${task.id}`; // a reload keeps what was typed
  let text = kept(shelf) || task.note;
  let isSent = false;
  /** @param {any} event */
  const oninput = event => keep(shelf, text = event.target.value);
  showModal({
    title: word('noteTitle'),
    content: () => [line('p.muted', word('noteHelp')), textArea(word('noteTitle'), text, { rows: 4, oninput })],
    choices: [{ text: word('save'), effect: () => (isSent = act({ do: 'note', text })) }],
    onClose: () => isSent || keep(shelf, null),
  });
}

/** @param {Task} task */
export function forgetSavedNote({ id, note }) {
  const typed = kept(`note:${id}`);
  if (typed !== null && typed.trim() === note)
    keep(`note:${id}`, null);
}

/** @param {Task} task */
export function skipOrFlag(task) {
  let reason = task.flag || '';
  /** @param {string} text */
  const choose = text => {
    reason = text;
    modal.redraw();
  };
  /** @param {string} name */
  const withReason = name => () => reason.trim() !== '' && act({ do: name, text: reason });
  const modal = showModal({
    title: word('skipTitle'),
    content: () => [
      line('p.muted', task.skipping),
      group(word('reason'), ...texts.reasons.map((text, index) => chip(text, text === reason, () => choose(text), `Alt+${index + 1}`))),
      textArea(word('reason'), reason, { placeholder: word('reasonInvitation'), oninput: event => choose(event.target.value) }),
    ],
    choices: [
      { text: word('skip'), effect: withReason('skip') },
      { text: word('flag'), effect: withReason('flag') },
      ...task.flag === null ? [] : [{ text: word('unflag'), effect: () => act({ do: 'flag' }) }],
    ],
    onKey(event) {
      const preset = event.altKey && texts.reasons[Number(latinKey(event)) - 1];
      if (preset)
        choose(preset);
      return Boolean(preset);
    },
  });
}

/**
 * Goes to another task, after asking if that would drop changes.
 * @param {import('./types.js').Action} action
 */
export function leaveTask(action) {
  if (!state.task || !state.task.unsubmittedChanges) {
    act(action);
    return;
  }
  showModal({
    title: word('earlierTitle'),
    content: () => [line('p', word('leaveChanged'))],
    choices: [{ text: word('dropChanges'), effect: () => act(action) }],
  });
}

export async function showEarlierTasks() {
  const { status, json } = await request('earlier');
  if (status !== 200 || document.querySelector('dialog'))
    return;
  /** @type {import('./types.js').EarlierTask[]} */
  const tasks = json.tasks;
  /** @param {string} id */
  const open = id => {
    modal.close();
    leaveTask({ do: 'revise', id });
  };
  const modal = showModal({
    title: word('earlierTitle'),
    dismissal: word('close'),
    content: () => [
      line('p.muted', word(tasks.length ? 'newestFirst' : 'noneEarlier')),
      ...tasks.map(task => h('button.earlier', { type: 'button', onclick: () => open(task.id) },
        line('span', task.query), line('span.caption', task.intent), line('span.caption', task.state))),
    ],
  });
}

function keyTable() {
  const rows = [
    [word('enter'), 'keyEnter'], [word('esc'), 'keyEsc'], ['1 2 3', 'keyDigits'], [word('letters'), 'keyLetters'], ['← →', 'keyArrows'],
    ...Object.values(shortcuts).map(({ key, about }) => [key, about]),
  ];
  return h('table.keys', {}, ...rows.map(([key, about]) =>
    h('tr', {}, h('th', { scope: 'row' }, h('kbd', {}, key)), h('td', {}, word(about)))));
}

/** @param {boolean} isUnasked  Then they are shown only until they have been read, and again when they change. */
export async function showGuidelines(isUnasked = false) {
  const { status, json } = await request('guidelines');
  if (status !== 200 || document.querySelector('dialog'))
    return;
  const { guidelines, tags } = /** @type {import('./types.js').Guidelines} */ (json);
  const shelf = `guidelines:${state.annotator}`;
  if (isUnasked && (!guidelines.length || JSON.stringify(kept(shelf)) === JSON.stringify(guidelines)))
    return;
  showModal({
    title: word('guidelinesTitle'),
    dismissal: word('goOn'),
    content: () => [
      article(guidelines),
      tags.length > 0 && line('h3', word('tags')),
      ...tags.map(({ text, explanation }) => h('div', {}, line('strong', text), line('p.plain.muted', explanation))),
      h('div.stack.withKeys', {}, line('h3', word('keys')), keyTable()),
    ],
    onClose: () => keep(shelf, guidelines),
  });
}

let shownFeedback = 0;

/** It comes with the state that follows a practice task, and shows until it has been read. */
export function showFeedback() {
  const { feedback, seq, annotator } = state;
  const shelf = `feedback:${annotator}`;
  if (!feedback || shownFeedback === seq || kept(shelf) === seq)
    return;
  shownFeedback = seq;
  showModal({ title: word('practice'), dismissal: word('goOn'), content: () => [article(feedback)], onClose: () => keep(shelf, seq) });
}
