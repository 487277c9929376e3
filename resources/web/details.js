// What else can be said of a candidate: its faults, its kind, and ratings of its question.

import { chip, group } from './controls.js';
import { h, line } from './dom.js';
import { showModal } from './modal.js';
import { act } from './session.js';
import { latinKey } from './shortcuts.js';
import { texts, word } from './texts.js';
import { transcript } from './transcript.js';

// Two rows of the keyboard, in the order of the chips.
const faultKeys = [...'ASDFGH'];
const kindKeys = [...'QWERTYUI'];
const ratingKeys = [...'12345'];

/** @param {?string} kind */
const asks = kind => texts.kinds.some(each => each.id === kind && each.asks);

/**
 * @param {import('./types.js').Task} task
 * @param {number} index
 */
export function showDetails({ cards, rubric, query, intent }, index) {
  const card = cards[index];
  const faults = new Set(card.faults);
  const ratings = new Map(Object.entries(card.ratings));
  let { kind } = card;
  let nextRated = 0;
  const isRated = () => asks(kind) && rubric.length > 0;

  /** @param {() => unknown} change */
  const changing = change => () => {
    change();
    modal.redraw();
  };
  const toggleFault = texts.faults.map(({ id }) => changing(() => faults.delete(id) || faults.add(id)));
  const chooseKind = texts.kinds.map(({ id }) => changing(() => { kind = id; }));
  /**
   * @param {number} row
   * @param {number} value  0 takes the rating off.
   */
  const rate = (row, value) => changing(() => {
    if (value)
      ratings.set(rubric[row].id, value);
    else
      ratings.delete(rubric[row].id);
    nextRated = (row + 1) % rubric.length;
  });

  const ratingRows = () => rubric.map(({ id, text, question }, row) => h('div.stack.question', { 'data-active': row === nextRated },
    h('div.row.title', {}, line('strong', text), line('span.caption', question)),
    group(text, ...ratingKeys.map(key => {
      const isChosen = ratings.get(id) === Number(key);
      return chip(key, isChosen, rate(row, isChosen ? 0 : Number(key)));
    }))));
  const content = () => [h('div.sideBySide', {},
    h('div.stack', {}, line('p.caption', word('asked')), line('p.plain.clipped', query.text),
      line('p.caption', word('wants')), line('p.plain.clipped', intent && intent.goal.text), ...transcript(card)),
    h('div.stack', {},
      line('h3', word('whatWentWrong')),
      group(word('whatWentWrong'), ...texts.faults.map(({ id, text }, place) =>
        chip(text, faults.has(id), toggleFault[place], faultKeys[place], { 'data-outcome': 'failed' }))),
      line('h3', word('whatKind')),
      group(word('whatKind'), ...texts.kinds.map(({ id, text }, place) => chip(text, id === kind, chooseKind[place], kindKeys[place]))),
      asks(kind) !== asks(card.kind) && line('p.warning', word('replayWarning')),
      isRated() && h('div.stack', {},
        h('div.row.title', {}, line('h3', word('rate')), line('span.caption.withKeys', word('rateHelp'))), ...ratingRows())))];

  const modal = showModal({
    title: word('detailsOf', card.letter),
    content,
    choices: [{
      text: word('ok'),
      effect: () => act({ do: 'details', card: index, kind, faults: [...faults], ratings: Object.fromEntries(ratings) }),
    }],
    onKey(event) {
      const key = event.ctrlKey || event.metaKey || event.altKey ? '' : latinKey(event);
      const effect = toggleFault[faultKeys.indexOf(key)] || chooseKind[kindKeys.indexOf(key)]
        || (isRated() && ratingKeys.includes(key) && rate(nextRated, Number(key)));
      if (effect)
        effect();
      return Boolean(effect);
    },
  });
}
