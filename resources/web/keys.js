// The keyboard. Keys that are pressed while an action is on its way wait for its effect, as they do in the window.

import { showDetails } from './details.js';
import { editNote, leaveTask, showEarlierTasks, showGuidelines, skipOrFlag } from './dialogs.js';
import { find } from './dom.js';
import { look, toggleRaw } from './look.js';
import { moveWord } from './marking.js';
import { act, connection, isBusy, state, surprises } from './session.js';
import { shortcutOf } from './shortcuts.js';
import { pressStepKey } from './stepkeys.js';

/** @typedef {import('./types.js').Task} Task */

/** @type {KeyboardEvent[]} */
let waiting = [];
let knownSurprises = 0;

function focusedBox() {
  return document.activeElement instanceof HTMLTextAreaElement ? document.activeElement : null;
}

/** @param {KeyboardEvent} event */
function isPlain(event) {
  return event.getModifierState('AltGraph') || !(event.ctrlKey || event.metaKey || event.altKey);
}

/**
 * Nothing where the shortcut doesn't apply, so that F5 and Ctrl+R still reload the page.
 * @param {string} name
 */
function effectOf(name) {
  const { task } = state;
  const box = focusedBox();
  const card = task && task.cards[task.activeCard];
  const perform = () => act({ do: name });
  switch (name) {
  case 'undo':
  case 'redo': return !(box && box.value) && perform; // in a box they work through the typing first
  case 'earlier':
  case 'later': return !(box && box.value) && (() => leaveTask({ do: name }));
  case 'earlierTasks': return showEarlierTasks;
  case 'guidelines': return () => showGuidelines();
  case 'raw': return toggleRaw;
  case 'note': return task && (() => editNote(task));
  case 'skipOrFlag': return task && (() => skipOrFlag(task));
  case 'details': return task && task.playing && (() => showDetails(task, task.activeCard));
  case 'editIntent': return task && task.intent && task.intent.canChange && perform;
  default: return card && card.hints.some(offer => offer.do === name) && perform;
  }
}

/**
 * "3" may be a real reply, but from someone in their stride it is more often meant as the outcome.
 * @param {HTMLTextAreaElement} box
 */
function enter(box) {
  const action = JSON.parse(String(box.dataset.enter));
  const isStray = action.do === 'send' && /^[123]$/.test(box.value.trim()) && look.strayDigitIn !== box.dataset.key;
  look.strayDigitIn = isStray ? String(box.dataset.key) : '';
  if (isStray)
    look.redraw();
  else
    act(action);
}

/**
 * @param {Task} task
 * @param {KeyboardEvent} event
 */
function navigate(task, { key, shiftKey }) {
  const along = (task.step === 'read' && find('.asked .plain')) || document.body;
  const rightwards = getComputedStyle(along).direction === 'rtl' ? -1 : 1;
  const direction = { ArrowLeft: -rightwards, ArrowRight: rightwards }[key];
  if (direction && task.step === 'read')
    moveWord(task.query.pieces || [], direction, shiftKey);
  else if (direction)
    act({ do: direction > 0 ? 'nextCard' : 'previousCard' });
  const pages = { ArrowUp: -0.2, ArrowDown: 0.2, PageUp: -0.8, PageDown: 0.8 }[key];
  const part = (!shiftKey && find('.card[data-active] .transcript')) || find('.query');
  if (!pages || !part || part.scrollHeight <= part.clientHeight || document.activeElement && document.activeElement.matches('.scroller'))
    return Boolean(direction);
  part.scrollBy(0, pages * part.clientHeight);
  return true;
}

/**
 * Returns whether it took the key, which the browser must then leave alone.
 * @param {KeyboardEvent} event
 */
function press(event) {
  const { task } = state;
  const { key } = event;
  const shortcut = shortcutOf(event);
  const effect = shortcut && effectOf(shortcut);
  if (effect) {
    if (!event.repeat)
      effect();
    return true;
  }
  const focused = /** @type {HTMLElement} */ (document.activeElement);
  const box = focusedBox();
  const isControls = focused.matches('select') || (focused.matches('button, summary, a') && (key === 'Enter' || key === ' '));
  if (!task || !isPlain(event) || isControls)
    return false;
  if (!(box && box.value) && navigate(task, event))
    return true;
  if (box && key !== 'Escape' && (key !== 'Enter' || event.shiftKey))
    return false;
  if (event.repeat) // a held key must not label the next card, or run through the steps
    return key !== 'Tab';
  if (key === 'Enter' && box)
    enter(box);
  else if (key === 'Enter')
    act({ do: 'advance' });
  else if (key === 'Escape' && focused.matches('button, textarea') && !task.answering)
    /** @type {HTMLElement} */ (find('main')).focus();
  else if (key === 'Escape')
    act({ do: 'back' });
  else
    return pressStepKey(task, event);
  return true;
}

/**
 * Does what the browser would have done with a key that had to wait.
 * @param {HTMLTextAreaElement} box
 * @param {KeyboardEvent} event
 */
function typeLate(box, event) {
  const text = event.key === 'Enter' && event.shiftKey ? '\n' : event.key;
  const before = box.value;
  if (text === 'Backspace')
    box.value = Array.from(box.value).slice(0, -1).join('');
  else if (isPlain(event) && Array.from(text).length === 1)
    box.setRangeText(text, box.selectionStart, box.selectionEnd, 'end');
  if (box.value !== before)
    box.dispatchEvent(new Event('input'));
}

let isCatchingUp = false;

export function pressWaitingKeys() {
  if (isCatchingUp)
    return;
  isCatchingUp = true;
  // They weren't meant for what another tab has brought, nor for a dialog.
  if (surprises !== knownSurprises)
    waiting = [];
  knownSurprises = surprises;
  while (waiting.length && !isBusy() && !find('dialog')) {
    const event = /** @type {KeyboardEvent} */ (waiting.shift());
    const box = focusedBox();
    // Without a connection only typing is taken.
    if ((connection !== 'online' || !press(event)) && box)
      typeLate(box, event);
  }
  if (find('dialog'))
    waiting = [];
  isCatchingUp = false;
}

export function listenToKeys() {
  addEventListener('keydown', event => {
    if (event.isComposing || event.keyCode === 229 || find('dialog')) // Safari tells an input method's Enter only by 229
      return;
    const mustWait = isBusy() && (shortcutOf(event) || (isPlain(event) && /^(.|Enter|Escape|Backspace|Arrow.*)$/u.test(event.key)));
    if (mustWait && !event.repeat)
      waiting.push(event);
    if (mustWait || press(event))
      event.preventDefault();
  });
  // A click leaves the keyboard where it was, so that Enter still goes on.
  addEventListener('mousedown', event => {
    if (/** @type {Element} */ (event.target).closest('button'))
      event.preventDefault();
  });
}
