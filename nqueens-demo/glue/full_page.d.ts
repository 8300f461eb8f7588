// What `start.js` uses of the glue that wasm-bindgen writes for `src/bin/full_page.rs`.
export default function init(): Promise<unknown>;
export function start(game?: string): void;
