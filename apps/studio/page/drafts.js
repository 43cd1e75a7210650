// Unsaved work, kept for each level in the browser's storage so that it outlives the page.
import { board } from "./board.js";
import { isUnsaved, level } from "./level.js";

/** @typedef {{folder: string | null, file: string, level: string | null}} Where */
/** @typedef {import("./level.js").Settings} Settings */
/** @typedef {import("./merge.js").Work & {settings: Settings, replaced: Settings}} Draft */

/** Those of this page, in case the storage is full or turned off. @type {Map<string, Draft>} */
const own = new Map();

/** @param {Where} where */
export const keyOf = ({ folder, file, level }) => JSON.stringify(["draft", 1, folder, file, level]);

/** @param {Where} where @returns {Draft | undefined} */
export function findDraft(where) {
  try {
    return own.get(keyOf(where)) ?? JSON.parse(localStorage.getItem(keyOf(where)) ?? "");
  } catch {
    return undefined;
  }
}

/** Only a draft that this page has held is dropped, since another tab may have one. @param {Where} where */
export function dropDraft(where) {
  if (own.delete(keyOf(where))) store(keyOf(where));
}

/** @param {Where} where @param {Draft} draft */
export function keepDraft(where, draft) {
  own.set(keyOf(where), draft);
  store(keyOf(where), draft);
}

/** @param {string} key @param {Draft} [draft] */
function store(key, draft) {
  try {
    localStorage.removeItem(key);
    if (draft) localStorage.setItem(key, JSON.stringify(draft));
  } catch {
    // Leaving the page still asks first.
  }
}

/** @returns {Draft} */
export const presentDraft = () => ({
  ...board.work,
  settings: level.choice.settings,
  replaced: level.replaced,
});

function keepInStep() {
  if (!level.report) return;
  if (isUnsaved()) keepDraft(level.report, presentDraft());
  else dropDraft(level.report);
}

board.addEventListener("work", keepInStep);
// The storage belongs to this port, and the studio may next be started on another.
addEventListener("beforeunload", (event) => {
  keepInStep();
  if (own.size > 0) event.preventDefault();
});
