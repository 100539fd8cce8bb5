// www/ to www/dist/. The package is one file that the page, its worker and the sandbox all use.

import { createHash } from "node:crypto";
import { copyFileSync, readFileSync, writeFileSync } from "node:fs";
import { unlessFresh } from "./fresh.js";

const OUT = "www/dist";

/** @type {import("esbuild").Plugin} */
const packageBeside = {
  name: "package-beside",
  setup: (build) =>
    build.onResolve({ filter: /^stone-games$/ }, () => ({
      path: "./stone-games.js",
      external: true,
    })),
};

export function buildSite() {
  return unlessFresh(OUT, ["www", "dist/index.js"], async () => {
    const { build } = await import("esbuild");
    const common = { bundle: true, minify: true, target: ["es2022", "safari16.4"] };
    await build({
      ...common,
      format: "esm",
      outdir: OUT,
      plugins: [packageBeside],
      entryPoints: {
        "stone-games": "dist/index.js",
        page: "www/src/main.ts",
        reader: "www/src/reading/worker.ts",
        style: "www/styles/index.css",
      },
    });
    for (const name of ["index.html", "icon.svg"]) copyFileSync(`www/${name}`, `${OUT}/${name}`);

    // The sandbox may fetch nothing, so its script is inline and allowed by its hash.
    /** @type {(entry: string, define?: Record<string, string>) => Promise<string>} */
    const bundle = async (entry, define = {}) =>
      (await build({ ...common, entryPoints: [entry], define, write: false })).outputFiles[0]
        ?.text ?? "";
    const runner = await bundle("www/src/panels/check/runner.ts");
    const script = await bundle("www/src/panels/check/frame.ts", {
      RUNNER_SOURCE: JSON.stringify(runner),
    });
    const hash = `sha256-${createHash("sha256").update(script).digest("base64")}`;
    const html = readFileSync("www/sandbox.html", "utf8").replace("SCRIPT_HASH", hash);
    writeFileSync(
      `${OUT}/sandbox.html`,
      html.replace("</script>", (end) => script + end),
    );
  });
}
