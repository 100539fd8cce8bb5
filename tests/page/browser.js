import puppeteer from "puppeteer-core";
import { findBrowsers } from "../../scripts/setup/browsers.js";

/** @param {string} name "Chromium" or "Firefox", which starts headless */
export function launch(name, { dark = false } = {}) {
  const executablePath = findBrowsers().find((browser) => browser.name === name)?.path;
  if (!executablePath) throw new Error(`${name} was not found`);
  if (name === "Firefox") {
    const extraPrefsFirefox = {
      "layout.css.prefers-color-scheme.content-override": dark ? 0 : 1,
      // Puppeteer turns this off, and pages on a disk could then do what they cannot for users.
      "security.fileuri.strict_origin_policy": true,
    };
    return puppeteer.launch({ browser: "firefox", executablePath, extraPrefsFirefox });
  }
  const args = ["--disable-background-networking", "--disable-component-update", "--disable-quic"];
  if (dark) args.push("--blink-settings=preferredColorScheme=0");
  if (process.getuid?.() === 0) args.push("--no-sandbox");
  return puppeteer.launch({ executablePath, args });
}
