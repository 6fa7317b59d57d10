#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

// The words by which people mark the parts of a range. All take text in comparable, case-folded form.
namespace agreement::vocabulary {

/// NA, n/a, a dash and the like: not rated among numbers, ambiguous among words.
bool may_mean_not_rated(std::string_view text);
/// "Missing", #DIV/0! and the like: ambiguous wherever they stand.
bool says_not_rated(std::string_view text);
/// What 1 stands for where 0 is "no".
bool says_yes(std::string_view text);
/// What a pivot table calls a blank.
bool is_pivot_blank(std::string_view text);
/// A text that only a pivot table writes.
bool marks_pivot_table(std::string_view text);

/// ID, Nr and the like, which unlike Patient or Student can't be the name of a rater.
bool is_identifier(std::string_view text);
bool heads_subjects(std::string_view text);
bool heads_raters(std::string_view text);
/// The column of long data that holds the ratings.
bool heads_ratings(std::string_view text);
/// Above a list of the categories.
bool heads_categories(std::string_view text);
bool heads_total(std::string_view text);
bool heads_notes(std::string_view text);
/// Such as "round 2".
bool heads_section(std::string_view text);
/// Notes, a mean, a consensus and the like: no rater, and no subject.
bool heads_remark(std::string_view text);
/// The label of a row of figures, such as Mean or Kappa.
bool heads_statistic(std::string_view text);

/// Such as "Mean score", "Count yes" or "% yes". Among the subjects this may well be a name.
bool opens_with_statistic(std::string_view text);
/// The column that tells how often each combination of ratings occurs.
bool heads_frequencies(std::string_view text);
/// A consensus or gold standard among the raters of long data.
bool names_a_verdict(std::string_view text);

/// Such as "iv" or "grade ii".
bool ends_in_roman_numeral(std::string_view text);
/// "rater" for "rater 2" and "rater b", "" for "b", and nothing if the text doesn't end in a number or letter.
std::optional<std::string> numbered_stem(std::string_view text);

/// Where a word such as "low" or "often" stands on its familiar scale; lower is less.
std::optional<int> familiar_rank(std::string_view text);

} // namespace agreement::vocabulary
