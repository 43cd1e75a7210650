// The target length, and the edits proposed for it.
import { askPatiently } from "./api.js";
import { refreshArt } from "./art.js";
import { board } from "./board.js";
import { canvas } from "./camera.js";
import { WALL } from "./cells.js";
import { tour } from "./cursor.js";
import { button, choose, chosen, control, countOf, element, messageOf, radios } from "./dom.js";
import { level, onRead } from "./level.js";
import { draw, scene } from "./scene.js";
import { changeSettings } from "./settings.js";

const HINT = "Drag or type a length to see the fewest edits that give it.";
/** Milliseconds that typing and dragging are given to end. */
const PAUSE = 120;
const [slider, target, most] = [control("slider"), control("target"), control("most")];
const OPTIONS = /** @type {const} */ (["edits", "effort", "seed"]);

/** @type {import("./scene.js").Proposal[]} */
let proposals = [];
let shown = 0;
/** Of the search that is running or about to. Aborting it stops the server's too. @type {AbortController | undefined} */
let search;
/** Whether the user has given a target. If not, the fields follow the route. */
let hasTarget = false;
/** @type {number | null} */
let length = null;

/** @param {string} [verdict] @param {HTMLElement[]} [advice] */
function show(verdict, advice = []) {
  const proposal = (scene.proposal = proposals[shown]);
  element("verdict").textContent = (proposal?.summary ?? verdict ?? HINT).replace("->", "→");
  element("advice").replaceChildren(...advice);
  element("searching").hidden = !search;
  element("proposal").hidden = !proposal;
  element("which").textContent = `${shown + 1} of ${proposals.length}`;
  control("previous").disabled = control("next").disabled = proposals.length < 2;

  const cells = proposal?.cells ?? [];
  const removed = cells.filter((cell) => board.cells[board.indexOf(cell)] & WALL).length;
  element("added").textContent = `${cells.length - removed} added`;
  element("removed").textContent = `${removed} removed`;
  element("which-edit").textContent = countOf(cells.length, "edit");
  refreshArt();
  draw();
}

/** @param {{percent: number, edits: number}} progress */
function showProgress({ percent, edits }) {
  control("progress").value = String(percent);
  element("so-far").textContent =
    proposals.length > 0 ? "alternatives" : edits > 0 ? `${countOf(edits, "edit")} so far` : "";
}

/** Unlocks them, and searches again. @param {string[]} selectors */
async function unlock(selectors) {
  const wanted = [target.value, most.value];
  const given = level.report?.settings.unlock.values ?? [];
  await changeSettings({ unlock: [...new Set([...given, ...selectors])] });
  [target.value, most.value] = wanted;
  begin();
}

/** @param {{nearest: number[], unlocks: string[]}} answer */
function adviceIn({ nearest, unlocks }) {
  const buttons = nearest.map((each) => button(`Try ${each}`, () => aim(each)));
  const objects = unlocks.filter((selector) => selector !== "zones");
  for (const [label, selectors] of Object.entries({
    "Unlock those objects": objects,
    "Unlock zones": unlocks.filter((selector) => !objects.includes(selector)),
  })) {
    const action = () => unlock(selectors).catch((error) => show(messageOf(error)));
    if (selectors.length > 0) buttons.push(button(label, action));
  }
  return buttons;
}

// The best answer comes first and its alternatives after, since those take longer.
/** @param {AbortSignal} signal */
async function propose(signal) {
  const query = {
    length: most.value ? `${target.value}..${most.value}` : target.value,
    progress: 1,
    ...Object.fromEntries(OPTIONS.map((name) => [name, control(name).value])),
  };
  try {
    for (const alternatives of [1, 4]) {
      showProgress({ percent: 0, edits: 0 });
      const answer = await askPatiently(
        "tune",
        { query: { ...query, alternatives }, signal },
        showProgress,
      );
      if (signal.aborted) return;
      if (alternatives === 1 || answer.proposals.length > 0) proposals = answer.proposals;
      if (alternatives > 1 || proposals.length === 0) search = undefined;
      show(answer.summary, adviceIn(answer));
      if (!search) return;
    }
  } catch (error) {
    if (signal.aborted) return;
    search = undefined;
    show(messageOf(error));
  }
}

function stop() {
  search?.abort();
  search = undefined;
}

function clear() {
  stop();
  [proposals, shown] = [[], 0];
  choose("side", "after");
}

function begin() {
  clear();
  hasTarget = true;
  if (target.value === "" || !level.report) return show();
  const { signal } = (search = new AbortController());
  showProgress({ percent: 0, edits: 0 });
  show("Searching…");
  setTimeout(() => signal.aborted || propose(signal), PAUSE);
}

/** @param {number} wanted */
function aim(wanted) {
  [slider.value, target.value, most.value] = [String(wanted), String(wanted), ""];
  begin();
}

export function discard() {
  clear();
  hasTarget = false;
  slider.value = target.value = String(length ?? "");
  most.value = "";
  show();
}

export function accept() {
  for (const cell of proposals[shown]?.cells ?? [])
    board.set(board.indexOf(cell), board.cells[board.indexOf(cell)] ^ WALL);
  board.commit();
  canvas.focus();
}

/** @param {1 | -1} by */
export function stepProposal(by) {
  if (proposals.length === 0) return;
  shown = (shown + by + proposals.length) % proposals.length;
  show();
}

/** @param {1 | -1} by */
export function stepEdit(by) {
  const cells = proposals[shown]?.cells;
  if (cells) element("which-edit").textContent = `edit ${tour(cells, by) + 1} of ${cells.length}`;
}

export const flipProposal = () => choose("side", scene.isAfter ? "before" : "after");

/**
 * With four-way moves, the slider stops only at lengths of the route's parity.
 * @param {number | null} moves @param {boolean} isFourWay
 */
export function followLength(moves, isFourWay) {
  length = moves;
  const reach = Math.max(20, moves ?? 2 * (board.width + board.height));
  Object.assign(slider, {
    min: (moves ?? 0) % 2,
    max: (moves ?? 0) + reach,
    step: moves !== null && isFourWay ? 2 : 1,
  });
  if (!hasTarget) slider.value = target.value = String(moves ?? "");
}

let tuned = -1;
board.addEventListener("cells", () => {
  if (tuned !== board.revision && hasTarget) discard();
  tuned = board.revision;
});
onRead((report) => {
  for (const name of level.isNew ? OPTIONS : []) control(name).value = report.tuning[name];
});

slider.addEventListener("input", () => aim(slider.valueAsNumber));
target.addEventListener("input", () => ((slider.value = target.value), begin()));
most.addEventListener("input", begin);
for (const name of OPTIONS) element(name).addEventListener("input", () => hasTarget && begin());
for (const side of radios("side")) {
  side.addEventListener("input", () => {
    scene.isAfter = chosen("side") === "after";
    draw();
  });
}
const ACTIONS = {
  accept,
  discard,
  previous: () => stepProposal(-1),
  next: () => stepProposal(1),
  "previous-edit": () => stepEdit(-1),
  "next-edit": () => stepEdit(1),
  cancel: () => (stop(), show("The search was cancelled.")),
  reseed: () => {
    control("seed").value = String((control("seed").valueAsNumber || 0) + 1);
    if (hasTarget) begin();
  },
};
for (const [id, action] of Object.entries(ACTIONS)) element(id).addEventListener("click", action);
show();
