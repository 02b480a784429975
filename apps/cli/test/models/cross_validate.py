"""Usage: cross_validate.py MODULE TABLE. Prints a model's Brier score, cross-validated in Python."""

import importlib
import sys

import pandas as pd
from sklearn.model_selection import StratifiedKFold, cross_val_predict

x = pd.read_csv(sys.argv[2])
y = x.pop(x.columns[-1])
x = x.astype({name: "category" for name in x.select_dtypes(exclude="number")})
model = importlib.import_module(sys.argv[1]).make_model()
folds = StratifiedKFold(5, shuffle=True, random_state=0)
probabilities = cross_val_predict(model, x, y, cv=folds, method="predict_proba")
print(((probabilities - pd.get_dummies(y).to_numpy()) ** 2).sum(axis=1).mean())
