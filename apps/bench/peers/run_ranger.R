# One trial of ranger. Usage: run_ranger.R FOLDER FEATURES CLASSES TREES MTRY THREADS SEED
arguments <- commandArgs(trailingOnly = TRUE)
trial <- as.list(setNames(
  as.integer(arguments[-1]), c("features", "classes", "trees", "mtry", "threads", "seed")
))
suppressMessages(library(ranger))

load_rows <- function(name) {
  path <- file.path(arguments[1], name)
  columns <- matrix(readBin(path, "double", file.size(path) / 8), ncol = trial$features + 1)
  x <- columns[, -ncol(columns)]
  colnames(x) <- paste0("x", seq_len(ncol(x)))
  y <- columns[, ncol(columns)]
  list(x = x, y = if (trial$classes > 0) factor(y, seq_len(trial$classes) - 1) else y)
}
train <- load_rows("train.bin")
test <- load_rows("test.bin")

fit <- system.time(forest <- ranger(
  x = train$x, y = train$y, num.trees = trial$trees, mtry = trial$mtry, min.node.size = 1,
  num.threads = trial$threads, seed = trial$seed + 1, oob.error = FALSE, verbose = FALSE
))[["elapsed"]]
peak <- grep("VmHWM", readLines("/proc/self/status"), value = TRUE)
batch <- system.time(
  predicted <- predict(forest, test$x, num.threads = trial$threads)$predictions
)[["elapsed"]]
error <- mean(if (trial$classes > 0) predicted != test$y else (predicted - test$y)^2)
cat(sprintf(
  '{"fit": %g, "batch": %g, "error": %g, "memory": %g}\n',
  fit, batch, error, 1024 * as.numeric(gsub("[^0-9]", "", peak))
))
