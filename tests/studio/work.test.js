// Unsaved work, through reloads, changes of settings and a server that fails.
import assert from "node:assert/strict";
import { eventually, studioTests } from "./harness.js";
import { glyphAt } from "./maps.js";

const studioTest = studioTests();

studioTest("unsaved work survives a reload and a level switch", async (studio, open) => {
  const page = await open("keep/cellars.ldtk");
  await studio.shows("#length", "23 moves");
  await studio.paint("floor", [5, 1]);
  await studio.paint("lock", [2, 2]);
  const cellar = await studio.downloadText();
  await page.selectOption("#level", "Cistern");
  await studio.shows("#length", "31 moves");
  await studio.press("r");
  await page.selectOption("#diagonals-field", "always");
  await studio.hides("#length", "31 moves");
  await studio.shows("#length", "moves");
  const cistern = await page.textContent("#length");

  await page.selectOption("#level", "Cellar");
  await studio.hides("#length", cistern);
  assert.equal(await studio.downloadText(), cellar);
  await studio.press("z");
  assert.equal(glyphAt(await studio.downloadText(), [2, 2]), ".");
  await studio.press("y");
  await page.selectOption("#level", "Cistern");
  await studio.shows("#length", cistern);

  await studio.go();
  await studio.shows("#length", cistern);
  await studio.save();
  await page.selectOption("#level", "Cellar");
  await studio.shows("#unsaved");
  await studio.save();
  assert.equal(studio.asText("keep/cellars.ldtk", "--level", "Cellar"), cellar);
  assert.equal(
    `${studio.inspect("keep/cellars.ldtk", "--level", "Cistern").length} moves`,
    cistern,
  );
});

studioTest("a hung server is noticed, and so is its return", async (studio, open) => {
  await open("vault.txt");
  await studio.shows("#length", "136 moves");
  studio.server.kill("SIGSTOP");
  await studio.drag([2, 1]);
  await studio.shows("#banner", "not answering");
  await studio.shows("#length", "Measuring");
  studio.server.kill("SIGCONT");
  await studio.shows("#length", "No route");
  await studio.hides("#banner", "not answering");
});

studioTest("edits outlive the server, and come back with it", async (studio, open) => {
  const page = await open("vault.txt");
  await studio.shows("#length", "136 moves");
  await studio.stop();
  await studio.drag([2, 1], [3, 1]);
  await studio.shows("#banner", "server has stopped");
  await studio.shows("#length", "Not measured");
  await page.fill("#target", "38");
  await studio.shows("#verdict", "does not answer");
  assert.doesNotMatch(await page.textContent("body"), /fetch/i);
  const edited = studio.read("vault.txt").replace("#S....#", "#S##..#");
  assert.equal(await studio.downloadText(), edited);

  const asked = page.waitForEvent("dialog");
  await page.evaluate(() => setTimeout(() => location.reload()));
  assert.equal((await asked).type(), "beforeunload");
  await (await asked).dismiss();

  await studio.serve("vault.txt", "--port", new URL(studio.address).port);
  await studio.shows("#banner", "started again");
  await studio.go(studio.address);
  await studio.shows("#length", "No route");
  await studio.save();
  assert.equal(studio.read("vault.txt"), edited);
});

studioTest("a new selector keeps the walls and locks that were painted", async (studio, open) => {
  const page = await open("keep/keep.tmx");
  await studio.shows("#length", "40 moves");
  await studio.paint("wall", [1, 1], [3, 1]);
  await studio.paint("lock", [1, 1], [3, 1]);
  await studio.paint("floor", [7, 1]);
  await studio.paint("start", [7, 1]);
  const painted = await studio.downloadText();
  await studio.press("r");
  await page.selectOption("#more-settings", "lock");
  await page.keyboard.type("3,1..4,1\n");
  await studio.shows("#lock-setting code", "3,1..4,1");
  await page.fill("#start-field", "5,1");
  await studio.press("Enter");
  await studio.shows("#start-setting code", "5,1");
  assert.match(await studio.downloadText(), /\n#XXX_S\.{11}#/);
  await page.click("#undo");
  await page.click("#undo");
  await eventually(async () => assert.equal(await studio.downloadText(), painted));
});

studioTest(
  "Revert drops the work that a reload has kept, and can be undone",
  async (studio, open) => {
    const page = await open("vault.txt");
    await studio.shows("#length", "136 moves");
    await studio.drag([2, 1]);
    await studio.press("r");
    await page.selectOption("#diagonals-field", "always");
    await studio.shows("#length", "No route");
    await eventually(async () =>
      assert.match(await page.evaluate(() => Object.values(localStorage)[0]), /always/),
    );
    await studio.go();
    await page.click("#revert");
    await studio.hides("#unsaved");
    await studio.shows("#length", "136 moves");
    await studio.press("z", "z");
    await studio.shows("#length", "No route");
    assert.equal(await page.inputValue("#diagonals-field"), "always");
  },
);
