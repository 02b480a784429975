import { gatedStudy } from "./gated-study.mjs";
import { createRig, until } from "./rig.ts";

export const freeFits = 4;

/** Starts Redis and a worker, for a study that stops at a gate after its first four fits. */
export async function prepare(context, ...redisFlags) {
  const rig = await createRig(context);
  const redis = await rig.redis(...redisFlags);
  const worker = await rig.worker();
  const options = { log: rig.log, gate: rig.gate, freeFits };
  const client = rig.client();
  const atGate = () =>
    until(
      async () =>
        rig.fits().length > freeFits && (await client.keys("bagwood:result:*")).length === freeFits,
    );
  return { rig, redis, worker, options, client, atGate, inline: await gatedStudy(options) };
}
