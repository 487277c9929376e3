// Where the keyboard and the view go as the task changes.

import { find } from './dom.js';

let lastHome = '';
let lastStep = '';
let lastFocus = '';
/** @type {WeakMap<Element, string>} */
const lastTranscripts = new WeakMap();

// By touch, focusing a box would cover the conversation with the keyboard before it has been read.
const isByTouch = matchMedia('(pointer: coarse)');

/** @param {boolean} hasActed */
function placeKeyboard(hasActed) {
  const box = find('textarea[data-home]');
  const home = box ? String(box.dataset.key) : '';
  const focused = document.activeElement;
  const isLost = focused === document.body;
  const isTabbing = focused instanceof HTMLButtonElement && !focused.disabled;
  if (!find('dialog') && (isLost || ((hasActed || home !== lastHome) && !isTabbing))) {
    const target = box && (!isByTouch.matches || box === focused) ? box : find('main');
    if (target && target !== focused) {
      target.focus({ preventScroll: true });
      if (target instanceof HTMLTextAreaElement)
        target.setSelectionRange(target.value.length, target.value.length);
    }
  }
  lastHome = home;
}

/** Shows the start of the newest answer, or the end of one that is still arriving. */
function followConversations() {
  for (const transcript of document.querySelectorAll('.transcript')) {
    const text = String(transcript.textContent);
    const replies = transcript.querySelectorAll('.bubble[data-role=user]');
    if (lastTranscripts.get(transcript) !== text && replies.length) {
      const newest = /** @type {HTMLElement} */ (replies[replies.length - 1]);
      transcript.scrollTop = transcript.querySelector('[data-role=stream]') ? transcript.scrollHeight : newest.offsetTop;
    }
    lastTranscripts.set(transcript, text);
  }
}

/**
 * @param {?import('./types.js').Task} task
 * @param {boolean} hasActed
 */
export function directAttention(task, hasActed) {
  placeKeyboard(hasActed);
  followConversations();
  const step = task ? task.id + task.step : '';
  const focus = task ? `${task.activeCard}:${task.questions.findIndex(question => question.active)}` : '';
  if (step !== lastStep) {
    scrollTo(0, 0);
    const [work, cards, active] = [find('.work'), find('.cards'), find('.card[data-active]')];
    if (work)
      work.scrollTop = 0;
    if (cards && active)
      cards.scrollLeft += active.getBoundingClientRect().left - cards.getBoundingClientRect().left;
    const [query, asked] = [find('.query'), find('.asked')];
    if (query && asked)
      query.scrollTop = asked.offsetTop - query.clientHeight / 3;
  } else if (focus !== lastFocus) {
    const inHand = find('main .question[data-active]') || find('.card[data-active]');
    if (inHand && (!isByTouch.matches || inHand.matches('.question'))) // a finger has scrolled to where it is reading
      inHand.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  }
  [lastStep, lastFocus] = [step, focus];
}
