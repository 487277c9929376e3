// What the browser keeps between visits. Labelling goes on without it where the browser forbids that.

/** @param {string} name */
const fullName = name => `secondturn:${location.pathname}:${name}`;

/**
 * @param {string} name
 * @returns {any} null if nothing is kept.
 */
export function kept(name) {
  try {
    return JSON.parse(localStorage.getItem(fullName(name)) || 'null');
  } catch {
    return null;
  }
}

/**
 * @param {string} name
 * @param {unknown} value  null forgets it.
 */
export function keep(name, value) {
  try {
    if (value === null)
      localStorage.removeItem(fullName(name));
    else
      localStorage.setItem(fullName(name), JSON.stringify(value));
  } catch {
    // The server has all but the last moment's typing anyway.
  }
}
