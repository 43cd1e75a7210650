// How quickly the studio follows a stroke, and how smoothly it pans.
import { launchBrowser, Studio } from "../tests/studio/harness.js";
import { maze } from "../tests/studio/maps.js";

/** The meadow's five layers, repeated to fill a square, with lanes that join the copies. */
function meadows(meadow, side) {
  const [width, height] = [26, 18];
  const isLane = (x, y) =>
    x > 1 && y > 1 && x < side - 2 && y < side - 2 && (y % height === 12 || x % width === 3);
  const repeat = (_, name, head, data) => {
    const tiles = data.split(",").map(Number);
    const rows = Array.from({ length: side }, (_, y) =>
      Array.from({ length: side }, (_, x) =>
        name !== "Ground" && isLane(x, y) ? 0 : tiles[(y % height) * width + (x % width)],
      ),
    );
    return `name="${name}"${head}\n${rows.join(",\n")}\n`;
  };
  return meadow
    .replace(/name="(\w+)"([^\n]*\n *<data encoding="csv">)([^<]*)/g, repeat)
    .replaceAll(`width="${width}" height="${height}"`, `width="${side}" height="${side}"`)
    .replace(
      'x="328" y="104"',
      `x="${16 * (7 * width + 3) + 8}" y="${16 * (10 * height + 12) + 8}"`,
    );
}

/**
 * From a key that paints a new cell, to the frame that shows the new route or the new art. The
 * pauses between strokes vary, so that some come while the one before is still being repainted.
 */
async function timeStrokes(until) {
  const map = document.getElementById("map");
  const press = (key) => map.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
  const pause = (time) => new Promise((resolve) => setTimeout(resolve, time));
  const isWall = () => document.getElementById("cursor").textContent.includes("wall");
  const ARRIVALS = {
    route: (resolve) =>
      new MutationObserver(resolve).observe(document.getElementById("length"), { childList: true }),
    art: (resolve) => {
      const { putImageData } = CanvasRenderingContext2D.prototype;
      CanvasRenderingContext2D.prototype.putImageData = function (...words) {
        Object.assign(CanvasRenderingContext2D.prototype, { putImageData });
        resolve(putImageData.apply(this, words));
      };
    },
  };
  const times = [];
  for (let i = 0; i < 40; i++) {
    await pause(until === "art" ? 1500 : (i % 8) * 50);
    press("ArrowRight");
    press(isWall() ? "2" : "1");
    const start = performance.now();
    await new Promise((resolve) => (ARRIVALS[until](resolve), press(" ")));
    await new Promise(requestAnimationFrame);
    times.push(performance.now() - start);
  }
  return times;
}

async function timePanning() {
  const times = [];
  for (let i = 0, last = await new Promise(requestAnimationFrame); i < 60; i++) {
    const key = i % 8 < 4 ? "ArrowLeft" : "ArrowRight";
    document
      .getElementById("map")
      .dispatchEvent(new KeyboardEvent("keydown", { key, shiftKey: true, bubbles: true }));
    const now = await new Promise(requestAnimationFrame);
    times.push(now - last);
    last = now;
  }
  return times;
}

const browser = await launchBrowser();
console.log("| The studio | Median | Slowest tenth |\n| --- | --: | --: |");
for (const [name, level, measure, until] of [
  ["A stroke on a 200x200 map with art, to its route", 0, timeStrokes, "route"],
  ["The same, to its repainted art", 0, timeStrokes, "art"],
  ["A frame of panning that map", 0, timePanning],
  ["A stroke on a 512x512 maze, to its route", maze(512), timeStrokes, "route"],
  ["A frame of panning a 2001x2001 maze", maze(2001), timePanning],
]) {
  const studio = new Studio();
  const file = level ? "maze.txt" : "meadow/meadows.tmx";
  studio.write(file, level || meadows(studio.read("meadow/meadow.tmx"), 200));
  await studio.serve(file);
  const page = await studio.visit(browser);
  await studio.shows("#length", "moves");
  await page.waitForTimeout(2000);
  const times = (await page.evaluate(measure, until)).sort((a, b) => a - b);
  const [median, slow] = [0.5, 0.9].map((share) =>
    times[Math.floor(share * times.length)].toFixed(0),
  );
  console.log(`| ${name} | ${median} ms | ${slow} ms |`);
  await studio.close();
}
await browser.close();
