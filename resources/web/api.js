import { kept } from './kept.js';

const patience = 15000;
let language = kept('language');

/** @param {string} id */
export function askFor(id) {
  language = id;
}

/**
 * The token is in the fragment, which browsers send to no server or proxy.
 * @param {string} path
 * @param {object} [body]
 * @returns {Promise<{status: number, json: any}>} The status is 0 if no answer came from the study.
 */
export async function request(path, body) {
  const headers = new Headers({ Authorization: `Bearer ${location.hash.replace(/\W/g, '')}` });
  if (language)
    headers.set('Accept-Language', language);
  const stop = new AbortController();
  const timer = setTimeout(() => stop.abort(), patience);
  try {
    const options = body ? { method: 'POST', body: JSON.stringify(body) } : {};
    const response = await fetch(`api/${path}`, { headers, signal: stop.signal, ...options });
    return { status: response.status, json: await response.json() };
  } catch {
    return { status: 0, json: {} };
  } finally {
    clearTimeout(timer);
  }
}

/** @param {number} status */
export function isPassingFault(status) {
  return status === 0 || status === 429 || status >= 500;
}

/**
 * Asks until the study answers.
 * @param {string} path
 * @param {object} [body]
 * @param {() => void} [onDelay]
 */
export async function insist(path, body, onDelay) {
  for (;;) {
    const answer = await request(path, body);
    if (!isPassingFault(answer.status))
      return answer;
    if (onDelay)
      onDelay();
    await new Promise(resume => setTimeout(resume, 1000 + 1000 * Math.random()));
  }
}
