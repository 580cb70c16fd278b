// The build's work in a browser: printing pages as PDFs, and opening the site to see that it works.

import { readFileSync } from "node:fs";
import { chromium } from "playwright-core";

const { program, pdfs = [], visits = [] } = JSON.parse(readFileSync(process.argv[2], "utf8"));
const args = ["--disable-gpu", "--disable-quic", "--disable-background-networking"];
function giveUp(cause) {
  console.error(cause);
  process.exit(1);
}
try {
  const browser = await chromium.launch({ executablePath: program, args });
  const page = await browser.newPage({ serviceWorkers: "block" });
  for (const [html, path] of pdfs) {
    await page.setContent(html);
    await page.pdf({ path, preferCSSPageSize: true, printBackground: true, tagged: true });
  }
  page.on("pageerror", ({ message }) => giveUp(message));
  page.on("console", (said) => said.type() === "error" && giveUp(`${said.text()} ${said.location().url}`));
  for (const [address, sign] of visits) {
    await page.goto(address);
    await page.locator(sign).first().waitFor({ timeout: 60_000 });
    await page.waitForLoadState("networkidle");
  }
  await browser.close();
} catch (error) {
  giveUp(error.message);
}
