"""Serves a file's make_model over Bagwood's protocol. It needs Python 3.8 and pandas."""

import os
import sys

# Under `python -c` the working folder comes first, where a json.py would hide the real one.
sys.path[:] = [folder for folder in sys.path if folder]

import ast
import base64
import copy
import faulthandler
import functools
import gc
import importlib.util
import inspect
import json
import random
import traceback

# A crash prints the user's lines. Python 3.14 adds the C stack, which would push them out of view.
faulthandler.enable(**({"c_stack": False} if sys.version_info >= (3, 14) else {}))


def decode(text):
    return np.frombuffer(base64.b64decode(text), "<f8")


def encode(values):
    values = np.asarray(values, "<f8")
    return {"shape": values.shape, "values": base64.b64encode(values.tobytes()).decode()}


def plain(labels):
    return [None if pd.isna(label) else label for label in np.asarray(labels).tolist()]


def as_column(text, levels):
    values = decode(text)
    if levels is not None:
        return pd.Categorical.from_codes(np.nan_to_num(values, nan=-1).astype(int), levels)
    # As read_csv has them, for pipelines that choose columns by type.
    is_whole = np.all((values == np.floor(values)) & (np.abs(values) < 2**53))
    return values.astype("int64") if is_whole else values


def reseed(seed):
    random.seed(seed)
    np.random.seed(seed)


def own_copy(model):
    """A step defined outside make_model would be shared, and refitted, by every model."""
    try:
        return copy.deepcopy(model)
    except Exception:
        return model


def parameters_of(model):
    return model.get_params() if hasattr(model, "get_params") else {}


def parts_of(model, package):
    parts = [model, *parameters_of(model).values()]
    found = [part for part in parts if type(part).__module__.split(".")[0] == package]
    return [part for part in found if hasattr(part, "set_params")]


def take_charge(model, seed):
    """Gives each unset random_state a seed of its own, and keeps the model to one core."""
    seeds = random.Random(seed)
    changes = {}
    for name, value in sorted(parameters_of(model).items()):
        own_name = name.split("__")[-1]
        if own_name == "random_state" and value is None:
            changes[name] = seeds.randrange(2**31)
        elif own_name in ("n_jobs", "nthread", "num_threads") and value not in (None, 1):
            changes[name] = 1
    if changes:
        model.set_params(**changes)
    # CatBoost lists only the parameters that are set, and ignores the environment's limits.
    for part in parts_of(model, "catboost"):
        part.set_params(thread_count=1)
    # Left alone, LightGBM times two ways of adding up, which round differently, and takes the quicker.
    for part in parts_of(model, "lightgbm"):
        if not part.get_params().get("force_row_wise"):
            part.set_params(force_col_wise=True)


def weight_keyword(model):
    """The keyword by which weights reach the estimator that learns, if it takes them."""
    if hasattr(model, "steps"):
        name, last = model.steps[-1]
        keyword = weight_keyword(last)
        return keyword and f"{name}__{keyword}"
    parameters = inspect.signature(model.fit).parameters
    if "sample_weight" in parameters:
        return "sample_weight"
    if not any(each.kind is each.VAR_KEYWORD for each in parameters.values()):
        return None
    # A search or a transformed target hands its keywords on.
    inner = [getattr(model, name, None) for name in ("estimator", "regressor")]
    return next((weight_keyword(each) for each in inner if each is not None), "sample_weight")


def is_installed(module):
    return importlib.util.find_spec(module.split(".")[0]) is not None


def signature_as_written(file):
    """make_model's options, if the text shows them and all that the file imports is installed."""
    with open(file, "rb") as source:
        body = ast.parse(source.read(), file).body
    modules = [name.name for node in body if isinstance(node, ast.Import) for name in node.names]
    modules += [node.module for node in body if isinstance(node, ast.ImportFrom) and node.module]
    found = [n for n in body if isinstance(n, ast.FunctionDef) and n.name == "make_model"]
    if len(found) != 1 or found[0].decorator_list or not all(map(is_installed, ["pandas", *modules])):
        return None
    arguments = found[0].args
    names = [argument.arg for argument in arguments.args + arguments.kwonlyargs]
    return {"options": names, "anyOption": arguments.kwarg is not None}


def signature_of(function):
    parameters = inspect.signature(function).parameters.values()
    named = (inspect.Parameter.POSITIONAL_OR_KEYWORD, inspect.Parameter.KEYWORD_ONLY)
    return {
        "options": [each.name for each in parameters if each.kind in named],
        "anyOption": any(each.kind is each.VAR_KEYWORD for each in parameters),
    }


