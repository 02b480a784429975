// Binaryen is a large WebAssembly module that runs once. V8 would spend longer optimising it than running it.
import { setFlagsFromString } from "node:v8";

setFlagsFromString("--no-wasm-tier-up --no-wasm-dynamic-tiering");
