from sklearn.tree import DecisionTreeRegressor


def make_model(max_depth=None):
    return DecisionTreeRegressor(max_depth=max_depth)
