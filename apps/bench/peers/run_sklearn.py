"""One trial of scikit-learn, oneDAL or mlxtend. Usage: run_sklearn.py LIBRARY TRIAL_JSON."""

import json
import resource
import sys
from importlib import import_module
from pathlib import Path
from time import perf_counter

import numpy as np

library, trial = sys.argv[1], json.loads(sys.argv[2])
folder = Path(trial["folder"])
shape = json.loads((folder / "shape.json").read_text())


def load(name: str) -> tuple[np.ndarray, np.ndarray]:
    columns = np.fromfile(folder / name).reshape(len(shape["levels"]) + 1, -1)
    x, y = columns[:-1].T, columns[-1]
    if library == "sklearnex":
        # With a NaN in the data it hands the fit back to scikit-learn.
        np.nan_to_num(x, copy=False, nan=-1)
    return x, y.astype(int) if shape["classes"] else y


def fit_and_predict(forest, x, y, test_x, test_y) -> dict:
    start = perf_counter()
    forest.fit(x, y)
    result = {"fit": perf_counter() - start}
    result["memory"] = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * 1024
    if library == "sklearnex" and not hasattr(forest, "_onedal_estimator"):
        raise RuntimeError("oneDAL did not run this fit.")

    test_x = np.ascontiguousarray(test_x)
    forest.predict(test_x)
    start = perf_counter()
    predicted = forest.predict(test_x)
    result["batch"] = perf_counter() - start
    losses = predicted != test_y if shape["classes"] else (predicted - test_y) ** 2
    result["error"] = float(losses.mean())

    rows = range(min(trial["singleRows"], len(test_x)))
    if rows:
        start = perf_counter()
        for row in rows:
            forest.predict(test_x[row : row + 1])
        result["oneRow"] = (perf_counter() - start) / len(rows)
    return result


def decompose(forest, *data) -> dict:
    from mlxtend.evaluate import bias_variance_decomp

    start = perf_counter()
    error, _, _ = bias_variance_decomp(
        forest, *data, loss="mse", num_rounds=trial["replicates"], random_seed=trial["seed"]
    )
    return {"fit": perf_counter() - start, "error": error}


ensemble = import_module(f"{library}.ensemble")
forest = (ensemble.RandomForestClassifier if shape["classes"] else ensemble.RandomForestRegressor)(
    trial["trees"],
    max_features=trial["maxFeatures"],
    n_jobs=trial["threads"],
    random_state=trial["seed"],
)
measure = decompose if trial["replicates"] else fit_and_predict
print(json.dumps(measure(forest, *load("train.bin"), *load("test.bin"))))
