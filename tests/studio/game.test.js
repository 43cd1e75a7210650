// A folder of maps, new levels, and the rules by which a map is read.
import assert from "node:assert/strict";
import fs from "node:fs";
import { studioTests } from "./harness.js";
import { ONE_LAYER, tmx } from "./maps.js";

const studioTest = studioTests();

studioTest("a folder lists its maps with their checks, and opens any", async (studio, open) => {
  studio.write("broken.tmx", "<map");
  studio.replace("keep/gridtune.toml", "30..80", "50..80");
  const page = await open(".");
  await studio.shows("#maps-list .failed", /keep\/keep.tmx.*40/);
  await studio.shows("#maps-list .unread", "broken.tmx");
  await page.click("#maps-list >> text=broken.tmx");
  await studio.shows("#maps-status", "broken.tmx:1");
  await page.click("#maps-list .passed >> text=keep/cellars.ldtk › Cistern");
  await studio.shows("#length", "31 moves");
  await studio.paint("lock", [0, 0]);

  await studio.press("m");
  await studio.shows("#maps-list button", /Cistern.*unsaved/);
  await studio.press("Escape");
  studio.write("late.txt", "S.F\n");
  studio.server.kill("SIGSTOP");
  await page.keyboard.type("mlate.t\n");
  studio.server.kill("SIGCONT");
  await studio.shows("#length", /^2 moves/);
  await page.keyboard.type("mmeadow.t\n");
  await studio.shows("#length", "39 moves");
  await studio.go();
  await studio.shows("#length", "39 moves");
});

studioTest("New makes a level of the size asked, within the folder", async (studio, open) => {
  const page = await open("village");
  await page.click("#maps-new");
  for (const [name, width, error] of [
    ["../out.txt", "9", "name: it must lie within"],
    ["cellar.tmx", "9", "name: 'cellar.tmx' already exists"],
    ["hall.doc", "9", "name: a new level's must end in"],
    ["hall.txt", "", "width: "],
  ]) {
    await page.fill("#new-name", name);
    await page.fill("#new-width", width);
    await page.click("#naming-done");
    await studio.shows("#naming-error", error);
  }
  await page.fill("#new-width", "9");
  await page.fill("#new-height", "5");
  await page.click("#naming-done");
  await studio.shows("#length", "8 moves");
  assert.equal(studio.inspect("village/hall.txt").width, 9);

  await page.click("#new");
  await page.fill("#new-name", "hall.tmx");
  await page.click("#naming-done");
  await studio.shows("#name", "hall.tmx");
  await studio.shows("#length", "8 moves");
  assert.equal(studio.exportWithTiled("village/hall.tmx").width, 9);
});

studioTest("a name that is not there yet starts a level", async (studio, open) => {
  await open("new.txt");
  await studio.shows("#length", "46 moves");
  assert.equal(fs.existsSync(studio.path("new.txt")), false);
  await studio.drag([4, 4]);
  await studio.save();
  assert.equal(studio.read("new.txt"), await studio.downloadText());
});

studioTest(
  "Save as takes the work and the settings, and leaves the old map",
  async (studio, open) => {
    const before = studio.read("keep/keep.tmx");
    const page = await open(".");
    await page.click("#maps-list >> text=keep/keep.tmx");
    await studio.paint("floor", [7, 2]);
    await studio.drag([2, 2], [3, 2]);
    const shown = await studio.downloadText();
    await page.click("#save-as");
    await page.fill("#new-name", "tower.tmx");
    await studio.press("Enter");
    await studio.shows("#name", "tower.tmx");
    assert.equal(await page.isVisible("#unsaved"), false);
    assert.equal(studio.asText("tower.tmx"), shown);
    assert.equal(studio.exportWithTiled("tower.tmx").tilesets[0].source, "keep/tiles.tsx");
    assert.equal(studio.read("keep/keep.tmx"), before);

    await studio.press("m");
    await page.click("#maps-list >> text=keep/keep.tmx");
    await studio.shows("#length", "40 moves");
  },
);

studioTest("clicking tiles picks them as walls, and again lifts them", async (studio, open) => {
  studio.write("yard.tmx", tmx({ Ground: ONE_LAYER }));
  const page = await open("yard.tmx");
  await studio.shows("#banner", "Click the tiles that are walls");
  assert.equal(await page.isDisabled("#download-text"), true);
  await studio.drag([3, 1], [3, 2]);
  await studio.shows("#walls-setting", "layer:Ground=2,3");
  await studio.drag([3, 1]);
  await studio.shows("#walls-setting code", /^layer:Ground=2$/);
  await studio.press("z");
  await studio.shows("#walls-setting", "layer:Ground=2,3");
  await studio.press("z");
  await studio.shows("#length", "No walls yet");
  assert.equal(await page.isVisible("#unsaved"), false);
});

studioTest("a wrong guess, a rule and the places are changed in the page", async (studio, open) => {
  const page = await open("village/cellar.tmx");
  await studio.shows("#length", "54 in cost");
  await studio.hover([8, 6]);
  await studio.shows("#cursor", "costs ×3");
  await studio.hover([17, 7]);
  await studio.shows("#cursor", "a fence at the left");

  await studio.press("r");
  await studio.shows("#start-setting", /object:Start\s*guessed/);
  await page.fill("#start-field", "Nobody");
  await studio.press("Enter");
  await studio.shows("#start-error", /^start: 'Nobody' is not a selector/);
  await page.fill("#start-field", "object:Nobody");
  await studio.press("Enter");
  await studio.shows("#start-setting", /object:Nobody\s*nothing here/);
  await page.getByRole("button", { name: "Remove object:Nobody" }).click();
  await studio.shows("#start-setting", "guessed");
  await page.fill("#start-field", "0,0");
  await studio.press("Enter");
  await studio.shows("#start-error", "inside a wall");
  await page.fill("#start-field", "object:Brass key");
  await studio.press("Enter");
  await page.getByRole("button", { name: "Remove 3:object:mud" }).click();
  await studio.shows("#length", /\d+ moves/);
  await page.fill("#places-field", "object:Landing");
  await studio.press("Enter");
  await studio.shows("#places-setting code", "object:Landing");
  await studio.hover([16, 2]);
  await studio.shows("#cursor", "the place “Landing”");
  const length = await page.textContent("#length");
  await page.selectOption("#more-settings", "via");
  await page.keyboard.type("1,1\n");
  await studio.shows("#via-setting code", "1,1");
  await studio.hides("#length", length);

  await studio.save();
  const found = studio.inspect("village/cellar.tmx");
  await studio.shows("#length", `${found.length} moves`);
  assert.ok(found.places.some(({ name }) => name === "Landing"));
});

studioTest(
  "a level whose settings no longer fit still opens, to be mended",
  async (studio, open) => {
    studio.replace("keep/gridtune.toml", "object:Spawn", "0,0");
    await open("keep/keep.tmx");
    await studio.shows("#banner", "the start 0,0 is inside a wall");
    await studio.paint("start", [1, 1]);
    await studio.save();
    await studio.hides("#banner", "inside a wall");
    assert.equal(studio.inspect("keep/keep.tmx").length, 42);
  },
);
