// Requests to the server, which does all the analysis.
import { board } from "./board.js";

export class Refusal extends Error {
  /** @param {string} message @param {number} status */
  constructor(message, status) {
    super(message);
    this.status = status;
  }
}

/** The level and the walls that are open, as places in the server's lists. */
export const choice = { level: "", walls: "" };

/**
 * @param {string} name
 * @param {Record<string, string>} [query]
 * @param {Uint8Array<ArrayBuffer> | string} [body] The board's cells by default.
 */
export async function request(name, query = {}, body = board.cells) {
  const parameters = new URLSearchParams({ ...choice, width: String(board.width), ...query });
  const response = await fetch(`api/${name}?${parameters}`, {
    method: "POST",
    body,
  });
  if (response.ok) return response;
  const { error } = await response.json().catch(() => ({ error: response.statusText }));
  throw new Refusal(error, response.status);
}

/** @type {(...parameters: Parameters<typeof request>) => Promise<any>} */
export const ask = async (...parameters) => (await request(...parameters)).json();

/** One number for each cell. @param {Record<string, string>} query */
export const askField = async (query) =>
  new Int32Array(await (await request("field", query)).arrayBuffer());

/**
 * Wraps a task so that calls during a run cause one more run, not a queue of them.
 * @param {() => Promise<void>} task
 */
export function coalesced(task) {
  let running = false;
  let wanted = false;
  return async () => {
    wanted = true;
    if (running) return;
    running = true;
    try {
      while (wanted) {
        wanted = false;
        await task();
      }
    } finally {
      running = false;
    }
  };
}
