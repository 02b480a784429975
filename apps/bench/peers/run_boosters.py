"""Fits CatBoost or LightGBM with its defaults, on one thread, and scores one held-out fold.

Arguments: the peer, a CSV file, the target, the task, and the fold. Prints JSON.
"""
import json
import sys
import time

import numpy as np
import pandas as pd

peer, path, target, task, fold = sys.argv[1:]
x = pd.read_csv(path).dropna(subset=[target])
y = x.pop(target)
x.columns = [f"x{j}" for j in range(x.shape[1])]
texts = [name for name in x if not pd.api.types.is_numeric_dtype(x[name])]
folds = (np.arange(1, len(x) + 1, dtype=np.uint32) * np.uint32(0x9E3779B1)) >> 30
held_out = folds == int(fold)

if peer == "catboost":
    import catboost

    x[texts] = x[texts].fillna("missing").astype(str)
    kind = catboost.CatBoostRegressor if task == "regression" else catboost.CatBoostClassifier
    model = kind(cat_features=texts, thread_count=1, verbose=False, allow_writing_files=False)
else:
    import lightgbm

    x[texts] = x[texts].astype("category")
    kind = lightgbm.LGBMRegressor if task == "regression" else lightgbm.LGBMClassifier
    model = kind(n_jobs=1, verbose=-1)

start = time.process_time()
model.fit(x[~held_out], y[~held_out])
cpu_seconds = time.process_time() - start

truth = y[held_out].to_numpy()
if task == "regression":
    error = np.mean((model.predict(x[held_out]) - truth) ** 2)
else:
    marks = truth[:, None] == model.classes_[None, :]
    # A class that training lacked has a probability of 0.
    losses = ((model.predict_proba(x[held_out]) - marks) ** 2).sum(axis=1) + ~marks.any(axis=1)
    error = losses.mean()
print(json.dumps({"error": float(error), "cpuSeconds": cpu_seconds}))
