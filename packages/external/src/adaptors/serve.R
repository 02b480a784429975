# Serves a file's make_model over Bagwood's protocol. It needs the package jsonlite.
local({
  held <- new.env()
  user <- globalenv()

  decode <- function(text) {
    bytes <- jsonlite::base64_dec(text)
    readBin(bytes, "double", length(bytes) / 8, endian = "little")
  }

  encode <- function(values) {
    shape <- if (is.null(dim(values))) length(values) else dim(values)
    by_row <- as.double(if (is.matrix(values)) t(values) else values)
    bytes <- writeBin(by_row, raw(), endian = "little")
    list(shape = I(shape), values = jsonlite::base64_enc(bytes))
  }

  as_text <- function(labels) vapply(labels, as.character, "")

  # A factor's levels are text, so each goes back as the label that it was made from.
  as_labels <- function(text, classes) {
    found <- match(text, as_text(classes))
    lapply(seq_along(text), function(i) if (is.na(found[i])) text[i] else classes[[found[i]]])
  }

  frame <- function(request) {
    rows <- decode(request$rows) + 1
    list2DF(lapply(held[[request$table]], function(column) column[rows]))
  }

  handlers <- list(
    load = function(request) {
      set.seed(0)
      eval(parse(request$file, keep.source = TRUE, encoding = "UTF-8"), user)
      arguments <- as.character(names(formals(get("make_model", user, mode = "function"))))
      list(options = I(setdiff(arguments, "...")), anyOption = "..." %in% arguments)
    },

    column = function(request) {
      values <- decode(request$values)
      values[is.nan(values)] <- NA
      if (!is.null(request$levels)) {
        values <- factor(values + 1, seq_along(request$levels), as_text(request$levels))
      }
      column <- structure(list(values), names = request$name)
      held[[request$table]] <- c(held[[request$table]], column)
      NULL
    },

    fit = function(request) {
      set.seed(request$seed)
      options <- lapply(request$options, function(value) if (is.list(value)) unlist(value) else value)
      model <- do.call("make_model", options, envir = user)
      if (!is.list(model) || !is.function(model[["fit"]]) || !is.function(model[["predict"]])) {
        stop("make_model must return list(fit = function(x, y), predict = function(fitted, x))")
      }
      x <- frame(request)
      y <- decode(request$targets)
      present <- NULL
      if (!is.null(request$classes)) {
        codes <- sort(unique(y))
        present <- request$classes[codes + 1]
        y <- factor(y, codes, as_text(present))
      }
      takes_weights <- "weights" %in% names(formals(model$fit))
      weights <- if (!is.null(request$weights)) decode(request$weights)
      fitted <- if (takes_weights) model$fit(x, y, weights = weights) else model$fit(x, y)
      held[[request$model]] <- list(model = model, fitted = fitted, seed = request$seed, present = present)
      list(usedWeights = takes_weights)
    },

    predict = function(request) {
      kept <- held[[request$model]]
      model <- kept$model
      fitted <- kept$fitted
      x <- frame(request)
      set.seed(kept$seed)
      outputs <- model$predict(fitted, x)
      if (is.data.frame(outputs)) outputs <- as.matrix(outputs)
      is_labels <- is.factor(outputs) || is.character(outputs) || is.logical(outputs)
      if (!is.null(kept$present) && is_labels) {
        return(list(labels = as_labels(as.character(outputs), kept$present)))
      }
      if (!is.numeric(outputs)) stop("predict must return numbers, and returned a ", class(outputs)[1])
      if (is.null(kept$present)) return(encode(outputs))
      # One number a row is the probability of the second class, as glm gives it.
      if (NCOL(outputs) == 1 && length(kept$present) == 2) outputs <- unname(cbind(1 - outputs, outputs))
      names <- colnames(outputs)
      c(encode(outputs), list(classes = if (is.null(names)) kept$present else as_labels(names, kept$present)))
    },

    drop = function(request) {
      rm(list = intersect(request$id, names(held)), envir = held)
      NULL
    }
  )

  # The calls that the user's file makes, with their lines, and then the error.
  describe <- function(error, calls) {
    lines <- unlist(lapply(calls, function(call) {
      place <- attr(call, "srcref")
      if (is.null(place)) return(NULL)
      sprintf("  %s:%d: %s", utils::getSrcFilename(place), place[1], trimws(as.character(place)[1]))
    }))
    text <- c(if (length(lines)) "Traceback:", lines, paste("Error:", conditionMessage(error)))
    missing <- if (inherits(error, "packageNotFoundError")) error$package
    list(error = enc2utf8(paste(text, collapse = "\n")), missing = missing)
  }

  answer <- function(request) {
    calls <- NULL
    tryCatch(
      withCallingHandlers(handlers[[request$do]](request), error = function(error) calls <<- sys.calls()),
      error = function(error) describe(error, calls)
    )
  }

  if (!requireNamespace("jsonlite", quietly = TRUE)) {
    stop('Bagwood needs the R package jsonlite: install.packages("jsonlite")', call. = FALSE)
  }
  options(warn = 1, mc.cores = 1, ranger.num.threads = 1)
  requests <- file("stdin", "r")
  mark <- NULL
  while (length(line <- readLines(requests, 1, encoding = "UTF-8")) > 0) {
    request <- jsonlite::parse_json(line)
    if (is.null(mark)) mark <- request$mark
    reply <- answer(request)
    text <- "{}"
    if (!is.null(reply)) text <- jsonlite::toJSON(reply, auto_unbox = TRUE, null = "null", digits = I(17))
    # A sink that the model left open would swallow the reply.
    while (sink.number() > 0) sink()
    writeLines(c("", paste0(mark, text)), useBytes = TRUE)
    flush(stdout())
  }
})
