from sklearn.ensemble import RandomForestRegressor


def make_model():
    return RandomForestRegressor(50)
