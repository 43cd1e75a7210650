// Keeping slow work in order.

/** Milliseconds for which an old answer may stand while the new one is worked out. */
const PATIENCE = 600;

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

/** Wraps a task so that it runs once the calls have paused. @param {() => unknown} task @param {number} pause In milliseconds. */
export function debounced(task, pause) {
  let timer = 0;
  return () => {
    clearTimeout(timer);
    timer = setTimeout(task, pause);
  };
}

/**
 * @template T
 * @param {Promise<T>} answer @param {() => void} onSlow @param {number} [patience] In milliseconds.
 */
export function unlessSlow(answer, onSlow, patience = PATIENCE) {
  const timer = setTimeout(onSlow, patience);
  return answer.finally(() => clearTimeout(timer));
}

/** @type {Promise<unknown>} */
let last = Promise.resolve();

/**
 * Opening, saving and changing settings each begin from what the one before has left.
 * @template T
 * @param {() => Promise<T>} task
 */
export function inTurn(task) {
  const result = last.then(task);
  last = result.catch(() => undefined);
  return result;
}