def run_file(file):
    """Returns the file's make_model."""
    global np, pd
    import numpy as np
    import pandas as pd

    name = os.path.splitext(os.path.basename(file))[0]
    spec = importlib.util.spec_from_file_location(name, file)
    module = importlib.util.module_from_spec(spec)
    sys.modules.setdefault(name, module)
    reseed(0)
    spec.loader.exec_module(module)
    return module.make_model


class Server:
    """Has a method for each request."""

    def __init__(self):
        self.held = {}

    def load(self, file, **_):
        self.file = file
        sys.argv = [file]
        sys.path.insert(0, os.path.dirname(file))
        sys.dont_write_bytecode = True
        # Imports take seconds, and the thread that only hands out the fits needs none of them.
        return signature_as_written(file) or signature_of(self.make_model)

    @functools.cached_property
    def make_model(self):
        # What imports create lives as long as the process, so looking for garbage in it is wasted.
        gc.disable()
        try:
            return run_file(self.file)
        finally:
            gc.freeze()
            gc.enable()

    def column(self, table, name, values, levels=None):
        self.held.setdefault(table, {})[name] = (values, levels)

    def frame(self, table, rows):
        if isinstance(self.held[table], dict):
            sent = self.held[table].items()
            self.held[table] = pd.DataFrame({name: as_column(*column) for name, column in sent})
        return self.held[table].take(decode(rows).astype(int)).reset_index(drop=True)

    def fit(self, model, table, rows, target, targets, seed, options, classes=None, weights=None):
        make_model = self.make_model
        reseed(seed)
        estimator = own_copy(make_model(**options))
        if not (hasattr(estimator, "fit") and hasattr(estimator, "predict")):
            raise TypeError(f"make_model returned {estimator!r}, which lacks fit or predict")
        take_charge(estimator, seed)

        y, present, is_coded = decode(targets).copy(), None, False
        if classes is not None:
            codes, y = np.unique(y.astype(int), return_inverse=True)
            present = [classes[code] for code in codes]
            # XGBoost takes no labels but 0, 1, 2 and so on.
            is_coded = bool(parts_of(estimator, "xgboost"))
            if not is_coded:
                y = pd.Series(present).take(y).to_numpy()

        keyword = weights and weight_keyword(estimator)
        extras = {keyword: decode(weights).copy()} if keyword else {}
        estimator.fit(self.frame(table, rows), pd.Series(y, name=target), **extras)
        self.held[model] = (estimator, seed, present, is_coded)
        return {"usedWeights": bool(keyword)}

    def predict(self, model, table, rows):
        estimator, seed, present, is_coded = self.held[model]
        reseed(seed)
        x = self.frame(table, rows)
        if present is None:
            return encode(estimator.predict(x))
        if hasattr(estimator, "predict_proba"):
            classes = present if is_coded else getattr(estimator, "classes_", present)
            return {**encode(estimator.predict_proba(x)), "classes": plain(classes)}
        labels = plain(np.ravel(estimator.predict(x)))
        return {"labels": [present[int(code)] for code in labels] if is_coded else labels}

    def drop(self, id):
        self.held.pop(id, None)


def describe(error):
    """The traceback from the user's first frame on."""
    ours = ("<string>", "<frozen", ast.__file__, functools.__file__)
    trace = error.__traceback__
    while trace and trace.tb_frame.f_code.co_filename.startswith(ours):
        trace = trace.tb_next
    text = "".join(traceback.format_exception(type(error), error, trace))
    missing = error.name if isinstance(error, ModuleNotFoundError) else None
    return {"error": text, "missing": missing}


def serve():
    # The model gets an empty input, and all that it prints goes to standard error.
    requests, replies = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    server, mark = Server(), None
    for line in requests:
        request = json.loads(line)
        mark = mark or request["mark"]
        action = request.pop("do")
        # Every flush wakes Bagwood. Columns come just before their use, so they are answered together.
        if action in ("fit", "predict"):
            replies.flush()
        try:
            reply = getattr(server, action)(**request)
            text = json.dumps(reply or {}, allow_nan=False, default=str)
        except BaseException as error:
            text = json.dumps(describe(error))
        replies.write(f"\n{mark}{text}\n".encode())
        if action != "column":
            replies.flush()


serve()
