import { resolve } from "node:path";

// With this variable set, each run leaves a report there for `.ci/run` to count.
const reports = process.env.BAGWOOD_TEST_REPORTS;

export default {
  test: {
    // A guard against hangs only: no test measures speed.
    testTimeout: 300_000,
    hookTimeout: 300_000,
    isolate: false,
    // Node loads the built siblings itself. Through Vite, each imported name would be a getter call.
    server: { deps: { external: [/\/packages\/[^/]+\/dist\//] } },
    reporters: reports ? ["dot", "json"] : ["dot"],
    outputFile: reports && resolve(reports, `${crypto.randomUUID()}.json`),
  },
};
