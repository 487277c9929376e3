// The plain keys, whose meaning depends on the step.

import { markChosenWords } from './marking.js';
import { act } from './session.js';
import { latinKey } from './shortcuts.js';
import { texts } from './texts.js';

/** @typedef {import('./types.js').Task} Task */

let digits = { question: '', typed: '', time: 0 };

/**
 * "1" and then "0" choose 10, where a scale has it.
 * @param {Task} task
 * @param {string} digit
 * @param {number} time
 */
function answer(task, digit, time) {
  const question = task.questions.find(each => each.active);
  if (!question)
    return;
  const name = `${task.id}:${task.step}:${question.place}`;
  const typed = (digits.question === name && time - digits.time < 1000 ? digits.typed : '') + digit;
  digits = { question: name, typed, time };
  const level = question.options.map(({ key }) => key !== '' && typed.endsWith(key)).lastIndexOf(true);
  if (level >= 0)
    act({ do: 'answer', question: question.place, level });
}

/**
 * @param {Task} task
 * @param {KeyboardEvent} event
 */
function readingAction({ tagging }, event) {
  const key = latinKey(event);
  if (!tagging)
    return null;
  if (tagging.levels[Number(key) - 1])
    return { do: 'ambiguity', level: Number(key) };
  const tags = tagging.groups.flatMap(group => group.tags);
  const tag = tags.find(each => each.key === event.key.toUpperCase()) || tags.find(each => each.key === key);
  return tag && { do: 'tag', id: tag.id };
}

/**
 * @param {Task} task
 * @param {KeyboardEvent} event
 */
function rankingAction({ cards }, event) {
  const key = latinKey(event);
  const card = cards.findIndex(each => each.letter === key);
  if (card >= 0)
    return { do: event.shiftKey ? 'rankTied' : 'rankNext', card };
  const command = new Map([['=', 'tieAll'], ['Backspace', 'clearRanks'], ['X', 'allBad']]).get(key);
  return command ? { do: command } : null;
}

/**
 * Returns whether the key means something at this step.
 * @param {Task} task
 * @param {KeyboardEvent} event
 */
export function pressStepKey(task, event) {
  const key = latinKey(event);
  if (task.answering && /^\d$/.test(key)) {
    answer(task, key, event.timeStamp);
    return true;
  }
  if (task.tagging && key === ' ') {
    markChosenWords(task.query.pieces || []);
    return true;
  }
  const outcome = task.step === 'role-play' && texts.outcomes[Number(key) - 1];
  const action = outcome ? { do: 'outcome', outcome: outcome.id } : task.ranking ? rankingAction(task, event) : readingAction(task, event);
  if (action)
    act(action);
  return Boolean(action);
}
