// Changes to how a level is read, across saves and against changes on disk.
import assert from "node:assert/strict";
import { eventually, studioTests } from "./harness.js";
import { tmx } from "./maps.js";

const studioTest = studioTests();

/** A hedge at the top left, and a chest at the bottom right. */
const YARD = tmx({ Ground: ["2111111", "1111111", "1111111", "1111113"] });
const SETTINGS = 'repaint = false\nstart = "0,1"\nfinish = "6,1"\n';

async function openYard(studio, open, more = "") {
  studio.write("yard.tmx", YARD);
  studio.write("gridtune.toml", SETTINGS + more);
  const page = await open("yard.tmx");
  await studio.shows("#length", more ? "6 moves" : "No walls yet");
  return page;
}

async function pick(studio, cell, walls) {
  await studio.paint("pick", cell);
  await studio.shows("#walls-setting code", new RegExp(`=${walls}$`));
}

studioTest("a saved wall outlives the pick of the tile that shows it", async (studio, open) => {
  await openYard(studio, open);
  await pick(studio, [0, 0], "2");
  await studio.paint("wall", [5, 3]);
  const painted = await studio.downloadText();
  await pick(studio, [6, 3], "2,3");
  await studio.save();
  assert.match(studio.read("yard.tmx"), /1,3,3\n/);

  await studio.press("z");
  await studio.shows("#walls-setting code", /=2$/);
  assert.equal(await studio.downloadText(), painted);
  await studio.save();
  assert.match(studio.read("yard.tmx"), /1,2,3\n/);

  await studio.press("z", "z");
  await studio.shows("#length", "No walls yet");
  await studio.save();
  assert.equal(studio.read("yard.tmx"), YARD);
  assert.doesNotMatch(studio.read("gridtune.toml"), /walls/);
});

studioTest("a pick takes the tile that is shown, or says why not", async (studio, open) => {
  await openYard(studio, open, 'walls = "layer:Ground=2,3"\n');
  await studio.press("r");
  await studio.paint("wall", [5, 3]);
  await pick(studio, [5, 3], "2");
  const before = await studio.pixel([6, 3]);
  await studio.drag([3, 0]);
  await studio.shows("#banner", "The walls stay as they were: with that change, the start 0,1");
  assert.deepEqual(await studio.pixel([6, 3]), before);
});

studioTest("a setting that both sides have changed is asked about", async (studio, open) => {
  const page = await openYard(studio, open, 'walls = "layer:Ground=2"\n');
  await studio.press("r");
  await page.selectOption("#diagonals-field", "no-walls");
  await pick(studio, [6, 3], "2,3");
  studio.replace("gridtune.toml", '=2"\n', '=2,4"\ndiagonals = "always"\n');
  await studio.shows("#banner", "diagonals to no-walls, and on disk it has become always");
  assert.equal(await page.isDisabled("#undo"), true);
  await studio.go();
  await studio.shows("#banner", "become always");
  await page.click("text=Keep mine");
  await studio.shows("#banner", "become layer:Ground=2,4");
  assert.equal(await page.isDisabled("#save"), true);
  await page.click("text=Take the file’s");
  await studio.save();
  assert.match(studio.read("gridtune.toml"), /=2,4"\n[^]*"yard.tmx"\ndiagonals = "no-walls"\n$/);
});

studioTest("why a save failed is forgotten once that is mended", async (studio, open) => {
  const page = await openYard(studio, open, 'walls = "layer:Ground=2"\n');
  const settings = studio.read("gridtune.toml");
  await studio.paint("wall", [5, 3]);
  studio.write("gridtune.toml", "walls = [");
  await studio.shows("#banner", "cannot be read");
  await page.click("#save");
  await studio.shows("#banner", "Not saved");
  studio.write("gridtune.toml", settings);
  await eventually(async () => assert.equal(await page.textContent("#banner"), ""));

  studio.replace("yard.tmx", 'name="Ground"', 'name="Soil"');
  await studio.shows("#banner", "cannot be saved: the walls are not chosen yet");
});
