"""Writes one workload's rows where every contestant reads the same bytes.

Usage: make_data.py FOLDER RECIPE_JSON. The folder gets train.bin and test.bin (float64, column
after column, the target last) and shape.json.
"""

import json
import sys
from pathlib import Path

import numpy as np
import pandas as pd
from sklearn.datasets import make_classification, make_friedman1


def generate(recipe: dict) -> tuple[np.ndarray, list[int], int]:
    """Returns the rows, each column's number of levels (0 if numeric) and the test size."""
    if recipe["kind"] == "table":
        frame = pd.read_csv(recipe["path"]).sample(frac=1, random_state=0)
        if "target" in recipe:
            frame[recipe["target"]] = frame.pop(recipe["target"])
        levels = [0] * frame.shape[1]
        for j, name in enumerate(frame):
            if not pd.api.types.is_numeric_dtype(frame[name]):
                codes, names = pd.factorize(frame[name], sort=True)
                frame[name] = np.where(codes < 0, np.nan, codes)
                levels[j] = len(names)
        return frame.to_numpy(np.float64), levels, len(frame) // 5

    test_rows = recipe.get("testRows", 20_000)
    rows, features = recipe["rows"] + test_rows, recipe["features"]
    if recipe["kind"] == "friedman1":
        x, y = make_friedman1(rows, features, noise=1, random_state=0)
        return np.column_stack([x, y]), [0] * (features + 1), test_rows
    classes = recipe.get("classes", 2)
    x, y = make_classification(rows, features, n_informative=20, n_classes=classes, random_state=0)
    if recipe["kind"] == "indicators":
        x = x > np.quantile(x, 0.8, axis=0)
    return np.column_stack([x, y]).astype(np.float64), [0] * features + [classes], test_rows


def main(folder: Path, recipe: dict) -> None:
    rows, levels, test_rows = generate(recipe)
    folder.mkdir(parents=True, exist_ok=True)
    rows[:-test_rows].T.tofile(folder / "train.bin")
    rows[-test_rows:].T.tofile(folder / "test.bin")
    (folder / "shape.json").write_text(json.dumps({"levels": levels[:-1], "classes": levels[-1]}))


if __name__ == "__main__":
    main(Path(sys.argv[1]), json.loads(sys.argv[2]))
