from lightgbm import LGBMClassifier


def make_model(**options):
    return LGBMClassifier(**options)
