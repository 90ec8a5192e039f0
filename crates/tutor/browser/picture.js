// Takes the README's picture of the page.

import { fileURLToPath } from "node:url";
import { open } from "./open.js";

const { browser, url } = await open();
const page = await browser.newPage({ viewport: { width: 1280, height: 900 } });
await page.goto(url);
// Half written: some neighbors already hold their future.
await page.locator("#slider").fill("8");
await page.locator("#slider").blur();
await page.screenshot({ path: fileURLToPath(new URL("../../../docs/study.png", import.meta.url)) });
await browser.close();
