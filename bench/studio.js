// How quickly the studio follows a stroke, and how smoothly it pans.
import { launchBrowser, Studio } from "../tests/studio/harness.js";

/** Corridors in which each cell opens to the north or the west, by a fixed sequence. */
function maze(side) {
  const rows = Array.from({ length: side }, () => Array(side).fill("#"));
  let state = 1;
  for (let y = 1; y < side - 1; y += 2) {
    for (let x = 1; x < side - 1; x += 2) {
      state = (state * 48271) % 2147483647;
      rows[y][x] = ".";
      if (y > 1 && (x === 1 || state % 2)) rows[y - 1][x] = ".";
      else if (x > 1) rows[y][x - 1] = ".";
    }
  }
  rows[1][1] = "S";
  rows[side - 2 - ((side + 1) % 2)][side - 2 - ((side + 1) % 2)] = "F";
  return rows.map((row) => row.join("")).join("\n");
}

/** From a key that paints or undoes, to the frame that shows the new route. */
async function timeStrokes() {
  const map = document.getElementById("map");
  const press = (key) => map.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
  for (const key of ["2", "ArrowDown", "ArrowDown", "ArrowRight", "ArrowRight"]) press(key);
  const times = [];
  for (let i = 0; i < 40; i++) {
    const start = performance.now();
    await new Promise((resolve) => {
      new MutationObserver(resolve).observe(document.getElementById("length"), { childList: true });
      press(i % 2 ? "z" : " ");
    });
    await new Promise(requestAnimationFrame);
    times.push(performance.now() - start);
  }
  return times;
}

async function timePanning() {
  const times = [];
  for (let i = 0, last = await new Promise(requestAnimationFrame); i < 60; i++) {
    document.getElementById("map").dispatchEvent(
      new KeyboardEvent("keydown", {
        key: i % 8 < 4 ? "ArrowLeft" : "ArrowRight",
        shiftKey: true,
      }),
    );
    const now = await new Promise(requestAnimationFrame);
    times.push(now - last);
    last = now;
  }
  return times;
}

const browser = await launchBrowser();
console.log("| The studio | Median | Slowest tenth |\n| --- | --: | --: |");
for (const [name, side, measure] of [
  ["A stroke on a 512x512 maze", 512, timeStrokes],
  ["A frame of panning a 2001x2001 maze", 2001, timePanning],
]) {
  const studio = new Studio();
  studio.write("maze.txt", maze(side));
  await studio.serve("maze.txt");
  const page = await studio.visit(browser);
  await studio.shows("#length", "moves");
  const times = (await page.evaluate(measure)).sort((a, b) => a - b);
  console.log(
    `| ${name} | ${times[times.length / 2].toFixed(0)} ms | ${times[Math.floor(times.length * 0.9)].toFixed(0)} ms |`,
  );
  await studio.close();
}
await browser.close();
