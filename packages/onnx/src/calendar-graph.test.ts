import { fromRows, linear } from "@bagwood/ensemble";
import { env, InferenceSession, Tensor } from "onnxruntime-web";
import { expect, test } from "vitest";
import { toOnnx } from "./index.ts";

env.wasm.numThreads = 1;

test("a model and its export predict from local time across a change of UTC offset", async () => {
  const localTimes = Array.from({ length: 480 }, (_, hour) => Date.UTC(2024, 2, 21, hour));
  const rows = localTimes.map((localTime, index) => {
    const date = new Date(localTime);
    const when = date.toISOString().replace("Z", index < 242 ? "+09:00" : "+10:00");
    return { when, y: date.getUTCDay() === 6 ? 100 : 10 };
  });
  const model = await linear().fit(fromRows(rows, { target: "y", calendar: ["when"] }));
  const session = await InferenceSession.create(toOnnx(model));
  const features = new Tensor("float64", Float64Array.from(localTimes), [rows.length, 1]);
  const exported = (await session.run({ features })).prediction!.data;
  for (const [index, prediction] of model.predict(rows).entries()) {
    expect(Math.abs(prediction - rows[index]!.y)).toBeLessThan(1);
    expect(exported[index]).toBeCloseTo(prediction, 3);
  }
});
