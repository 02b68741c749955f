# The effects of a tell against a question, from their definitions, with refits for the jackknife.
folder <- commandArgs(TRUE)[1]
d <- read.csv(file.path(folder, "decisions.csv"), na.strings = "")
s <- read.csv(file.path(folder, "scores.csv"))
s$kc_pre <- s$pre - ave(s$pre, s$kc)
s$pre <- ave(s$kc_pre, s$student)
d <- merge(d, s)
d <- d[order(d$student, d$decision), ]
following <- function(x) ave(x, d$student, d$kc, FUN = function(v) c(v[-1], NA))
d$tell <- as.numeric(d$action == "tell")
d$high <- as.numeric(d$kc_mastery > 0.5)
d$next_answer <- following(d$correct)
d$asked <- following(ifelse(is.na(d$rule), d$probability, 0.5))

show <- function(outcome, levels, rows, fit) {
  all <- fit(rows)
  without <- sapply(unique(rows$student), function(who) fit(rows[rows$student != who, ]))
  se <- sqrt(rowSums(matrix(without - all, length(all))^2))
  cat(sprintf("%s,%s,%.12f,%.12f\n", outcome, levels, all, se), sep = "")
}
sides <- function(pair) c(pair, pair[2] - pair[1])

for (outcome in c("next_answer", "seconds")) {
  rows <- d[!is.na(d[[outcome]]), ]
  rows$w <- 1 / rows$probability / if (outcome == "seconds") 1 else rows$asked
  first <- lm(rows[[outcome]] ~ tell + kc + pre + kc_pre, rows)
  rows$y <- resid(first) + coef(first)["tell"] * rows$tell
  rows <- rows[c("student", "kc", "high", "tell", "y", "w")]
  effect <- function(r) lm.wfit(cbind(1, r$tell), r$y, r$w)$coefficients[2]
  show(outcome, "", rows, effect)
  show(outcome, "KC2", rows[rows$kc == "KC2", ], effect)
  show(outcome, c("low", "high", "difference"), rows, function(r) sides(sapply(split(r, r$high), effect)))
}

# The post-test: each episode's share of tells, instrumented by its draws and its rule.
e <- s[order(s$student, s$kc), ]
total <- function(x) as.vector(tapply(x, list(d$kc, d$student), sum))
adjusted <- function(x) resid(lm(x ~ kc + pre + kc_pre, e))
rule <- d$rule[match(paste(e$student, e$kc), paste(d$student, d$kc))]
sign <- 2 * d$tell - 1
scale <- 2 / mean(1 / (d$probability * (1 - d$probability)))
instrument <- function(cell, by) {
  z <- total(cell * sign * scale / d$probability)
  for (text in unique(na.omit(rule))) {
    word <- strsplit(text, " ")[[1]]
    if (word[1] != "mostly" && word[3] != by) next
    side <- if (word[1] == "mostly") rep(1, nrow(d)) else ifelse(d[[word[3]]] > as.numeric(word[5]), 1, -1)
    lead <- total(cell * side) * if ("tell" %in% word[1:2]) 1 else -1
    z <- z + (rule %in% text) * (lead - adjusted(lead))
  }
  adjusted(z)
}
two_stage <- function(cells, by = "") {
  rows <- data.frame(student = e$student, kc = e$kc, y = adjusted(e$post))
  rows$x <- sapply(cells, function(cell) adjusted(total(cell * sign) / total(sign^2) / 2))
  rows$z <- sapply(cells, instrument, by)
  rows
}
slopes <- function(r) qr.solve(qr.fitted(qr(r$z), r$x), r$y)
rows <- two_stage(list(1))
show("posttest", "", rows, slopes)
show("posttest", "KC2", rows[rows$kc == "KC2", ], slopes)
show("posttest", c("low", "high", "difference"), two_stage(list(1 - d$high, d$high), "kc_mastery"), function(r) sides(slopes(r)))
