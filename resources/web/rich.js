// Draws Markdown that the server has parsed. It has no links, images or HTML.

import { h, line } from './dom.js';
import { look } from './look.js';
import { word } from './texts.js';

/** @type {Record<string, string>} */
const selectors = {
  break: 'br', paragraph: 'p', heading: 'p.heading', quote: 'blockquote', list: 'ul', item: 'li', rule: 'hr',
  codeBlock: 'pre', table: 'table', row: 'tr', headerCell: 'th', cell: 'td', emphasis: 'em', strong: 'strong',
  code: 'code', marked: 'mark', muted: 'span.muted', good: 'span.good', warning: 'span.warning', bad: 'span.bad',
};
const blocks = new Set(['paragraph', 'heading', 'quote', 'list', 'codeBlock', 'headerCell', 'cell']);

/**
 * @param {import('./types.js').RichNode} node
 * @param {boolean} isNested  Only the outermost block takes a direction from its text, which an inner one would hide from it.
 * @returns {import('./dom.js').Child}
 */
function draw(node, isNested) {
  if (typeof node === 'string')
    return node;
  const [kind, ...children] = node;
  const dir = blocks.has(kind) && !isNested ? 'auto' : undefined;
  return h(selectors[kind] || 'span', { dir }, ...children.map(child => draw(child, isNested || blocks.has(kind))));
}

/** @param {import('./types.js').RichNode[]} nodes */
export function article(nodes) {
  return h('div.article', {}, ...nodes.map(node => draw(node, false)));
}

/** @param {import('./types.js').Rich} rich */
export function richText(rich) {
  return rich.nodes && !look.isRaw ? article(rich.nodes) : line('p.plain', rich.text);
}

/**
 * Text from a tool, of which only the start shows at first.
 * @param {string} text
 */
export function folded(text) {
  const start = Array.from(text.slice(0, 300)).slice(0, 240).join('');
  return start === text
    ? line('pre', text)
    : h('details', {}, h('summary', {}, line('pre', `${start}…`), h('span.link', {}, word('wholeResult'))), line('pre', text));
}

/** @param {import('./types.js').Message} message */
export function bubble({ role, caption, content, calls }) {
  return h('div.bubble', { 'data-role': role },
    line('p.caption', caption),
    role === 'tool' ? folded(content.text) : richText(content),
    ...calls.map(call => h('div', {}, line('p.caption', word('callsTool')), line('pre', call))));
}
