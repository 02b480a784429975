// Usage: node worker.mjs URL [MODULE...]
import { startWorker } from "@bagwood/cluster";

const [url, ...modules] = process.argv.slice(2);
const worker = await startWorker({ url, threads: 1, modules });
process.once("SIGTERM", () => void worker.close());
console.log("ready");
