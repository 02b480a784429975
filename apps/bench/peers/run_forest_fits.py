"""Usage: run_forest_fits.py loop|mlxtend FITS TRAINING_ROWS TEST_ROWS. Prints the variance."""

import sys

import numpy as np
from forest_model import make_model
from sklearn.datasets import make_friedman1

way = sys.argv[1]
fits, training_rows, test_rows = map(int, sys.argv[2:])
x_test, y_test = make_friedman1(test_rows, random_state=0)


def training_set(seed):
    return make_friedman1(training_rows, noise=1, random_state=seed)


if way == "loop":
    predictions = [make_model().fit(*training_set(1 + i)).predict(x_test) for i in range(fits)]
    print(np.var(predictions, axis=0, ddof=1).mean())
else:
    from mlxtend.evaluate import bias_variance_decomp

    print(bias_variance_decomp(make_model(), *training_set(1), x_test, y_test, "mse", fits)[2])
