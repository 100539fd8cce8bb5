let loads = 0;

/** A new instance of the built package, with the memory that it keeps to itself. */
export async function freshPackage() {
  const { Instance } = WebAssembly;
  let memory;
  WebAssembly.Instance = class extends Instance {
    constructor(...args) {
      super(...args);
      memory = this.exports.memory;
    }
  };
  const games = await import(`../dist/index.js?${loads++}`);
  WebAssembly.Instance = Instance;
  return { games, wasmBytes: () => memory.buffer.byteLength };
}
