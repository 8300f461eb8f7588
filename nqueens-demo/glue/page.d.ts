// What `start.js` uses of the glue that wasm-bindgen writes for `src/bin/page.rs`.
export default function init(): Promise<unknown>;
export function start(): void;
export function stop(): string | undefined;
