from sklearn.ensemble import RandomForestRegressor


def make_model(**options):
    return RandomForestRegressor(**options)
