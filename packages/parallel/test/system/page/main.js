import { threads } from "@bagwood/parallel";
import { study } from "../../study.js";

globalThis.runStudy = () => study(threads({ count: 2 }));
