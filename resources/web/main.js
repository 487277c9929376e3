import { insist } from './api.js';
import { directAttention } from './attention.js';
import { forgetSavedNote, showFeedback, showGuidelines } from './dialogs.js';
import { find, line, update } from './dom.js';
import { join, ownPlace, useToken } from './joining.js';
import { listenToKeys, pressWaitingKeys } from './keys.js';
import { look } from './look.js';
import { badLinkPage, noticePage, workPage } from './screens.js';
import { begin, state } from './session.js';
import { loadTexts, word } from './texts.js';

let shownTask = '';

/** @param {HTMLElement} page */
function show(page) {
  update(/** @type {HTMLElement} */ (find('#page')), page);
}

/** @param {boolean} hasActed */
function draw(hasActed) {
  const task = state.task ? state.task.id : '';
  if (task !== shownTask) {
    Object.assign(look, { words: null, strayDigitIn: '' });
    // What a dialog was opened for is gone, perhaps through another tab.
    document.querySelectorAll('dialog').forEach(dialog => dialog.close());
  }
  if (task && !shownTask)
    showGuidelines(true);
  if (state.task)
    forgetSavedNote(state.task);
  shownTask = task;
  show(workPage());
  showFeedback();
  directAttention(state.task, hasActed);
  pressWaitingKeys();
}

function askForTask() {
  return insist('task', undefined, () => show(noticePage('SecondTurn', line('p', word('offline'), { role: 'alert' }))));
}

/** Someone who has a place goes on in it, even once the open link is full or closed. */
async function firstAnswer() {
  const [place, address] = [ownPlace(), location.href];
  if (place) {
    useToken(place.token);
    const answer = await askForTask();
    if (answer.status === 200)
      return answer;
    history.replaceState(null, '', address);
  }
  const answer = await askForTask();
  if (!answer.json.welcome)
    return answer;
  await join(answer.json.welcome, show);
  return askForTask();
}

async function start() {
  addEventListener('hashchange', () => location.reload());
  await loadTexts();
  const { status, json } = await firstAnswer();
  if (status !== 200) {
    show(badLinkPage());
    return;
  }
  look.redraw = () => draw(false);
  listenToKeys();
  begin(json, draw);
}

start();
