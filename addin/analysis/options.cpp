#include "addin/analysis/names.hpp"
#include "addin/analysis/settings.hpp"
#include "addin/cells/limits.hpp"
#include "addin/text/unicode.hpp"

#include <array>

namespace agreement::inline analysis {
namespace {

bool always(const Settings& /*settings*/) {
    return true;
}
bool reads_data(const Settings& s) {
    return s.purpose != Purpose::planning;
}
bool reads_a_block(const Settings& s) {
    return reads_data(s) && !s.read.is_pair;
}
bool reads_categories(const Settings& s) {
    return reads_data(s) && !takes_measurements(s.coefficient);
}
bool analyses(const Settings& s) {
    return s.purpose == Purpose::analysis;
}
bool plans(const Settings& s) {
    return s.purpose == Purpose::planning;
}

double share_in(const Grid& value, const Text& name) {
    const double number = number_in(value, name);
    // A number from 1 to 50 is no percentage that anyone means, and 0.05 is alpha given by mistake.
    const double share = number >= 50 ? number / 100 : number;
    if (!(share >= 0.5 && share < 1)) {
        refuse_argument(tr("Give {0} as a share from 0.5 to below 1, such as 0.95 or 95, not {1}.", name, number));
    }
    return share;
}

std::size_t limited_in(const Grid& value, const Text& name, double least, double most) {
    const double number = whole_number_in(value, name, least);
    if (number > most) {
        refuse_size(tr("The limit for {0} is {1}.", name, most));
    }
    return static_cast<std::size_t>(number);
}

template <auto member>
void set_switch(Settings& s, const Grid& value, const Text& name) {
    s.read.*member = switch_in(value, name);
}

template <const Grid* ReadOptions::*member>
void set_range(Settings& s, const Grid& value, const Text& /*name*/) {
    s.read.*member = &value;
}

void set_missing(Settings& s, const Grid& value, const Text& /*name*/) {
    if (value.cells.size() == 1 && value.cells.front() == Cell::of_number(0)) {
        refuse_argument(tr("Calc hands an empty cell over as 0, so \"missing\";0 is refused. If 0 means \"not rated\", "
                           "write \"missing\";\"0\"."));
    }
    s.read.missing = &value;
}

void set_separator(Settings& s, const Grid& value, const Text& name) {
    if (value.cells.size() != 1 || !value.cells.front().is_text()) {
        refuse_argument(tr("Give a text for {0}, such as \",\".", name));
    }
    const std::u16string_view text = value.texts.front();
    s.read.separator = trimmed(text).empty() ? text : trimmed(text);
}

std::optional<IntervalMethod> interval_in(const Grid& value, const Text& name) {
    std::vector<Keyword<std::optional<IntervalMethod>>> words{{automatic_interval_word, std::nullopt}};
    for (const auto& [word, method] : interval_words()) {
        words.push_back({word, method});
    }
    return entry_in(value, name, words).value;
}

constexpr std::array<Keyword<Incomplete>, 3> incomplete_words{
    {{"use", Incomplete::use}, {"drop", Incomplete::drop}, {"modal", Incomplete::modal}}};
constexpr std::array<Keyword<Repeats>, 2> repeats_words{{{"first", Repeats::first}, {"last", Repeats::last}}};
constexpr std::array<Keyword<bool>, 2> spacing_words{{{"value", false}, {"rank", true}}};

} // namespace

std::span<const Option> all_options() {
    using S = Settings&;
    using V = const Grid&;
    using N = const Text&;
    static const std::vector<Option> options{
        {"layout", Phrase("How the data is laid out: table, counts, ratings or long (subject, rater, rating)."),
         reads_data,
         [](S s, V value, N name) {
             s.read.layout = entry_in(value, name, layout_words).value;
             s.read.layout_is_given = true;
         }},
        {"categories", Phrase("The whole scale in order, unused levels included."), reads_data,
         set_range<&ReadOptions::categories>},
        {"category", Phrase("One label, to analyse against all others."), reads_categories,
         [](S s, V value, N /*name*/) { s.category = &value; }},
        {"missing", Phrase("One or more codes that mean \"not rated\"."), reads_data, set_missing},
        {"recode", Phrase("Labels to read as others, such as \"y->yes;n->no\"."), reads_data,
         set_range<&ReadOptions::recode>},
        {"incomplete",
         Phrase("Subjects that lack ratings: use every rating, drop them, or keep the modal number of ratings."),
         reads_data, [](S s, V value, N name) { s.read.incomplete = entry_in(value, name, incomplete_words).value; }},
        {"header", Phrase("TRUE or FALSE: whether the first row is a header."), reads_data,
         set_switch<&ReadOptions::header>},
        {"ids", Phrase("TRUE or FALSE: whether the first column holds names."), reads_a_block,
         set_switch<&ReadOptions::ids>},
        {"totals", Phrase("TRUE or FALSE: whether the last row and column hold totals."), reads_data,
         set_switch<&ReadOptions::totals>},
        {"transpose", Phrase("TRUE if the raters stand in rows."), reads_a_block, set_switch<&ReadOptions::transpose>},
        {"case", Phrase("TRUE if a and A are different labels."), reads_data, set_switch<&ReadOptions::keep_case>},
        {"spacing", Phrase("Whether weights follow the value of numeric labels, or their rank."), reads_categories,
         [](S s, V value, N name) { s.by_rank = entry_in(value, name, spacing_words).value; }},
        {"subject",
         Phrase("The column or columns that name the subject; \"row\" pairs the raters' rows in their order."),
         reads_a_block, set_range<&ReadOptions::subject>},
        {"rater",
         Phrase("The column of long data that names the rater; \"row\" takes each subject's rows in their order."),
         reads_a_block, set_range<&ReadOptions::rater>},
        {"variable", Phrase("What to analyse: columns of long data, or the part that the raters' headings share."),
         reads_a_block, set_range<&ReadOptions::variable>},
        {"count", Phrase("The column of frequencies, or the columns that hold counts."), reads_a_block,
         set_range<&ReadOptions::count>},
        {"repeats", Phrase("Which of a rater's different ratings of one subject counts in long data: first or last."),
         reads_a_block, [](S s, V value, N name) { s.read.repeats = entry_in(value, name, repeats_words).value; }},
        {"candidates", Phrase("Raters on trial, who are no part of the coefficient."), reads_a_block,
         set_range<&ReadOptions::candidates>},
        {"raters", Phrase("The raters to use, by column number or by name."), reads_a_block,
         set_range<&ReadOptions::raters>},
        {"reference", Phrase("The rater that is the gold standard, by column number or by name."), analyses,
         set_range<&ReadOptions::reference>},
        {"separator", Phrase("The text between several codes in one cell."), reads_categories, set_separator},
        {"by", Phrase("The group names: a column beside the data, or the heading of one in it."), analyses,
         set_range<&ReadOptions::by>},
        {"group", Phrase("The one group to analyse."), analyses, [](S s, V value, N /*name*/) { s.group = &value; }},
        {"confidence", Phrase("The confidence level; 0.95 unless given."), always,
         [](S s, V value, N name) {
             s.interval.confidence = share_in(value, name);
             s.confidence_is_given = true;
         }},
        {"interval", Phrase("The kind of interval: auto, asymptotic, bootstrap, bca or adjusted."), reads_data,
         [](S s, V value, N name) {
             s.interval.method = interval_in(value, name);
             s.interval_is_given = true;
         }},
        {"resamples", Phrase("The number of bootstrap resamples; 2000 unless given."), analyses,
         [](S s, V value, N name) {
             s.interval.resampling.resamples = limited_in(value, name, 20, limits::resamples);
         }},
        {"seed", Phrase("The seed of the bootstrap; 1 unless given."), analyses,
         [](S s, V value, N name) {
             s.interval.resampling.seed = static_cast<std::uint32_t>(limited_in(value, name, 0, UINT32_MAX));
         }},
        {"null", Phrase("The value to test against; 0 unless given."), always,
         [](S s, V value, N name) { s.null = number_in(value, name); }},
        {"benchmark", Phrase("The scale of labels: landis-koch, altman, fleiss, cicchetti, koo-li or krippendorff."),
         analyses, [](S s, V value, N name) { s.benchmark = &entry_in(value, name, benchmarks()); }},
        {"top", Phrase("The number of disputed subjects to list; all unless given."), analyses,
         [](S s, V value, N name) { s.top = limited_in(value, name, 1, UINT32_MAX); }},
        {"halfwidth", Phrase("The half-width of the interval to plan for."), plans,
         [](S s, V value, N name) { s.half_width = number_in(value, name); }},
        {"power", Phrase("The power to plan for, such as 0.8."), plans,
         [](S s, V value, N name) { s.power = share_in(value, name); }},
        {"prevalence", Phrase("The expected share of one of two categories, or the shares of all categories."), plans,
         [](S s, V value, N /*name*/) { s.prevalence = &value; }},
        {"nraters",
         Phrase("The number of raters of each subject: in a plan 2 unless given, and in a range the columns of each "
                "variable."),
         [](const Settings& s) { return !s.read.is_pair; },
         [](S s, V value, N name) {
             s.read.nraters = static_cast<std::uint32_t>(limited_in(value, name, 2, limits::raters));
         }},
        {"language", Phrase("The language of texts: en or nl."), always,
         [](S s, V value, N name) { s.language = entry_in(value, name, languages).value; }},
    };
    return options;
}

} // namespace agreement::inline analysis
