// Finds the browsers with their drivers; as root on Debian, installs what is missing.

import { existsSync } from "node:fs";
import { onPath, say, succeeds } from "../shell.js";
import { useCondaForge } from "./cache.js";

const GECKODRIVER = "0.37.1";

/** @param {string} name */
const macApp = (name, program = name) =>
  [`/Applications/${name}.app/Contents/MacOS/${program}`].find(existsSync);

/** `path` and `driver` are undefined where they are missing. */
export function findBrowsers() {
  return [
    {
      name: "Chromium",
      path: onPath("chromium", "chromium-browser", "google-chrome") ?? macApp("Google Chrome"),
      driver: onPath("chromedriver"),
      driverName: "chromedriver",
    },
    {
      name: "Firefox",
      path: onPath("firefox-esr", "firefox") ?? macApp("Firefox", "firefox"),
      driver: onPath("geckodriver"),
      driverName: "geckodriver",
    },
  ];
}

export function setUpBrowsers() {
  const [chromium, firefox] = findBrowsers();
  installDebian([
    ...(chromium?.path ? [] : ["chromium"]),
    ...(chromium?.driver ? [] : ["chromium-driver"]),
    ...(firefox?.path ? [] : ["firefox-esr"]),
  ]);
  if (!firefox?.driver) useCondaForge(GECKODRIVER, ["geckodriver"]);
  return findBrowsers();
}

/** False if WebKit's driver, or the virtual screen that it needs, is missing afterwards. */
export function setUpWebKit() {
  const isThere = () => Boolean(onPath("WebKitWebDriver") && onPath("xvfb-run"));
  if (!isThere()) installDebian(["webkit2gtk-driver", "xvfb", "xauth", "dbus-x11"]);
  return isThere();
}

/**
 * Does nothing unless it runs as root on a system with apt.
 * @param {string[]} packages
 */
export function installDebian(packages) {
  if (packages.length === 0 || process.getuid?.() !== 0 || !onPath("apt-get")) return;
  say(`Installing Debian's ${packages.join(", ")}`);
  const env = { DEBIAN_FRONTEND: "noninteractive" };
  succeeds("apt-get", ["update", "-qq"], { env });
  succeeds("apt-get", ["install", "-qq", "-y", "--no-install-recommends", ...packages], { env });
}
