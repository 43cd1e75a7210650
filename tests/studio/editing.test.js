// Painting, tuning and the overlays.
import assert from "node:assert/strict";
import { eventually, studioTests } from "./harness.js";
import { maze, tmx } from "./maps.js";

const studioTest = studioTests();

studioTest("a map is measured by its own rules of movement", async (studio, open) => {
  await open("village/cellar.tmx");
  await studio.shows("#length", "54 in cost");
  await studio.drag([6, 9]);
  await studio.shows("#length", "No route");
});

studioTest("a Tiled map is painted, tuned and saved", async (studio, open) => {
  const page = await open("keep/keep.tmx");
  await studio.shows("#length", "40 moves");
  await studio.drag([4, 5]);
  await studio.shows("#length", "No route");
  await studio.shows("#problems", "no route leads to the finish");
  await studio.paint("floor", [1, 5], [2, 5]);
  await studio.shows("#length", "moves");

  await page.fill("#target", "31");
  await studio.shows("#verdict", "checkerboard parity");
  await page.click("#advice >> text=Try 30");
  await studio.shows("#verdict", /→ 30, .* removed/);
  await studio.shows("#which", /^1 of [2-4]$/);
  await page.click("#next");
  await studio.shows("#which", "2 of");
  await page.click("#accept");
  await studio.shows("#length", "30 moves");

  await studio.save();
  assert.equal(studio.inspect("keep/keep.tmx").length, 30);
  assert.equal(studio.exportWithTiled("keep/keep.tmx").layers[1].data[5 * 24 + 4], 2);
});

studioTest("a save repaints as the command line does", async (studio, open) => {
  const edited = studio.command("edit", "meadow/meadow.tmx", "--to-floor", "8,5", "-o", "-");
  await open("meadow/meadow.tmx");
  await studio.shows("#length", "39 moves");
  await studio.paint("floor", [8, 5]);
  await studio.save();
  assert.equal(studio.read("meadow/meadow.tmx"), edited);
});

studioTest(
  "with repainting turned off, stale art is told before the save",
  async (studio, open) => {
    const page = await open("meadow/meadow.tmx");
    await studio.shows("#length", "39 moves");
    await studio.paint("floor", [8, 5]);
    await studio.press("r");
    await page.selectOption("#repaint-field", "false");
    await studio.shows("#warnings", "the art may now be stale");
    await studio.save();
    await studio.shows("#banner", /Saved. Note that the art may now be stale/);
  },
);

