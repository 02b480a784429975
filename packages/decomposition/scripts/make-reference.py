"""Writes test/reference.json with scikit-learn, and none of Bagwood. It takes about ten minutes.

    python scripts/make-reference.py

Each entry is [value, its standard error, the standard error of a quick run]. The sizes of the full
and the quick runs are those of test/reference-checks.ts.
"""

import json
from pathlib import Path

import numpy as np
import sklearn
from scipy.special import logsumexp, softmax
from scipy.stats import binom
from sklearn.ensemble import BaggingClassifier, RandomForestClassifier, RandomForestRegressor
from sklearn.tree import DecisionTreeClassifier, DecisionTreeRegressor

random = np.random.default_rng(0)
np.random.seed(0)  # scikit-learn draws from this one.


def friedman1(n):
    x = random.random((n, 10))
    a, b, c, d, e = x.T[:5]
    return x, 10 * np.sin(np.pi * a * b) + 20 * (c - 0.5) ** 2 + 10 * d + 5 * e


def friedman2(n):
    x = random.uniform([0, 40 * np.pi, 0, 1], [100, 560 * np.pi, 1, 11], (n, 4))
    a, b, c, d = x.T
    return x, np.hypot(a, b * c - 1 / (b * d))


def peak20(n):
    x, radius = random.normal(size=(n, 20)), random.uniform(0, 3, n)
    return x * (radius / np.linalg.norm(x, axis=1))[:, None], 25 * np.exp(-(radius**2) / 2)


def bumps(n, x=None):
    x = random.uniform(-5, 5, n) if x is None else x
    return x[:, None], np.exp(-(x**2)) + 1.5 * np.exp(-((x - 2) ** 2))


def twonorm(n):
    y, a = random.integers(2, size=n), 2 / np.sqrt(20)
    x = random.normal(size=(n, 20)) + a * (1 - 2 * y[:, None])
    return x, y, softmax(np.outer(a * x.sum(1), [1, -1]), axis=1)


def waveform(n):
    waves = np.maximum(6 - abs(np.arange(1, 22) - np.array([[7], [11], [15]])), 0)
    first, second = waves[[0, 0, 1]], waves[[1, 2, 2]]
    y, u = random.integers(3, size=n), random.random((n, 1))
    x = u * first[y] + (1 - u) * second[y] + random.normal(size=(n, 21))
    steps = (np.arange(200)[:, None, None] + 0.5) / 200
    centers = steps * first + (1 - steps) * second
    logs = np.einsum("nf,ukf->nuk", x, centers) - (centers**2).sum(2) / 2
    return x, y, softmax(logsumexp(logs, axis=1), axis=1)


def make_squared_terms(noise):
    def compute_terms(fits, truth):
        variance = fits.var(0, ddof=1)
        bias = (fits.mean(0) - truth) ** 2 - variance / len(fits)
        return {"bias": bias, "variance": variance, "error": noise + bias + variance}

    return compute_terms


def make_correlation_terms(members):
    """A fit is the mean of its members, and their variance. ρ is a ratio of means, linearized."""

    def compute_terms(fits, truth):
        ensemble = make_squared_terms(0)(fits[..., 0], truth)
        within = fits[..., 1].mean(0)
        floor = ensemble["variance"] - within / members
        total = floor + within
        rho = floor.mean() / total.mean()
        return {
            "bias": ensemble["bias"],
            "floor": floor,
            "within": within,
            "memberVariance": total,
            "rho": rho + (floor - rho * total) / total.mean(),
        }

    return compute_terms


def make_vote_terms(definition):
    def compute_terms(fits, truth):
        vote_fractions = np.stack([(fits == k).mean(0) for k in range(truth.shape[1])], axis=1)
        points = np.arange(len(truth))
        bayes_class = truth.argmax(1)
        mode = vote_fractions.argmax(1)
        error = 1 - (truth * vote_fractions).sum(1)
        if definition == "domingos":
            plain = 1 - vote_fractions[points, mode]
            unbiased = plain * (mode == bayes_class)
            biased = vote_fractions[points, bayes_class] * (mode != bayes_class)
            bias, variance = 1.0 * (mode != bayes_class), unbiased - biased
            rest = {"plain": plain, "unbiased": unbiased, "biased": biased}
            return {"noise": error - bias - variance, "bias": bias, "variance": variance, **rest}
        if definition == "james":
            noise, variance = 1 - truth[points, bayes_class], error - 1 + truth[points, mode]
        else:
            noise = (1 - (truth**2).sum(1)) / 2
            variance = (1 - (vote_fractions**2).sum(1)) / 2 * len(fits) / (len(fits) - 1)
        return {"error": error, "noise": noise, "bias": error - noise - variance, "variance": variance}

    return compute_terms


