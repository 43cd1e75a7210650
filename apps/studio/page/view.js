// Draws the map, from the bottom up.
import { board } from "./board.js";
import { camera, canvas } from "./camera.js";
import { clashingCells } from "./clashes.js";
import { control, element } from "./dom.js";
import { drawGround } from "./ground.js";
import { level, onRead } from "./level.js";
import {
  ADDED,
  CLASH,
  drawMarkers,
  drawProposal,
  drawRings,
  drawRoute,
  drawViolations,
  outlineCells,
  pointTo,
} from "./marks.js";
import { PAPER, screen } from "./pen.js";
import { drawLabels, drawRules } from "./rule-marks.js";
import { draw, frames, scene } from "./scene.js";

function render() {
  const [width, height] = camera.size.map((side) => Math.round(side * devicePixelRatio));
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  screen.resetTransform();
  screen.clearRect(0, 0, width, height);
  if (!level.report) return;

  const pixels = new DOMMatrix().scale(devicePixelRatio);
  Object.assign(screen, { lineJoin: "round", lineCap: "round" });
  screen.setTransform(pixels.multiply(camera.matrix));
  drawGround(screen);

  screen.setTransform(pixels);
  const { proposal } = scene;
  const showsMarks = control("show-marks").checked;
  if (showsMarks) {
    drawRules(level.report.rules);
    drawViolations();
  }
  drawRoute(proposal && scene.isAfter ? proposal.route : (scene.run?.trail ?? scene.route));
  drawRings(proposal ? [] : scene.best, PAPER, 1);
  drawProposal(proposal?.cells ?? []);
  outlineCells(scene.unpainted, "#d97706");
  outlineCells(scene.picked, "#1d5fd0");
  if (showsMarks) drawLabels(level.report.rules);
  drawMarkers();
  drawRings(clashingCells(), CLASH, 0.4);
  outlineCells(scene.cursor ? [scene.cursor] : [], "#1d5fd0");
  pointTo(proposal?.cells ?? [], ADDED);
  pointTo(clashingCells(), CLASH);
}

frames.addEventListener("frame", render);
board.addEventListener("cells", draw);
onRead((report) => {
  for (const id of ["show-art", "show-walls"])
    /** @type {HTMLElement} */ (element(id).parentElement).hidden = !report.art_steps;
  // Once the level's banners have taken their room.
  if (level.isNew) queueMicrotask(() => camera.fit());
});
for (const id of ["show-art", "show-walls", "show-marks"])
  element(id).addEventListener("change", draw);
element("fit").addEventListener("click", () => camera.fit());
// The map follows the window, but must not slide under the pointer when a banner comes or goes.
addEventListener("resize", () => camera.isFitted && camera.fit());
new ResizeObserver(() => camera.stay()).observe(canvas);
