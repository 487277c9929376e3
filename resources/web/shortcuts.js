// The keys that work at every step. They are the window's, except that browsers keep Ctrl+T to themselves.

/** @type {Record<string, {key: string, about: string}>} `about` is the id of a word. */
export const shortcuts = {
  undo: { key: 'Ctrl+Z', about: 'keyUndo' },
  redo: { key: 'Ctrl+Y', about: 'keyRedo' },
  reuseReply: { key: 'Ctrl+R', about: 'keyReuse' },
  couldNotAnswer: { key: 'Ctrl+K', about: 'keyCouldNot' },
  changeReply: { key: 'Ctrl+B', about: 'keyChange' },
  writeAnswer: { key: 'Ctrl+G', about: 'keyWrite' },
  stopOrRetry: { key: 'F5', about: 'keyStop' },
  goOnWithout: { key: 'F6', about: 'keyWithout' },
  details: { key: 'Ctrl+D', about: 'keyDetails' },
  editIntent: { key: 'Ctrl+E', about: 'keyIntent' },
  note: { key: 'F2', about: 'noteTitle' },
  skipOrFlag: { key: 'F8', about: 'skipTitle' },
  earlier: { key: 'Alt+←', about: 'keyEarlier' },
  later: { key: 'Alt+→', about: 'keyLater' },
  earlierTasks: { key: 'Ctrl+H', about: 'earlierTitle' },
  raw: { key: 'Ctrl+U', about: 'keyRaw' },
  guidelines: { key: 'F1', about: 'guidelinesTitle' },
};

/**
 * The key in capitals. Where a layout has other letters, or digits only with Shift, its place on the keyboard counts.
 * @param {KeyboardEvent} event
 */
export function latinKey({ key, code, shiftKey }) {
  const place = /^(?:Key(.)|Digit(.))$/.exec(code);
  if (place && !/^[a-z0-9]$/i.test(key) && (place[1] || !shiftKey))
    return place[1] || place[2];
  return key.length === 1 ? key.toUpperCase() : key;
}

/**
 * The name of the shortcut that was pressed, if any.
 * @param {KeyboardEvent} event
 */
export function shortcutOf(event) {
  const key = latinKey(event).replace('ArrowLeft', '←').replace('ArrowRight', '→');
  const isControl = event.ctrlKey || (event.metaKey && key === 'Z');
  const pressed = `${isControl ? 'Ctrl+' : ''}${event.altKey ? 'Alt+' : ''}${event.shiftKey ? 'Shift+' : ''}${key}`;
  return pressed === 'Ctrl+Shift+Z' ? 'redo' : Object.keys(shortcuts).find(name => shortcuts[name].key === pressed);
}
