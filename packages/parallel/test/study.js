import { diabetes, diabetesRows, penguins, penguinsRows } from "@bagwood/datasets";
import { boosting, randomForest } from "@bagwood/ensemble";

/** Figures to compare between platforms, and how many jobs the executor ran for them. */
export async function study(executor) {
  let jobs = 0;
  const counting = executor && {
    capacity: executor.capacity,
    offers: (kind) => executor.offers(kind),
    execute: (job, signal) => executor.execute(job, signal).finally(() => jobs++),
  };
  const run = { seed: 7, executor: counting };
  const forest = randomForest({ nEstimators: 100 });
  const classifier = await forest.fit(penguins(), run);
  const regressor = await forest.fit(diabetes(), run);
  const boosted = await boosting({ nEstimators: 20 }).fit(penguins(), run);
  const figures = {
    boosted: boosted.probabilities(penguinsRows()),
    probabilities: classifier.probabilities(penguinsRows()),
    predictions: regressor.predict(diabetesRows()),
    outOfBag: [classifier.outOfBag.error, regressor.outOfBag.error],
  };
  return { figures, jobs };
}
