# Times psych on a CSV file of ratings, and prints its best milliseconds and its result.
# Usage: Rscript peers.R JOB FILE. Reading the file is not timed, nor is starting R.
arguments <- commandArgs(trailingOnly = TRUE)
ratings <- read.table(arguments[2], sep = ";")
job <- switch(arguments[1],
  cohen = function() psych::cohen.kappa(ratings)$kappa,
  pairs = function() psych::cohen.kappa(ratings)$cohen.kappa[2, 1],
  icc = function() psych::ICC(ratings, lmer = FALSE)$results$ICC[2]
)
result <- suppressWarnings(job())
seconds <- replicate(3, system.time(suppressWarnings(job()))[["elapsed"]])
cat(1000 * min(seconds), format(result, digits = 12), "\n")
