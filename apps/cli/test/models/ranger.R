make_model <- function(num.trees = 50, ...) {
  list(
    fit = function(x, y, weights) {
      ranger::ranger(
        x = x, y = y, case.weights = weights, probability = is.factor(y),
        num.trees = num.trees, num.threads = 1, ...
      )
    },
    predict = function(fitted, x) predict(fitted, x, num.threads = 1)$predictions
  )
}
