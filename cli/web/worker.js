// Runs the module, away from the page so that thinking never freezes it. The first message is the
// module itself. Each later one is an event, and is answered with the parts of the page.

/**
 * @typedef {object} Exports
 * @property {WebAssembly.Memory} memory
 * @property {() => void} _initialize
 * @property {(length: number) => number} module_input
 * @property {() => number} module_take_event
 */

// The C library asks for files, and there are none.
const BAD_FILE_DESCRIPTOR = 8;

/** @param {ArrayBuffer} bytes */
function instantiate(bytes) {
  const wasi = new Proxy({}, { get: () => () => BAD_FILE_DESCRIPTOR });
  const instance = new WebAssembly.Instance(new WebAssembly.Module(bytes), { wasi_snapshot_preview1: wasi });
  const exported = /** @type {Exports} */ (instance.exports);
  exported._initialize();
  return exported;
}

/**
 * @param {Exports} engine
 * @param {string} event
 */
function take(engine, event) {
  const bytes = new TextEncoder().encode(event);
  const input = engine.module_input(bytes.length);
  // Any call may grow the memory, and so replace its buffer.
  const from = (/** @type {number} */ address) => new Uint8Array(engine.memory.buffer, address);
  from(input).set(bytes);
  const parts = from(engine.module_take_event());
  return new TextDecoder().decode(parts.subarray(0, parts.indexOf(0)));
}

self.onmessage = ({ data: bytes }) => {
  const engine = instantiate(bytes);
  self.onmessage = ({ data: event }) => self.postMessage(take(engine, event));
};
