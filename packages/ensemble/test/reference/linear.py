"""Records scikit-learn's ridge and logistic regression: python linear.py > linear.json"""
import json

import numpy as np
import pandas as pd
import sklearn
from sklearn.linear_model import LogisticRegression, Ridge
from sklearn.preprocessing import StandardScaler

random = np.random.default_rng(1)
count = 60
table = pd.DataFrame(
    {
        "size": random.normal(500, 100, count).round(),
        "age": np.where(random.random(count) < 0.2, np.nan, random.uniform(0, 9, count).round(1)),
        "shop": random.choice(["a", "b", "c", None], count),
        "weight": np.tile([0.5, 1, 1.5], count // 3),
    }
)
signal = table["size"] / 100 + table["age"].fillna(8) / 3 + (table["shop"] == "b")
amount = (signal + random.normal(0, 1, count)).round(2)
targets = {
    "amount": amount,
    "two": pd.qcut(amount, 2, ["high", "low"]).astype(str),
    "three": pd.qcut(amount, 3, ["x", "y", "z"]).astype(str),
}

numbers = table[["size", "age"]]
scaled = StandardScaler().fit(numbers, sample_weight=table["weight"]).transform(numbers)
x = np.column_stack(
    [np.nan_to_num(scaled), table["age"].isna(), pd.get_dummies(table["shop"], dummy_na=True)]
)

cases = []
for name, y in targets.items():
    for alpha in [0.1, 10]:
        is_number = name == "amount"
        model = Ridge(alpha) if is_number else LogisticRegression(C=1 / alpha, tol=1e-12, max_iter=9999)
        model.fit(x, y, sample_weight=table["weight"])
        outputs = (model.predict if is_number else model.predict_proba)(x[:12])
        cases.append({"target": name, "alpha": alpha, "outputs": outputs.ravel().round(6).tolist()})

columns = json.loads(table.assign(**targets).to_json(orient="split", index=False))
print(json.dumps({"scikit-learn": sklearn.__version__, **columns, "cases": cases}))