def measure_terms(compute_terms, fits, truth, sampled):
    """Each term's mean, and its squared standard error: a jackknife over fits, plus the points'."""
    blocks = np.array_split(np.arange(len(fits)), min(len(fits), 101))
    without = [compute_terms(np.delete(fits, block, 0), truth) for block in blocks]
    return {
        name: (
            points.mean(),
            (len(blocks) - 1) * np.var([each[name].mean() for each in without])
            + sampled * points.var(ddof=1) / len(points),
        )
        for name, points in compute_terms(fits, truth).items()
    }


def summarize_terms(compute_terms, fits, truth, quick, sampled=True):
    fits, (sets, points) = np.array(fits), quick
    runs = []
    for _ in range(20):
        point_indices = random.permutation(len(truth))[:points]
        quick_fits = random.permutation(fits)[:sets, point_indices]
        runs.append(measure_terms(compute_terms, quick_fits, truth[point_indices], sampled))
    return {
        name: [round_value(value), round_value(square**0.5), round_value(np.mean([r[name][1] for r in runs]) ** 0.5)]
        for name, (value, square) in measure_terms(compute_terms, fits, truth, sampled).items()
    }


def round_value(value):
    return float(f"{value:.6g}")


def draw_training_sets(source, rows, noise, count):
    return [(x, f + random.normal(0, noise, rows)) for x, f in (source(rows) for _ in range(count))]


def run_regression(source, rows, noise, count, features):
    sets, (x, truth) = draw_training_sets(source, rows, noise, count), source(10_000)
    learners = {
        "tree": DecisionTreeRegressor(),
        "bagging": RandomForestRegressor(50, max_features=None),
        "forest": RandomForestRegressor(50, max_features=features),
    }
    return {
        name: summarize_terms(make_squared_terms(noise**2), [each.fit(*s).predict(x) for s in sets], truth, (8, 1000))
        for name, each in learners.items()
    }


def run_bumps():
    sets, (x, truth) = draw_training_sets(bumps, 50, 0.1, 3000), bumps(1000, (np.arange(1000) + 0.5) / 100 - 5)
    learners = {"tree": DecisionTreeRegressor(), "bagging": RandomForestRegressor(10)}
    return {
        name: summarize_terms(make_squared_terms(0.01), [each.fit(*s).predict(x) for s in sets], truth, (100, 1000), False)
        for name, each in learners.items()
    }


def run_correlation(features):
    (x, truth), fits = friedman1(4000), []
    for each in draw_training_sets(friedman1, 200, 1, 150):
        trees = RandomForestRegressor(20, max_features=features).fit(*each).estimators_
        members = np.array([tree.predict(x) for tree in trees])
        fits.append(np.stack([members.mean(0), members.var(0, ddof=1)], axis=1))
    return summarize_terms(make_correlation_terms(20), fits, truth, (20, 300))


def run_classification(source):
    sets, (x, _, truth) = [source(300)[:2] for _ in range(101)], source(10_000)
    learners = {
        "tree": DecisionTreeClassifier(),
        "bagging": RandomForestClassifier(50, max_features=None),
        "forest": RandomForestClassifier(50, max_features=4),
    }
    votes = {name: np.int8([each.fit(*s).predict(x) for s in sets]) for name, each in learners.items()}
    definitions = ["kohavi-wolpert", "james", "domingos"]
    return {
        name: {each: summarize_terms(make_vote_terms(each), fits, truth, (101, 200)) for each in definitions}
        for name, fits in votes.items()
    }


def run_stumps():
    """The error rate of the majority vote of 51 bagged stumps, minus that of one stump."""
    x = np.vstack([np.eye(4), np.eye(4), np.zeros((12, 4))])
    y, stump, differences = x.sum(1), DecisionTreeClassifier(max_depth=1), []
    for rows in random.integers(20, size=(300, 100)):
        members = BaggingClassifier(stump, 51).fit(x[rows], y[rows])
        pairs = zip(members.estimators_, members.estimators_features_)
        majority = np.mean([tree.predict(x[:, columns]) for tree, columns in pairs], 0) > 0.5
        differences.append(np.mean(majority != y) - np.mean(stump.fit(x[rows], y[rows]).predict(x) != y))
    return [round_value(np.mean(differences)), *(round_value(np.std(differences, ddof=1) / n**0.5) for n in (300, 100))]


reference = {
    "about": f"Written by scripts/make-reference.py, with scikit-learn {sklearn.__version__}.",
    "regression": {
        "friedman1": run_regression(friedman1, 200, 1, 200, 3),
        "friedman2": run_regression(friedman2, 200, 125, 200, 1),
        "peak20": run_regression(peak20, 400, 0, 100, 6),
    },
    "bumps": run_bumps(),
    "correlation": {features: run_correlation(features) for features in range(1, 11)},
    "classification": {"waveform": run_classification(waveform), "twonorm": run_classification(twonorm)},
    "voters": {size: round_value(binom.sf(size // 2, size, 0.6)) for size in (1, 11, 51, 101)},
    "stumps": {"difference": run_stumps()},
}
(Path(__file__).parent.parent / "test/reference.json").write_text(json.dumps(reference, indent=2) + "\n")
