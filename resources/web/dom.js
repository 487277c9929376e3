// Builds elements, and brings those on the page up to date. Strings only ever become text nodes.

/**
 * @typedef {Node | string | false | null | undefined} Child
 * @typedef {Record<string, string | number | boolean | undefined | ((event: any) => void)>} Attributes
 */

const handlers = /** @type {const} */ (['onclick', 'oninput', 'onchange', 'onmouseup']);

/**
 * A child that is left out still takes a place, so that `update` finds its neighbours where they were.
 * @param {string} selector  A tag, with classes after dots.
 * @param {Attributes} attributes
 * @param {...Child} children
 */
export function h(selector, attributes = {}, ...children) {
  const [tag, ...classes] = selector.split('.');
  const element = document.createElement(tag);
  element.classList.add(...classes);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === 'function')
      Object.assign(element, { [name]: value });
    else if (typeof value === 'boolean' && !name.startsWith('aria-'))
      element.toggleAttribute(name, value);
    else if (value !== undefined)
      element.setAttribute(name, String(value));
  }
  for (const child of children)
    element.append(child || document.createComment(''));
  return element;
}

/**
 * A paragraph in the direction of its own text; nothing if there is no text.
 * @param {string} selector
 * @param {?string | undefined} text
 * @param {Attributes} attributes
 */
export function line(selector, text, attributes = {}) {
  return text ? h(selector, { dir: 'auto', ...attributes }, text) : null;
}

/**
 * Makes `shown` like `wanted` in place, which keeps the focus, the caret and scroll positions.
 * An element whose data-key differs is replaced.
 * @param {ChildNode} shown
 * @param {ChildNode} wanted
 */
export function update(shown, wanted) {
  if (!(shown instanceof HTMLElement && wanted instanceof HTMLElement)) {
    if (!shown.isEqualNode(wanted))
      shown.replaceWith(wanted);
    return;
  }
  if (shown.tagName !== wanted.tagName || shown.dataset.key !== wanted.dataset.key) {
    shown.replaceWith(wanted);
    return;
  }
  for (const name of shown.getAttributeNames()) {
    if (!wanted.hasAttribute(name) && name !== 'open')
      shown.removeAttribute(name);
  }
  for (const { name, value } of wanted.attributes) {
    if (shown.getAttribute(name) !== value)
      shown.setAttribute(name, value);
  }
  for (const name of handlers)
    Object.assign(shown, { [name]: wanted[name] });
  if (shown instanceof HTMLTextAreaElement && wanted instanceof HTMLTextAreaElement) {
    if (shown.value !== wanted.value)
      shown.value = wanted.value;
    return;
  }
  const [before, after] = [[...shown.childNodes], [...wanted.childNodes]];
  before.slice(after.length).forEach(child => child.remove());
  after.forEach((child, index) => index < before.length ? update(before[index], child) : shown.append(child));
}

/**
 * @param {string} selector
 * @returns {?HTMLElement}
 */
export function find(selector) {
  return document.querySelector(selector);
}
