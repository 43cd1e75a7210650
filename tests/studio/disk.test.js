// Files that change on disk while the studio is open.
import assert from "node:assert/strict";
import fs from "node:fs";
import { eventually, studioTests } from "./harness.js";
import { glyphAt, ONE_LAYER, tmx } from "./maps.js";

const studioTest = studioTests();

studioTest(
  "a save after the settings or the tileset change has only the edit",
  async (studio, open) => {
    const solid = '<properties><property name="solid" type="bool" value="true"/></properties>';
    studio.replace("keep/tiles.tsx", "</tileset>", `<tile id="1">${solid}</tile></tileset>`);
    studio.write("gridtune.toml", 'walls = "property:solid"\n');
    const map = tmx({ Ground: ONE_LAYER });
    studio.write("yard.tmx", map);
    const page = await open("yard.tmx");
    await studio.shows("#length", "No start");
    // The page is kept from hearing of the changes until it saves.
    await page.route("**/api/version?*", () => {});
    await studio.paint("wall", [1, 3]);
    studio.replace("keep/tiles.tsx", 'type="Chest"/>', `>${solid}</tile>`);
    await studio.save();
    const once = map.replace("2,1,1,1,1,1,2", "2,2,1,1,1,1,2");
    assert.equal(studio.read("yard.tmx"), once);
    assert.equal(glyphAt(await studio.downloadText(), [3, 1]), "#");

    await studio.paint("wall", [5, 3]);
    studio.write("gridtune.toml", 'walls = "layer:Ground=2"\n');
    await studio.save();
    assert.equal(studio.read("yard.tmx"), once.replace("2,2,1,1,1,1,2", "2,2,1,1,1,2,2"));
  },
);

studioTest("every file that the level was read from is watched", async (studio, open) => {
  await open("keep/keep.tmx");
  await studio.shows("#length", "40 moves");
  studio.replace("keep/gridtune.toml", '["object:Spawn"]', '"3,2"');
  await studio.shows("#length", "39 moves");
  const tile = await eventually(async () => {
    const colours = await studio.colours([8, 1], 12);
    assert.ok(!colours.endsWith(",0"));
    return colours;
  });
  fs.copyFileSync(studio.path("meadow/tiles.png"), studio.path("keep/tiles.png"));
  await eventually(async () => assert.notEqual(await studio.colours([8, 1], 12), tile));
  studio.write("keep/tiles.tsx", "<tileset");
  await studio.shows("#banner", /cannot be read: .*tiles.tsx/);
});

