// What `solver.js` uses of the glue that wasm-bindgen writes for `src/bin/worker.rs`.
export default function init(): Promise<unknown>;
export function answer(request: Uint8Array): void;
