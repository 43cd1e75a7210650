// What Firefox does in its own way: pointer events, wheel units and number fields.
import assert from "node:assert/strict";
import { test } from "node:test";
import puppeteer from "puppeteer-core";
import { eventually, pixelInPage, Studio, which } from "./harness.js";

test("the studio in Firefox", async (context) => {
  const studio = new Studio();
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath: process.env.FIREFOX ?? which("firefox-esr"),
    defaultViewport: { width: 1280, height: 720 },
  });
  context.after(() => browser.close().finally(() => studio.close()));
  await studio.serve("meadow/meadow.tmx");
  const page = await browser.newPage();
  page.on("pageerror", (error) => studio.errors.push(error));
  await page.goto(studio.address);

  const shows = (selector, text) =>
    eventually(async () =>
      assert.match(await page.$eval(selector, (each) => each.textContent), text),
    );
  const valueOf = (selector) => page.$eval(selector, (field) => field.value);
  const pixel = async (cell) => (await page.evaluate(pixelInPage, cell)).map(Math.round);
  const cellWidth = async () => ((await pixel([10, 0]))[0] - (await pixel([0, 0]))[0]) / 10;
  const drag = async (from, to, button = "left") => {
    await page.mouse.move(...from);
    await page.mouse.down({ button });
    await page.mouse.move(...to, { steps: 3 });
    await page.mouse.up({ button });
  };
  await shows("#length", /39 moves/);

  await context.test("the pointer paints, carries a marker and pans", async () => {
    await drag(await pixel([9, 11]), await pixel([9, 14]));
    await shows("#length", /No route/);
    await page.keyboard.press("z");
    await drag(await pixel([6, 3]), await pixel([6, 2]));
    await shows("#length", /40 moves/);
    await page.keyboard.press("z");
    await shows("#length", /39 moves/);
    const [x, y] = await pixel([5, 5]);
    await drag([x, y], [x + 30, y - 21], "right");
    assert.deepEqual(await pixel([5, 5]), [x + 30, y - 21]);
    assert.equal(await page.$eval("#unsaved", (mark) => mark.hidden), true);
  });

  await context.test("the wheel zooms about the pointer, in pixels or in lines", async () => {
    const [at, before] = [await pixel([12, 8]), await cellWidth()];
    await page.mouse.move(...at);
    await page.mouse.wheel({ deltaY: -100 });
    await eventually(async () => assert.ok((await cellWidth()) > 1.15 * before));
    (await pixel([12, 8])).forEach((now, axis) => assert.ok(Math.abs(now - at[axis]) <= 1));
    await page.$eval("#map", (map) =>
      map.dispatchEvent(
        new WheelEvent("wheel", { deltaY: 3, deltaMode: WheelEvent.DOM_DELTA_LINE }),
      ),
    );
    assert.ok(Math.abs((await cellWidth()) / before - 1) < 0.05);
  });

  await context.test("a number field takes digits, and leaves letters to the map", async () => {
    await page.keyboard.type("t29");
    await shows("#verdict", /→ 29/);
    await page.keyboard.type("qex");
    assert.equal(await valueOf("#target"), "29");
    await page.keyboard.press("ArrowUp");
    await shows("#verdict", /parity/);
    await page.keyboard.press("ArrowUp");
    await shows("#verdict", /→ 31/);
    await page.keyboard.type("a0");
    await shows("#length", /31 moves/);
    assert.equal(await valueOf("#target"), "31");
  });
  assert.deepEqual(studio.errors, []);
});
