"""Times shap's TreeExplainer on given trees. Usage: run_shap.py FILE, of JSON trees and rows."""

import json
import sys
from pathlib import Path
from time import process_time

import numpy as np
import shap

given = json.loads(Path(sys.argv[1]).read_text())
trees = [{name: np.array(part) for name, part in tree.items()} for tree in given["trees"]]
explainer = shap.TreeExplainer({"trees": trees}, feature_perturbation="tree_path_dependent")
rows = np.array(given["rows"], dtype=float)

start = process_time()
values = explainer.shap_values(rows, check_additivity=False)
seconds = process_time() - start
print(json.dumps({"seconds": seconds, "values": values.ravel().tolist()}))
