// The query, and the user whom the annotator plays.

import { hint, scroller, typingBox } from './controls.js';
import { h, line } from './dom.js';
import { markedText } from './marking.js';
import { bubble, folded, richText } from './rich.js';
import { shortcuts } from './shortcuts.js';
import { word } from './texts.js';
import { intentField } from './typing.js';

/** @typedef {import('./types.js').Task} Task */

/**
 * @param {string} caption  The id of a word.
 * @param {...import('./dom.js').Child} content
 */
function part(caption, ...content) {
  return h('div.stack', {}, line('h2.caption', word(caption)), ...content);
}

/** @param {Task} task */
export function queryPanel({ query, tagging, step, steps }) {
  const canRetag = step !== 'read' && steps[0].id === 'read' && steps[0].canVisit;
  return scroller('section.panel.query', word('asked'),
    query.tools && part('tools', folded(query.tools)),
    query.context.text && part('context', richText(query.context)),
    query.history.length > 0 && part('earlierMessages', ...query.history.map(bubble)),
    part('asked', h('div.asked', { 'data-long': query.text.length > 240 },
      query.pieces ? markedText(query.pieces, Boolean(tagging)) : richText(query))),
    query.labels.length > 0 && h('div.row', {}, ...query.labels.map(label => line('span.chip', label)),
      canRetag && hint(word('correctTags'), { do: 'visit', step: 'read' })));
}

/** @param {Task} task */
export function intentPanel(task) {
  const { intent } = task;
  if (!intent)
    return null;
  const finish = { do: 'finishIntent' };
  const saved = { text: intent.goal.text, invitation: word('intentInvitation') };
  return scroller('section.panel.intent', word('wants'),
    line('h2.caption', intent.caption),
    intent.writing ? typingBox(intentField(task), saved, word('wants'), finish, { 'data-home': true }) : richText(intent.goal),
    line('p.muted', intent.answers),
    intent.writing && h('div.row', {}, hint(word('intentDone'), finish, word('enter'))),
    intent.canChange && h('div.row', {}, hint(word('change'), { do: 'editIntent' }, shortcuts.editIntent.key)));
}
