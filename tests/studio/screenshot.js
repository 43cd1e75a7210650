// Takes the picture of the studio that the docs show. Usage: node screenshot.js OUT.png
import { launchBrowser, Studio } from "./harness.js";

const browser = await launchBrowser();
const studio = new Studio();
await studio.serve("meadow/meadow.tmx");
const page = await studio.visit(browser);
await studio.shows("#length", "moves");
await page.fill("#target", "29");
await studio.shows("#which", /^1 of [2-4]$/);
await page.waitForTimeout(1000); // For the proposal's art.
await page.screenshot({ path: process.argv[2] });
await studio.close();
await browser.close();