studioTest("edits are replayed on a changed file, and only clashes asked", async (studio, open) => {
  const page = await open("vault.txt");
  await studio.shows("#length", "136 moves");
  await studio.paint("floor", [6, 1]);
  studio.replace("vault.txt", "#F......#...#", "#F..........#");
  await eventually(async () => assert.equal(glyphAt(await studio.downloadText(), [8, 13]), "."));
  assert.equal(glyphAt(await studio.downloadText(), [6, 1]), ".");
  assert.equal(await page.textContent("#banner"), "");
  await studio.press("z");
  assert.equal(await studio.downloadText(), studio.read("vault.txt"));
  await studio.press("y");

  await studio.paint("wall", [2, 1], [3, 1]);
  studio.replace("vault.txt", "#S....#", "#S*...#");
  await studio.shows("#banner", "1 cell clashes: 2,1.");
  assert.equal(await page.isDisabled("#save"), true);
  await studio.go();
  await studio.shows("#banner", "1 cell clashes: 2,1.");
  assert.match(await studio.downloadText(), /\n#S\*#\.{4}/);
  await page.click("text=Keep mine");
  await studio.save();
  assert.match(studio.read("vault.txt"), /\n#S##\.{4}[^]*#F\.{10}#/);
});

studioTest("a level that has changed its size under the edits says so", async (studio, open) => {
  await open("vault.txt");
  await studio.shows("#length", "136 moves");
  await studio.paint("lock", [3, 0]);
  studio.write("vault.txt", studio.read("vault.txt").replace(/^#/gm, "##"));
  await studio.shows("#banner", /was 33x15 and is now 34x15/);
});

studioTest("undo never brings back what was changed on disk", async (studio, open) => {
  const page = await open("vault.txt");
  await studio.shows("#length", "136 moves");
  await studio.drag([1, 1], [2, 1]);
  studio.replace("vault.txt", "#S....#", "#....S#");
  await studio.shows("#banner", "the file’s start at 5,1 and your start at 2,1");
  await page.click("text=Take the file’s");
  await studio.press("z", "z");
  await studio.shows("#length", "132 moves");
  assert.equal(await studio.downloadText(), studio.read("vault.txt"));
  assert.equal(await page.isVisible("#unsaved"), false);
});

studioTest("walls and level are remembered by name, and names stay text", async (studio, open) => {
  const name = "<img src=x onerror=alert(1)>";
  const project = studio.read("keep/cellars.ldtk");
  studio.write("odd.ldtk", project.replace('"wall"', '"rock"').replaceAll("Terrain", name));
  const page = await open("odd.ldtk");
  await studio.shows("#banner", "which cells are walls");
  await page.selectOption("#level", "Cistern");
  await page.waitForURL(/Cistern/);
  await page.getByRole("button", { name: `layer:${name}`, exact: true }).click();
  await studio.shows("#length", "31 moves");

  const changed = JSON.parse(studio.read("odd.ldtk"));
  changed.levels.reverse();
  for (const { layerInstances: layers } of changed.levels) {
    const grid = layers.find((layer) => layer.__identifier === name);
    layers.unshift({ ...grid, __identifier: "Moss", intGridCsv: grid.intGridCsv.map(() => 1) });
  }
  studio.write("odd.ldtk", JSON.stringify(changed));
  await page.waitForFunction(() => document.getElementById("level").options[0].text === "Cistern");
  await studio.shows("#length", "31 moves");
  assert.equal(await page.inputValue("#level"), "Cistern");
  assert.equal(await page.locator("img").count(), 0);
});

studioTest("a deleted file is noticed, and Save as rescues it", async (studio, open) => {
  const page = await open("vault.txt");
  await studio.shows("#length", "136 moves");
  await studio.drag([2, 1]);
  const shown = await studio.downloadText();
  fs.rmSync(studio.path("vault.txt"));
  await studio.shows("#banner", "moved or deleted");
  await page.click("#save");
  await studio.shows("#banner", "Not saved");
  await page.click("#save-as");
  await page.fill("#new-name", "vault.txt");
  await studio.press("Enter");
  await studio.hides("#unsaved");
  await studio.hides("#banner", "moved or deleted");
  assert.equal(studio.read("vault.txt"), shown);
});

studioTest("undo stops at a saved edit that someone else has changed", async (studio, open) => {
  const page = await open("vault.txt");
  await studio.shows("#length", "136 moves");
  await studio.paint("floor", [6, 1]);
  await studio.paint("lock", [0, 0]);
  await studio.save();
  studio.replace("vault.txt", "#S......", "#S....*.");
  await eventually(async () => assert.equal(glyphAt(await studio.downloadText(), [6, 1]), "*"));
  await studio.press("z");
  assert.equal(await page.isDisabled("#undo"), true);
  assert.equal(await studio.downloadText(), studio.read("vault.txt").replace("X", "#"));
});

studioTest(
  "keeping my start leaves one, however often the file's has moved",
  async (studio, open) => {
    const page = await open("vault.txt");
    await studio.shows("#length", "136 moves");
    await studio.drag([1, 1], [2, 1]);
    studio.replace("vault.txt", "#S....#", "#..S..#");
    await studio.shows("#banner", "3,1");
    studio.replace("vault.txt", "#..S..#", "#...S.#");
    await studio.shows("#banner", "4,1");
    await page.click("text=Keep mine");
    assert.match(await studio.downloadText(), /\n#\.S\.{3}#/);
  },
);

studioTest("strokes are kept while a tileset is broken", async (studio, open) => {
  const tileset = studio.read("keep/tiles.tsx");
  const page = await open("keep/keep.tmx");
  await studio.shows("#length", "40 moves");
  studio.write("keep/tiles.tsx", "<tileset");
  await studio.shows("#banner", "cannot be read");
  const tried = page.waitForResponse(/api\/trial/);
  await studio.drag([4, 5]);
  await tried;
  studio.write("keep/tiles.tsx", tileset);
  await studio.hides("#banner", "cannot be read");
  await studio.save();
  assert.equal(glyphAt(studio.asText("keep/keep.tmx"), [4, 5]), "#");
});
