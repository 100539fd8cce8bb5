import puppeteer from "puppeteer-core";
import { findBrowsers } from "../../scripts/setup/browsers.js";

/** Starts "Chromium" or "Firefox", headless. */
export function launch(name) {
  const { path } = findBrowsers().find((browser) => browser.name === name);
  if (!path) throw new Error(`${name} was not found`);
  if (name === "Firefox") return puppeteer.launch({ browser: "firefox", executablePath: path });
  const args = ["--disable-background-networking", "--disable-component-update", "--disable-quic"];
  if (process.getuid?.() === 0) args.push("--no-sandbox");
  return puppeteer.launch({ executablePath: path, args });
}
