import { h, update } from './dom.js';
import { look } from './look.js';
import { word } from './texts.js';

/**
 * @typedef {object} Form
 * @property {string} title
 * @property {() => import('./dom.js').Child[]} content
 * @property {{text: string, effect: () => boolean | void}[]} [choices]  The first is Enter's. False keeps it open.
 * @property {string} [dismissal]  The text of the button that only closes it.
 * @property {(event: KeyboardEvent) => boolean} [onKey]  Returns whether it took the key.
 * @property {() => void} [onClose]
 */

/**
 * @param {boolean} isPrimary
 * @param {string} text  It may end in two spaces and its key.
 * @param {() => void} onclick
 */
function choiceButton(isPrimary, text, onclick) {
  const [words, key] = text.split('  ');
  return h(isPrimary ? 'button.primary' : 'button.secondary', { type: 'button', onclick },
    words, key && h('span.withKeys', { 'aria-hidden': true }, ` ${key}`));
}

/** @param {Form} form */
export function showModal({ title, content, choices = [], dismissal = word('cancel'), onKey, onClose }) {
  const dialog = /** @type {HTMLDialogElement} */ (h('dialog', { 'aria-label': title }));
  // The browser tells of closing a moment later, by when the next key may have come.
  const close = () => {
    if (!dialog.isConnected)
      return;
    dialog.close();
    dialog.remove();
    if (onClose)
      onClose();
    look.redraw();
  };
  const effects = choices.map(({ effect }) => () => { if (effect() !== false) close(); });
  const draw = () => h('div.form', {},
    h('h2', { dir: 'auto' }, title),
    h('div.stack.scroller', { tabindex: 0, role: 'group', 'aria-label': title }, ...content()),
    h('div.row.choices', {},
      choiceButton(!choices.length, dismissal, close),
      ...choices.map(({ text }, index) => choiceButton(index === 0, text, effects[index])).reverse()));
  const form = draw();
  dialog.append(form);
  dialog.onclose = close;
  dialog.onkeydown = event => {
    event.stopPropagation();
    const isEnter = event.key === 'Enter' && !event.shiftKey && !(event.target instanceof HTMLButtonElement);
    if (event.isComposing || !(isEnter || event.key === 'Escape' || (onKey && onKey(event))))
      return;
    event.preventDefault();
    if (event.key === 'Escape')
      close();
    else if (isEnter && !event.repeat)
      ((event.ctrlKey && effects[1]) || effects[0] || close)();
  };
  document.body.append(dialog);
  dialog.showModal();
  /** @type {HTMLElement} */ (dialog.querySelector('textarea') || dialog.querySelector('.scroller')).focus();
  return { close, redraw: () => update(form, draw()) };
}
