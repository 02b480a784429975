// The entry point of every worker. A bundle emits it as worker.js, beside its main file.
import { registry as baselines } from "@bagwood/baselines/internal";
import { registry as decomposition } from "@bagwood/decomposition/internal";
import { registry as ensemble } from "@bagwood/ensemble/internal";
import { expose } from "comlink";
import { platform } from "#platform";
import { createService, type Extension } from "./service.ts";
import { markAsWorker } from "./worker-mark.ts";

markAsWorker();
const service = createService([baselines, ensemble, decomposition]);
const extension: Extension = { answerOn: (port) => expose(service, port) };
expose({ ...service, ...extension }, platform.parent());
