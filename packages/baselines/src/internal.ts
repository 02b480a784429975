// For Bagwood's own packages, which pin this one's exact version. It may change in any release.

export { baselineCatalog, registry } from "./catalog.ts";
