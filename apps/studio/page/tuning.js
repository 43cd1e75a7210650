// The target length, and the edits proposed for it.
import { ask } from "./api.js";
import { board, WALL } from "./board.js";
import { control, element, messageOf } from "./dom.js";
import { draw, scene } from "./view.js";

/** @typedef {{cells: import("./board.js").Point[], route: import("./board.js").Point[], summary: string}} Proposal */

const HINT = "Drag or type a length to see the fewest edits that give it.";
const [slider, target] = [control("slider"), control("target")];

/** @type {Proposal[]} */
let proposals = [];
let shown = 0;
/** Counts requests, so that only the newest one's answer is shown. */
let ticket = 0;
let pending = false;
let timer = 0;
/** @type {number | null} */
let length = null;

/** @param {string} [verdict] */
function show(verdict) {
  scene.proposal = proposals[shown];
  element("verdict").textContent = proposals[shown]?.summary.replace("->", "→") ?? verdict ?? HINT;
  element("proposal").hidden = proposals.length === 0;
  element("which").textContent =
    `${shown + 1} of ${proposals.length}${pending ? ", looking for more…" : ""}`;
  control("previous").disabled = control("next").disabled = proposals.length < 2;
  draw();
}

// The best answer comes first and its alternatives after, since those take longer.
/** @param {number} mine */
async function propose(mine) {
  try {
    for (const alternatives of ["1", "4"]) {
      const answer = await ask("tune", { length: target.value, alternatives });
      if (mine !== ticket) return;
      proposals = answer.proposals;
      pending = alternatives === "1" && proposals.length > 0;
      show(answer.summary.replace("->", "→"));
      if (!pending) return;
    }
  } catch (error) {
    if (mine !== ticket) return;
    pending = false;
    show(messageOf(error));
  }
}

function clear() {
  clearTimeout(timer);
  ticket++;
  proposals = [];
  shown = 0;
}

export function discard() {
  if (pending) ask("cancel", {}, "").catch(() => undefined);
  clear();
  pending = false;
  slider.value = target.value = String(length ?? "");
  show();
}

export function accept() {
  for (const cell of proposals[shown]?.cells ?? [])
    board.set(board.indexOf(cell), board.cells[board.indexOf(cell)] ^ WALL);
  board.commit();
}

/** @param {number} by */
export function step(by) {
  if (proposals.length === 0) return;
  shown = (shown + by + proposals.length) % proposals.length;
  show();
}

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
  if (!pending && proposals.length === 0) slider.value = target.value = String(moves ?? "");
}

for (const input of [slider, target]) {
  input.addEventListener("input", () => {
    (input === slider ? target : slider).value = input.value;
    clear();
    pending = target.value !== "";
    show(pending ? "Searching…" : undefined);
    if (pending) timer = setTimeout(propose, 120, ticket);
  });
}
element("accept").addEventListener("click", accept);
element("discard").addEventListener("click", discard);
element("previous").addEventListener("click", () => step(-1));
element("next").addEventListener("click", () => step(1));
