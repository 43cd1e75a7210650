// Requests to the server, which does all the analysis.
import { board } from "./board.js";
import { level } from "./level.js";

/** The server's no. The status is 0 if no answer came at all. */
export class Refusal extends Error {
  /** @param {string} message @param {number} status */
  constructor(message, status) {
    super(message);
    this.status = status;
  }
}

/** Whether the request itself was at fault. @param {unknown} error */
export const isMistake = (error) => error instanceof Refusal && error.status === 400;

/**
 * @typedef {object} Options
 * @property {Record<string, string | number>} [query]
 * @property {Uint8Array} [cells] The board's by default.
 * @property {import("./level.js").Choice} [choice] The open level by default.
 * @property {import("./cells.js").Point[]} [points]
 * @property {AbortSignal} [signal]
 */

/** For requests that are about the file, not the board. */
export const NO_CELLS = new Uint8Array();

/** @returns {never} */
function unanswered() {
  throw new Refusal("the studio's server does not answer", 0);
}

/** @param {string} route @param {Options} options */
async function request(route, options) {
  const { query, cells = board.cells, choice = level.choice, points, signal } = options;
  const rest = new TextEncoder().encode(`\n${JSON.stringify({ ...choice, points })}`);
  const body = new Uint8Array(cells.length + rest.length);
  body.set(cells);
  body.set(rest, cells.length);
  const parameters = new URLSearchParams(
    Object.entries({ width: board.width, ...query }).map(([key, value]) => [key, String(value)]),
  );
  const response = await fetch(`api/${route}?${parameters}`, {
    method: "POST",
    body,
    signal,
  }).catch(unanswered);
  if (response.ok) return response;
  const { error } = await response.json().catch(() => ({ error: response.statusText }));
  throw new Refusal(error, response.status);
}

/** @type {(route: string, options?: Options) => Promise<any>} */
export const ask = async (route, options = {}) =>
  (await request(route, options)).json().catch(unanswered);

/** @type {(route: string, options?: Options) => Promise<ArrayBuffer>} */
export const askBytes = async (route, options = {}) =>
  (await request(route, options)).arrayBuffer().catch(unanswered);

/**
 * For an answer that comes after lines of progress.
 * @param {string} route @param {Options} options @param {(progress: any) => void} onProgress
 */
export async function askPatiently(route, options, onProgress) {
  const { body } = await request(route, options);
  const reader = (body ?? unanswered()).pipeThrough(new TextDecoderStream()).getReader();
  let rest = "";
  for (let piece; !(piece = await reader.read().catch(unanswered)).done;) {
    const lines = (rest + piece.value).split("\n");
    rest = lines.pop() ?? "";
    for (const line of lines) onProgress(JSON.parse(line));
  }
  const answer = JSON.parse(rest || unanswered());
  if (answer.error) throw new Refusal(answer.error, 400);
  return answer;
}
