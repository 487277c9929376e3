// Keeps the page in step with the study, one request at a time. The page moves on only when the study has.

import { isPassingFault, request } from './api.js';
import { markSaved, record, unsaved, yieldTo } from './typing.js';

/**
 * @typedef {import('./types.js').State} State
 * @typedef {import('./types.js').Action} Action
 */

/** @type {State} */
export let state;
/** @type {'online' | 'offline' | 'refused'} */
export let connection = 'online';
/** What the study said against the last request. */
export let complaint = '';
/** How often the task has changed under this page. */
export let surprises = 0;

/** @type {Action[]} */
let queue = [];
/** @type {(hasActed: boolean) => void} */
let listener;
let isExchanging = false;
let hadInput = false;
let timer = 0;

/**
 * @param {State} first
 * @param {typeof listener} onChange
 */
export function begin(first, onChange) {
  state = first;
  listener = onChange;
  yieldTo(state);
  for (const type of ['keydown', 'pointerdown', 'wheel'])
    addEventListener(type, () => { hadInput = true; }, { capture: true, passive: true });
  addEventListener('online', exchange);
  addEventListener('focus', exchange);
  document.addEventListener('visibilitychange', exchange);
  listener(true);
  schedule();
}

/** Whether the effect of an action is about to arrive. */
export function isBusy() {
  return queue.length > 0 && connection === 'online';
}

export function isSaved() {
  return queue.length === 0 && unsaved().length === 0 && !state.problem;
}

/**
 * Returns false without a connection: actions that piled up unseen could label the wrong thing.
 * @param {Action} action
 */
export function act(action) {
  if (connection !== 'online')
    return false;
  queue.push(action);
  exchange();
  listener(false);
  return true;
}

/**
 * @param {import('./typing.js').Field} field
 * @param {string} text
 */
export function type(field, text) {
  const wasWaiting = unsaved().length > 0;
  record(field, text);
  if (connection === 'offline') // a text that is being changed must not be sent when the connection is back
    queue = queue.filter(action => !['send', 'advance', 'finishIntent'].includes(action.do));
  if (!wasWaiting && !isExchanging)
    schedule();
  listener(false);
}

function schedule() {
  const isStreaming = state.task && state.task.cards.some(card => card.stream !== null);
  let delay = state.ending && state.ending.kind === 'waiting' ? state.heartbeat / 4 : state.heartbeat;
  if (connection === 'offline' || state.problem)
    delay = 1000 + 1000 * Math.random();
  else if (isStreaming || unsaved().length)
    delay = 250;
  clearTimeout(timer);
  timer = setTimeout(exchange, delay);
}

function look() {
  const presence = document.hidden ? 'away' : hadInput ? 'active' : 'idle';
  hadInput = false;
  return request(`task?presence=${presence}`);
}

/** @param {State} shown */
function stepOf(shown) {
  return shown.task ? shown.task.id + shown.task.step : '';
}

/**
 * @param {State} next
 * @param {boolean} isOwnChange  Whether this page's request made it.
 * @param {boolean} hasActed
 */
function adopt(next, isOwnChange, hasActed) {
  // After a restart only the sequence number differs, and what waits can be sent again. Otherwise it has been done
  // already, or another tab has moved on.
  const isForeign = !isOwnChange && next.seq !== state.seq && JSON.stringify(next.task) !== JSON.stringify(state.task);
  if (isForeign || stepOf(next) !== stepOf(state))
    queue = [];
  surprises += Number(isForeign);
  state = next;
  if (isForeign || hasActed)
    yieldTo(state);
}

export function exchange() {
  if (isExchanging || connection === 'refused')
    return;
  isExchanging = true;
  clearTimeout(timer);
  const typed = unsaved();
  const [action] = queue;
  const actions = [...typed.map(entry => ({ ...entry.action, text: entry.text })), ...action ? [action] : []];
  (actions.length ? request('actions', { seq: state.seq, actions }) : look()).then(answer => receive(answer, typed, action));
}

/**
 * @param {{status: number, json: any}} answer
 * @param {ReturnType<typeof unsaved>} typed  What was sent.
 * @param {Action | undefined} action
 */
function receive({ status, json }, typed, action) {
  isExchanging = false;
  connection = status === 401 ? 'refused' : isPassingFault(status) ? 'offline' : 'online';
  complaint = json.error || '';
  const isSettled = connection === 'online' && status !== 409;
  if (isSettled) {
    queue = queue.filter(waiting => waiting !== action);
    markSaved(json.problem ? [] : typed);
  }
  if (status === 200 || status === 409)
    adopt(json, status === 200 && Boolean(action || typed.length), isSettled && Boolean(action));
  schedule();
  listener(isSettled && Boolean(action));
  if (isBusy())
    exchange();
}
