// Runs before wasm-bindgen's glue, which would fail on these with a bare ReferenceError.

for (const name of ["WebAssembly", "TextDecoder", "TextEncoder"]) {
  if (!(name in globalThis)) {
    throw new Error(
      `stone-games needs the global ${name}. In jsdom, copy TextDecoder and TextEncoder from node:util.`,
    );
  }
}
