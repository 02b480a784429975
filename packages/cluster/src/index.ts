export { type Cluster, type ClusterOptions, cluster } from "./cluster.ts";
export { type ClusterWorker, startWorker, type WorkerOptions } from "./start-worker.ts";
