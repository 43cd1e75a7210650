// Measures the level after every change, and shows the route and what is wrong.
import { ask } from "./api.js";
import { board } from "./board.js";
import { FINISH, START } from "./cells.js";
import { element, messageOf, showList } from "./dom.js";
import { level } from "./level.js";
import { draw, scene } from "./scene.js";
import { coalesced, unlessSlow } from "./tasks.js";
import { followLength } from "./tuning.js";

/** What follows a length. */
export let unit = "moves";

function whyNoRoute() {
  const has = (/** @type {number} */ flag) =>
    [...board.marked].some((index) => board.cells[index] & flag);
  return !has(START) ? "No start" : !has(FINISH) ? "No finish" : "No route";
}

/** @param {string} headline @param {string[]} problems @param {Partial<typeof scene>} [found] */
function show(headline, problems, { route = [], violations = [] } = {}) {
  element("length").textContent = headline;
  showList("problems", problems);
  Object.assign(scene, { route, violations });
  draw();
}

const analyse = coalesced(async () => {
  if (level.report?.needs_walls) return show("No walls yet", []);
  try {
    const found = await unlessSlow(ask("analyse"), () => show("Measuring…", []));
    unit = found.unit;
    show(found.length_text ?? whyNoRoute(), found.problems, found);
    followLength(found.length, found.is_four_way);
  } catch (error) {
    show("Not measured", [messageOf(error)]);
  }
});

/** Calls back once for each state of the cells, and again if its answer may have been lost. @param {() => unknown} listener */
export function onChange(listener) {
  let seen = -1;
  board.addEventListener("cells", () => {
    if (seen !== board.revision && level.report) listener();
    seen = board.revision;
  });
  board.addEventListener("retry", listener);
}

onChange(analyse);
board.addEventListener("reset", () => level.isNew && show("Measuring…", []));