studioTest("the keyboard paints, undoes and saves", async (studio, open) => {
  await open("vault.txt");
  await studio.shows("#length", "136 moves");
  await studio.hover([1, 1]);
  await studio.press("ArrowRight", "Space");
  await studio.shows("#length", "No route");
  await studio.press("Control+z");
  await studio.shows("#length", "136 moves");
  await studio.press("y");
  await studio.shows("#length", "No route");
  await studio.drag([1, 1], [5, 1]);
  await studio.shows("#length", "132 moves");
  await studio.press("Control+s");
  await studio.hides("#unsaved");
  assert.match(studio.read("vault.txt"), /^#+\n#\.#\.\.S#/);
  assert.throws(() => studio.read("gridtune.toml"), /ENOENT/);
});

studioTest("a range, a kind of edit, effort and a seed reach the search", async (studio, open) => {
  const page = await open("keep/keep.tmx");
  await studio.shows("#length", "40 moves");
  await page.fill("#target", "43");
  await page.fill("#most", "45");
  await studio.shows("#verdict", /→ 44, .* added/);
  await page.click("#next");
  await studio.shows("#which", "2 of");
  await studio.shows("#verdict", /→ 44, .* added/);
  await page.click("#next-edit");
  await studio.shows("#cursor", "floor · proposed as a wall");
  await page.selectOption("#edits", "remove");
  await studio.shows("#verdict", "impossible");
  await page.selectOption("#edits", "any");
  await page.fill("#effort", "0");
  await studio.shows("#verdict", "effort:");
  await page.fill("#effort", "2.5");
  const asked = page.waitForRequest(/api\/tune\?.*effort=2.5&seed=1/);
  await page.click("#reseed");
  await asked;
  await studio.shows("#verdict", "→ 44");
});

studioTest("advice to unlock an object is taken with a click", async (studio, open) => {
  const torch =
    '<objectgroup><object id="1" name="Torch" x="32" y="16" width="16" height="16"/></objectgroup>';
  studio.write("hook.tmx", tmx({ Walls: ["22222", "20202", "20202", "20002", "22222"] }, torch));
  const page = await open("hook.tmx", "--start", "1,1", "--finish", "3,1");
  await studio.shows("#length", "6 moves");
  await page.fill("#target", "2");
  await page.click("#advice >> text=Unlock those objects");
  await studio.shows("#verdict", "6 → 2");
  await studio.press("a");
  await studio.save();
  assert.equal(studio.inspect("hook.tmx").length, 2);
});

studioTest("a search shows its progress, and can be cancelled", async (studio, open) => {
  studio.write("maze.txt", maze(301));
  const page = await open("maze.txt");
  await studio.shows("#length", "moves");
  await page.selectOption("#edits", "any");
  await page.fill("#effort", "30");
  await page.fill("#target", "30000");
  await page.waitForFunction(() => document.getElementById("progress").value > 0);
  await page.click("#cancel");
  await studio.shows("#verdict", "cancelled");
  assert.equal(await page.isVisible("#progress"), false);
});

studioTest("the level, its edits and a proposal show in their own art", async (studio, open) => {
  const page = await open("meadow/meadow.tmx");
  await studio.shows("#length", "39 moves");
  await page.uncheck("#show-walls");
  const colourCount = (text) => new Set(text.match(/(\d+,){3}\d+/g)).size;
  // Only the art has more colours than a cell and a mark on it.
  const look = (cell) => studio.colours(cell, 20);
  await eventually(async () => assert.ok(colourCount(await look([8, 3])) > 3));

  // Opening a hedge gives the cell above a new end, which no overlay would draw.
  const hedge = await look([8, 4]);
  await studio.paint("floor", [8, 5]);
  await page.mouse.move(0, 0);
  await page.click("#fit");
  await eventually(async () => assert.notEqual(await look([8, 4]), hedge));
  await studio.press("z");
  await eventually(async () => assert.equal(await look([8, 4]), hedge));

  // The end of the hedge above the first edit, clear of the ring and the route.
  const end = () => studio.colours([8, 5.1], 8);
  await page.fill("#target", "29");
  await studio.shows("#which", /^1 of [2-4]$/);
  await studio.press("Enter", "n");
  await studio.shows("#cursor", "8,6 · wall");
  await studio.press("b");
  const before = await end();
  await studio.press("b");
  const after = await eventually(async () => (assert.notEqual(await end(), before), end()));
  await studio.press("b");
  assert.equal(await end(), before);
  await studio.press("a");
  await eventually(async () => assert.equal(await end(), after));
});

studioTest("the fire plays, and the overlays explain themselves", async (studio, open) => {
  const page = await open("burning-house.txt", "--fire-delay", "6");
  await studio.shows("#length", "No finish");
  const flames = "232,93,4,255";
  await studio.press("o");
  await studio.shows("#legend", "moves from the start");
  await studio.hover([5, 3]);
  await studio.shows("#cursor", "5,3 · floor · 4 moves from the start");
  await studio.press("o");
  await studio.shows("#legend", "no finish");
  await studio.press("o");
  await studio.shows("#escape", "escapes in 23 minutes");
  await studio.hover([24, 4]);
  await studio.shows("#cursor", "burns after 7 minutes");
  assert.notEqual(await studio.colours([24, 5]), flames);
  await page.fill("#minute", "20");
  assert.equal(await studio.colours([24, 5]), flames);
  await page.click("#play");
  await studio.shows("#clock", "minute 23");
  await studio.shows("#play", "Play");
});

studioTest(
  "painting fire shows its result, and a failure leaves no verdict",
  async (studio, open) => {
    const page = await open("vault.txt");
    await studio.shows("#length", "136 moves");
    await studio.paint("fire", [4, 1]);
    await studio.shows("#escape", "no escape");
    await studio.press("z");
    await studio.shows("#escape", "escapes in 136 minutes");
    await page.fill("#delay", "");
    await studio.paint("wall", [2, 1]);
    await studio.shows("#length", "No route");
    await studio.shows("#legend", /^fire-delay: /);
    assert.equal(await page.textContent("#escape"), "");
    await page.click("#download-picture");
    await studio.shows("#banner", "no picture to download: fire-delay");

    await page.fill("#delay", "3");
    await studio.press("Enter");
    await studio.save();
    assert.match(studio.read("gridtune.toml"), /files = "vault.txt"\nfire-delay = 3\n/);
    assert.match(await studio.download("#download-picture"), /^.PNG/);
  },
);

studioTest("what-if lists its best cells, and goes to them", async (studio, open) => {
  const best = studio.command("inspect", "vault.txt", "--what-if", "--json");
  const { x, y, length } = JSON.parse(best).shortcuts[0];
  const page = await open("vault.txt");
  await studio.shows("#length", "136 moves");
  await studio.press("o", "o");
  await page.click(`#best >> text=open ${x},${y} → ${length} moves`);
  await studio.shows("#cursor", `${x},${y} · wall · open it → ${length} moves`);
});
