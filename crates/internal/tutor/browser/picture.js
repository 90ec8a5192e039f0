// Takes the README's picture of the page.

import { fileURLToPath } from "node:url";
import { launch, study } from "./open.js";

const browser = await launch();
const page = await browser.newPage({ viewport: { width: 1366, height: 768 } });
// Half written: some neighbors already hold their next state.
await page.goto(`${study([])}#board=3x4:010.001.111.000&pair=marker,bitmask&step=9`);
await page.screenshot({ path: fileURLToPath(new URL("../../../../docs/study.png", import.meta.url)) });
await browser.close();
