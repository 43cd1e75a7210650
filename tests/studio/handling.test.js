// The pointer, the keys and the layout.
import assert from "node:assert/strict";
import { eventually, studioTests } from "./harness.js";
import { room } from "./maps.js";

const studioTest = studioTests();
const focused = (page) => page.evaluate(() => document.activeElement.id);

async function areStriped(studio, ...cells) {
  const squares = await Promise.all(cells.map((cell) => studio.colours(cell, 12)));
  return squares.map((square) => new Set(square.match(/(\d+,){3}\d+/g)).size > 1);
}

studioTest(
  "a marker is grabbed where it is drawn, however small its cell",
  async (studio, open) => {
    studio.write("hall.txt", room(601, 100));
    const page = await open("hall.txt");
    await studio.shows("#length", "800 moves");
    const [from, to] = [await studio.pixel([100, 100]), await studio.pixel([150, 100])];
    await page.mouse.move(from[0] + 4, from[1] - 3);
    await page.mouse.down();
    await page.mouse.move(to[0] + 4, to[1] - 3, { steps: 4 });
    await page.mouse.up();
    await studio.shows("#length", "750 moves");
    assert.equal((await studio.downloadText()).split("#").length - 1, 2400);
  },
);

studioTest("edits off screen are pointed to and visited", async (studio, open) => {
  const page = await open("vault.txt");
  await studio.shows("#length", "136 moves");
  await studio.hover([31, 1]);
  await page.mouse.wheel(0, -1000);
  const arrowPixels = () =>
    page.evaluate(async () => {
      await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
      const map = document.getElementById("map");
      const { data } = map.getContext("2d").getImageData(0, 0, map.width, map.height);
      return data.filter((red, i) => i % 4 === 0 && red === 255 && data[i + 1] === 194).length;
    });
  assert.equal(await arrowPixels(), 0);
  await page.fill("#target", "12");
  await studio.shows("#removed", /^[2-9] removed/);
  await studio.shows("#added", "0 added");
  assert.ok((await arrowPixels()) > 0);

  await page.click("#next-edit");
  await studio.shows("#which-edit", "edit 1 of");
  const first = await page.textContent("#cursor");
  assert.match(first, /· wall/);
  const [x, y] = await studio.pixel(first.split(" ")[0].split(",").map(Number));
  assert.equal(await page.evaluate(([x, y]) => document.elementFromPoint(x, y).id, [x, y]), "map");
  await studio.press("n");
  await studio.shows("#which-edit", "edit 2 of");
  await studio.press("Shift+N");
  assert.equal(await page.textContent("#cursor"), first);
});

studioTest("Enter, Accept and Esc give the keys back to the map", async (studio, open) => {
  const page = await open("vault.txt");
  await studio.shows("#length", "136 moves");
  await studio.press("t", "3", "8", "Enter", "0");
  assert.equal(await page.inputValue("#target"), "38");
  await studio.shows("#verdict", "→ 38");
  await studio.press("t", "Escape", "0");
  assert.equal(await page.inputValue("#target"), "136");
  await studio.press("t", "3", "8");
  await page.click("#accept");
  await studio.shows("#length", "38 moves");
  assert.equal(await focused(page), "map");
  await page.click("nav >> text=Floor");
  await page.waitForFunction(() => document.activeElement.id === "map");
});

studioTest(
  "keys work on a fresh page and with Caps Lock, inside the view",
  async (studio, open) => {
    studio.write("hall.txt", room(601));
    const page = await open("hall.txt");
    await studio.shows("#length", "moves");
    await studio.press(...Array(14).fill("+"), "ArrowDown");
    await studio.shows("#cursor", /^300,300 /);
    await studio.press("Control+ArrowRight", "ArrowUp", "Space");
    await studio.shows("#cursor", "310,299 · wall");
    // With Caps Lock the key is a capital, but Shift is not down.
    const capital = (key) => page.dispatchEvent("#map", "keydown", { key });
    await capital("Z");
    await studio.shows("#cursor", "310,299 · floor");
    await capital("O");
    await studio.shows("#cursor", "607 moves from the start");
  },
);

studioTest("locks show under every overlay, and only Unlock lifts them", async (studio, open) => {
  studio.write("hall.txt", room(9));
  const page = await open("hall.txt");
  await studio.shows("#length", "12 moves");
  await studio.paint("lock", [3, 4]);
  await studio.drag([3, 4], [4, 4]);
  assert.match(await studio.downloadText(), /#\.\.__\.\.\.#/);
  for (const legend of ["from the start", "a wall here", "burning"]) {
    await studio.press("o");
    await studio.shows("#legend", legend);
    assert.deepEqual(await areStriped(studio, [4, 4], [5, 4]), [true, false]);
  }
  await studio.paint("unlock", [3, 4]);
  assert.match(await studio.download("#download-text"), /#\.\.\._\.\.\.#/);
  assert.equal(await page.isVisible("#unsaved"), true);
});

studioTest("the stripes follow the locks, the view and the file", async (studio, open) => {
  studio.write("hall.txt", room(9));
  await open("hall.txt");
  await studio.shows("#length", "12 moves");
  const stripes = () => areStriped(studio, [3, 4], [4, 4], [5, 4]);
  await studio.paint("lock", [3, 4]);
  assert.deepEqual(await stripes(), [true, false, false]);
  await studio.drag([5, 4]);
  assert.deepEqual(await stripes(), [true, false, true]);
  await studio.press("Control+z");
  assert.deepEqual(await stripes(), [true, false, false]);
  await studio.press("Shift+ArrowLeft");
  assert.deepEqual(await stripes(), [true, false, false]);
  await studio.save();
  studio.replace("hall.txt", "._.", ".._");
  await eventually(async () => assert.deepEqual(await stripes(), [false, true, false]));
});

studioTest("everything fits at 1280x720", async (studio, open) => {
  const page = await open("keep/cellars.ldtk");
  await studio.shows("#length", "23 moves");
  await studio.paint("fire", [12, 1]);
  await studio.shows("#legend", "burning");
  await page.fill("#target", "13");
  await studio.shows("#which", "1 of");
  const overflowing = () =>
    page.$$eval("html, header, nav, #views, #banner, aside, aside section, aside .row", (all) =>
      all
        .filter((one) => one.scrollHeight > one.clientHeight || one.scrollWidth > one.clientWidth)
        .map((one) => one.outerHTML.slice(0, 60)),
    );
  assert.deepEqual(await overflowing(), []);

  await studio.stop();
  await studio.shows("#banner", "has stopped");
  await page.click("#tabs label:has([value=rules])");
  await studio.shows("#walls-setting");
  await studio.shows("#escape", "No escape");
  assert.deepEqual(await overflowing(), []);
});
