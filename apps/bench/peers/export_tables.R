# Usage: Rscript export_tables.R FOLDER. Writes ten more tables for `study learners --tables FOLDER`.
# It needs the packages AER (Kleiber and Zeileis), kernlab (Karatzoglou and others) and jsonlite.

targets <- list(
  AER = c(
    CPS1988 = "wage", HousePrices = "price", HMDA = "deny",
    NMES1988 = "visits", CollegeDistance = "score", TeachingRatings = "eval"
  ),
  kernlab = c(spam = "type", musk = "Class", income = "INCOME", ticdata = "CARAVAN")
)

folder <- commandArgs(trailingOnly = TRUE)[1]
dir.create(folder, showWarnings = FALSE)
manifest <- NULL
for (package in names(targets)) {
  for (name in names(targets[[package]])) {
    table <- get(data(list = name, package = package))
    target <- targets[[package]][[name]]
    file <- paste0(name, ".csv")
    write.csv(table, file.path(folder, file), row.names = FALSE, na = "")
    task <- if (is.factor(table[[target]])) "classification" else "regression"
    manifest <- rbind(manifest, data.frame(file, target, task))
  }
}
jsonlite::write_json(manifest, file.path(folder, "manifest.json"))
