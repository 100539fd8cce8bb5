// src/js/ and the wasm to dist/: an ES module, a CommonJS module, and one set of declarations.

import { writeFileSync } from "node:fs";
import { runNode } from "../shell.js";
import { unlessFresh } from "./fresh.js";

export const TSC = "node_modules/typescript/bin/tsc";

export function buildPackage() {
  return unlessFresh("dist", ["src/js", "target/generated", "tsconfig.json"], async () => {
    const { build } = await import("esbuild");
    const common = { entryPoints: ["src/js/index.ts"], bundle: true, target: "es2022" };
    const { metafile } = await build({
      ...common,
      format: "esm",
      outfile: "dist/index.js",
      metafile: true,
    });
    await build({ ...common, format: "cjs", platform: "node", outfile: "dist/cjs/index.js" });
    writeFileSync("dist/cjs/package.json", '{ "type": "commonjs" }\n');

    // Node's `import` goes through the CommonJS build, so both ways share one StoneGameError.
    const names = metafile.outputs["dist/index.js"]?.exports.join(", ");
    writeFileSync("dist/node.js", `export { ${names} } from "./cjs/index.js";\n`);

    const emit = ["--noEmit", "false", "--declaration", "--emitDeclarationOnly"];
    runNode(TSC, [...emit, "--rootDir", "src/js", "--outDir", "dist/cjs"]);
    writeFileSync("dist/index.d.ts", 'export * from "./cjs/index.js";\n');
  });
}
