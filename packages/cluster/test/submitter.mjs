// Usage: node submitter.mjs URL OPTIONS_AS_JSON
import { cluster } from "@bagwood/cluster";
import { gatedStudy } from "./gated-study.mjs";

const [url, options] = process.argv.slice(2);
const executor = cluster({ url });
const result = await gatedStudy(JSON.parse(options), { executor }).finally(() => executor.close());
console.log(JSON.stringify(result));
