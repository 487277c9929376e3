// What is asked with chips: the ambiguity and tags of step 1, and the study's own questions.

import { chip, group, scroller, typingBox } from './controls.js';
import { h, line } from './dom.js';
import { act } from './session.js';
import { word } from './texts.js';
import { answerField } from './typing.js';

/** @typedef {import('./types.js').Task} Task */

/**
 * @param {string} heading
 * @param {string} aside
 */
function title(heading, aside = '') {
  return h('div.row.title', {}, line('h2', heading), line('span.caption', aside));
}

/** @param {Task} task */
export function taggingPanel({ tagging, answering }) {
  if (!tagging)
    return null;
  const levels = tagging.levels.map(({ text, chosen }, index) =>
    chip(text, chosen, { do: 'ambiguity', level: index + 1 }, answering ? '' : String(index + 1)));
  const groups = tagging.groups.map(({ heading, tags }) => h('div.tags', {},
    line('h3.caption', heading),
    group(heading || word('tags'), ...tags.map(tag =>
      chip(tag.text, tag.chosen, { do: 'tag', id: tag.id }, tag.key, { title: tag.explanation })))));
  return scroller('section.panel.tagging', word('howAmbiguous'),
    h('div.stack', {}, title(word('howAmbiguous')), group(word('howAmbiguous'), ...levels)),
    groups.length > 0 && h('div.stack', {}, title(word('whySo'), word('anyThatApply')), ...groups),
    h('div.stack', {}, title(word('whichWords'), word('optional')),
      line('p.muted.withKeys', word('markingHelp')), line('p.muted.withTouch', word('markingByTouch'))));
}

/**
 * @param {Task} task
 * @param {import('./types.js').Question} question
 */
function questionRow(task, { place, heading, aside, active, options, box }) {
  const onclick = () => active || act({ do: 'question', question: place });
  return h('div.stack.question', { 'data-active': active },
    title(heading, aside),
    box
      ? typingBox(answerField(task, place), box, heading, { do: 'advance' }, { 'data-home': active, onclick })
      : group(heading, ...options.map(({ text, key, chosen }, level) =>
        chip(text, chosen, { do: 'answer', question: place, level }, active && key !== text ? key : ''))));
}

/** @param {Task} task */
export function questionPanel(task) {
  return task.questions.length > 0
    && scroller('section.panel.questions', word('questions'), ...task.questions.map(question => questionRow(task, question)));
}
