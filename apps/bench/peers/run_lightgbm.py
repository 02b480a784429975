"""One trial of LightGBM, set as src/trials/boosting.ts sets Bagwood. Usage: run_lightgbm.py TRIAL_JSON."""

import json
import sys
from pathlib import Path
from time import process_time

import lightgbm
import numpy as np

trial = json.loads(sys.argv[1])
folder = Path(trial["folder"])
shape = json.loads((folder / "shape.json").read_text())
classes = shape["classes"]


def load(name: str) -> tuple[np.ndarray, np.ndarray]:
    columns = np.fromfile(folder / name).reshape(len(shape["levels"]) + 1, -1)
    return columns[:-1].T, columns[-1]


(x, y), (test_x, test_y) = load("train.bin"), load("test.bin")
trees_per_round = classes if classes > 2 else 1
settings = {
    "objective": {0: "regression", 2: "binary"}.get(classes, "multiclass"),
    "num_class": trees_per_round,
    "max_depth": trial["depth"],
    "num_leaves": 2 ** trial["depth"],
    "min_data_in_leaf": trial["leafSize"],
    "learning_rate": trial["learningRate"],
    "lambda_l2": 1,
    # As many bins as Bagwood gives a table of this length.
    "max_bin": min(255, max(16, round(2 * len(y) ** 0.5))),
    "bagging_fraction": trial["share"],
    "bagging_freq": int(trial["share"] < 1),
    # Drawn once for a tree, which is LightGBM's quickest way. Bagwood draws at each depth.
    "feature_fraction": trial["share"],
    "num_threads": 1,
    "seed": trial["seed"],
    "verbose": -1,
}
categories = [j for j, count in enumerate(shape["levels"]) if count]

start = process_time()
data = lightgbm.Dataset(x, y, categorical_feature=categories)
model = lightgbm.train(settings, data, trial["trees"] // trees_per_round, keep_training_booster=True)
cpu_seconds = process_time() - start

predicted = model.predict(test_x)
if classes == 2:
    predicted = np.column_stack([1 - predicted, predicted])
truth = np.eye(classes)[test_y.astype(int)] if classes else test_y
error = ((predicted - truth) ** 2).sum() / len(test_y)
print(json.dumps({"cpuSeconds": cpu_seconds, "error": float(error)}))
