import { line } from './dom.js';
import { bubble } from './rich.js';

/**
 * @param {string} role
 * @param {string} text
 */
const plainBubble = (role, text) => bubble({ role, caption: '', content: { text }, calls: [] });

/**
 * A card's conversation so far.
 * @param {import('./types.js').Card} card
 */
export function transcript({ response, turns, stream, ending }) {
  return [
    bubble(response),
    ...turns.flatMap(({ reply, side, provenance }) => [
      reply !== null && plainBubble('user', reply), ...side.map(bubble), line('p.caption', provenance),
    ]),
    stream !== null && plainBubble('stream', stream),
    line('p.caption', ending),
  ];
}
