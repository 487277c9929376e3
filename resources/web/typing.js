// Typed text, from the keystroke until the study has saved it. It outlasts a reload or a closed tab.

import { keep, kept } from './kept.js';

/**
 * @typedef {{key: string, action: import('./types.js').Action}} Field  A box, and the action that fills it.
 * @typedef {Field & {text: string, isSaved: boolean}} Entry
 */

/** @type {Map<string, Entry>} */
const entries = new Map();
let shelf = '';

/** @param {import('./types.js').Task} task */
export function intentField(task) {
  return { key: `${task.id}:intent`, action: { do: 'typeIntent' } };
}

/**
 * @param {import('./types.js').Task} task
 * @param {number} card
 */
export function replyField(task, card) {
  return { key: `${task.id}:reply:${card}:${task.cards[card].turns.length}`, action: { do: 'typeReply', card } };
}

/**
 * @param {import('./types.js').Task} task
 * @param {number} question
 */
export function answerField(task, question) {
  return { key: `${task.id}:answer:${task.step}:${question}`, action: { do: 'typeAnswer', question } };
}

/** @param {import('./types.js').Task} task */
function fieldsOf(task) {
  return [
    ...task.intent && task.intent.writing ? [intentField(task)] : [],
    ...task.cards.flatMap((card, index) => card.box ? [replyField(task, index)] : []),
    ...task.questions.flatMap(question => question.box ? [answerField(task, question.place)] : []),
  ];
}

export function unsaved() {
  return [...entries.values()].filter(entry => !entry.isSaved);
}

function store() {
  keep(shelf, unsaved().length ? unsaved() : null);
}

/**
 * @param {Field} field
 * @param {string} text
 */
export function record(field, text) {
  entries.set(field.key, { ...field, text, isSaved: false });
  store();
}

/**
 * @param {Field} field
 * @param {string} saved  What the study has.
 */
export function textOf(field, saved) {
  const entry = entries.get(field.key);
  return entry ? entry.text : saved;
}

/** @param {Entry[]} sent  Entries that were typed over since are other objects, and stay unsaved. */
export function markSaved(sent) {
  for (const entry of sent)
    entry.isSaved = true;
  if (sent.length)
    store();
}

/**
 * Lets the study's text show again, except in boxes that still hold something newer.
 * @param {import('./types.js').State} state
 */
export function yieldTo(state) {
  if (!shelf) {
    shelf = `typed:${state.annotator}`;
    for (const entry of kept(shelf) || [])
      entries.set(entry.key, entry);
  }
  if (state.problem)
    return;
  const open = new Set((state.task ? fieldsOf(state.task) : []).map(field => field.key));
  const hadUnsaved = unsaved().length > 0;
  for (const [key, entry] of entries) {
    if (entry.isSaved || !open.has(key))
      entries.delete(key);
  }
  if (hadUnsaved)
    store();
}
