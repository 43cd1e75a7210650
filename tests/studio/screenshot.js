// Takes the picture of the studio that the docs show. Usage: node screenshot.js OUT.png
import { launchBrowser, Studio } from "./harness.js";

const browser = await launchBrowser();
const studio = new Studio();
await studio.serve("keep/keep.tmx");
const page = await studio.visit(browser);
await studio.shows("#length", "moves");
await page.keyboard.press("o");
await page.fill("#target", "28");
await studio.shows("#which", /^1 of \d$/);
await page.screenshot({ path: process.argv[2] });
await studio.close();
await browser.close();
