let loads = 0;

/** A new instance of the built package, with the size of the memory that it keeps to itself. */
export async function freshPackage() {
  const { Instance } = WebAssembly;
  /** @type {WebAssembly.Memory} */
  let memory;
  WebAssembly.Instance = new Proxy(Instance, {
    construct(target, args) {
      const instance = Reflect.construct(target, args);
      memory = instance.exports.memory;
      return instance;
    },
  });
  const games = await import(`../dist/index.js?${loads++}`);
  WebAssembly.Instance = Instance;
  return { games, wasmBytes: () => memory.buffer.byteLength };
}
