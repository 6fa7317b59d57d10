#include "addin/reading/roles/heading_pattern.hpp"

#include "addin/reading/roles/column_names.hpp"
#include "addin/reading/roles/likeness.hpp"

#include <boost/algorithm/string/trim.hpp>

#include <algorithm>
#include <map>
#include <set>

namespace agreement::inline reading {
namespace {

constexpr std::size_t longest_mark = 3;
constexpr std::size_t many_measures = 15;
constexpr std::size_t most_columns = 600;
constexpr std::size_t most_tried_marks = 200;

/// A column whose heading has its mark in the words from `first` up to `last`.
struct Member {
    std::uint32_t column;
    std::size_t first;
    std::size_t last;
    std::string mark; ///< with the place where it stands
};
using Family = std::vector<Member>;

std::string around(const Heading& heading, std::size_t first, std::size_t last) {
    return boost::trim_copy(heading.shown(0, first) + " " + heading.shown(last, heading.size()));
}

Lines columns_of(const Family& family) {
    Lines columns;
    std::ranges::transform(family, std::back_inserter(columns), &Member::column);
    return columns;
}

bool is_ordinal(std::string_view word) {
    return word.size() == 1 || word.find_first_not_of("0123456789") == std::string_view::npos;
}

/// By what is left of the headings without their marks, and by the side of it on which those stand.
std::map<std::string, Family> families_by_stem(const Range& range, const Lines& columns) {
    std::map<std::string, Family> families;
    std::map<std::string, int> copies;
    std::set<std::string> first_words;
    for (const std::uint32_t column : columns) {
        if (const Heading& heading = range.heading(column); heading.size() > 1) {
            first_words.insert(heading.word(0));
        }
    }
    for (const std::uint32_t column : columns) {
        const Heading& heading = range.heading(column);
        const std::size_t size = heading.size();
        const auto add = [&](const std::string& side, std::size_t first, std::size_t last, const std::string& mark) {
            families[side + heading.key(0, first) + heading.key(last, size)].push_back(
                {column, first, last, side + mark});
        };
        if (size == 0) {
            continue;
        }
        // A heading may lack a mark, as the first coder's often does, or differ only in being the next copy.
        const int copy = copies[heading.key(0, size)]++;
        add(">", size, size, copy == 0 ? "" : std::to_string(copy + 1) + " ");
        for (std::size_t words = 1; words <= std::min(size, longest_mark) && copy == 0; ++words) {
            if (words < size || (size == 1 && is_ordinal(heading.word(0)))) {
                add(">", size - words, size, heading.key(size - words, size));
            }
            // A mark may stand alone too: "Ann" beside "Ann confidence".
            if (words < size || (size == 1 && first_words.contains(heading.word(0)))) {
                add("<", 0, words, heading.key(0, words));
            }
        }
        for (std::size_t place = 1; place + 1 < size && copy == 0; ++place) {
            if (is_ordinal(heading.word(place)) || hints_of(heading.word(place - 1)).has(Hint::rater) || size == 3) {
                add(heading.word(place - 1) + "|", place, place + 1, heading.word(place));
            }
        }
    }
    std::erase_if(families, [](const auto& entry) { return entry.second.size() < 2; });
    return families;
}

class PatternSearch {
public:
    PatternSearch(const Range& range, const Lines& columns) : range_(range) {
        for (auto& [stem, family] : families_by_stem(range, columns)) {
            families_.push_back(std::move(family));
        }
        // Of two stems with the same columns, the longer one comes first.
        std::ranges::stable_sort(families_, {}, [](const Family& one) { return one.front().last - one.front().first; });
    }

    std::vector<Family> best() {
        std::set<std::set<std::string>> tried;
        std::set<std::vector<Lines>> seen;
        std::vector<std::vector<Family>> schemes;
        for (const Family& family : families_) {
            std::set<std::string> marks;
            std::ranges::transform(on_one_scale(family), std::inserter(marks, marks.end()), &Member::mark);
            if (marks.size() >= 2 && tried.size() < most_tried_marks && tried.insert(marks).second) {
                std::vector<Family> scheme = with_marks(marks);
                std::vector<Lines> columns;
                std::ranges::transform(scheme, std::back_inserter(columns), columns_of);
                if (!scheme.empty() && seen.insert(columns).second) {
                    schemes.push_back(std::move(scheme));
                }
            }
        }
        if (schemes.size() <= 1) {
            return schemes.empty() ? std::vector<Family>() : schemes.front();
        }
        return std::ranges::max(schemes, {}, [&](const std::vector<Family>& scheme) { return merit(scheme); });
    }

    [[nodiscard]] bool names_a_rater(const Member& member) const {
        const Heading& heading = range_.heading(member.column);
        const bool follows_word =
            member.first > 0 && member.first < member.last && is_ordinal(heading.word(member.first));
        return Heading(heading.shown(member.first - (follows_word ? 1 : 0), member.last)).mentions(Hint::rater);
    }

private:
    /// The members on the scale that most of them share.
    Family on_one_scale(const Family& family) {
        Family best;
        for (std::size_t i = 0; i < std::min<std::size_t>(family.size(), 3) && best.size() < family.size() - i; ++i) {
            Family alike;
            std::ranges::copy_if(family, std::back_inserter(alike), [&](const Member& other) {
                const auto [entry, is_new] = shared_.try_emplace(std::minmax(family[i].column, other.column), true);
                if (is_new && other.column != family[i].column) {
                    entry->second = share_a_scale(range_, family[i].column, other.column);
                }
                return entry->second;
            });
            best = alike.size() > best.size() ? alike : best;
        }
        return best;
    }

    std::vector<Family> with_marks(const std::set<std::string>& marks) {
        std::vector<Family> marked;
        for (const Family& family : families_) {
            Family members;
            std::ranges::copy_if(family, std::back_inserter(members),
                                 [&](const Member& one) { return marks.contains(one.mark); });
            if (members.size() >= 2 && 2 * members.size() >= marks.size()) {
                marked.push_back(on_one_scale(members));
            }
        }
        std::ranges::stable_sort(marked, std::greater<>(), &Family::size);
        std::vector<Family> scheme;
        std::set<std::uint32_t> taken;
        for (Family& family : marked) {
            std::erase_if(family, [&](const Member& one) { return taken.contains(one.column); });
            if (family.size() >= 2) {
                std::ranges::transform(family, std::inserter(taken, taken.end()), &Member::column);
                scheme.push_back(family);
            }
        }
        std::ranges::sort(scheme, {}, [](const Family& family) { return family.front().column; });
        return scheme;
    }

    /// A grid of headings has two axes. Along that of the raters the columns agree more, or the words say so.
    double merit(const std::vector<Family>& scheme) {
        constexpr double for_structure = 0.1;
        constexpr double for_a_grid = 1.3;
        constexpr double for_rater_words = 2;
        double sum = 0;
        for (const Family& family : scheme) {
            const Lines columns = columns_of(family);
            const auto [entry, is_new] = likeness_.try_emplace(columns);
            entry->second = is_new ? likeness_within_rows(range_, columns) : entry->second;
            const double agreement = std::max((entry->second.value + entry->second.exact) / 2, 0.0);
            sum += static_cast<double>(family.size()) * (agreement + for_structure);
        }
        const Member& one = scheme.front().back();
        const bool stem_names_rater = range_.heading(one.column).mentions(Hint::rater);
        return sum * (scheme.size() > 1 ? for_a_grid : 1) *
               (names_a_rater(one) ? for_rater_words
                : stem_names_rater ? 1 / for_rater_words
                                   : 1);
    }

    const Range& range_;
    std::vector<Family> families_;
    std::map<std::pair<std::uint32_t, std::uint32_t>, bool> shared_;
    std::map<Lines, Likeness> likeness_;
};

/// The "r" of "full_r1" and "reason_r1" goes with the rater.
void widen_marks(const Range& range, std::vector<Family>& scheme) {
    std::set<std::string> before;
    for (const Family& family : scheme) {
        for (const Member& member : family) {
            const Heading& heading = range.heading(member.column);
            const bool can_widen = member.first > 0 && member.first < member.last &&
                                   is_ordinal(heading.word(member.first)) &&
                                   member.last - member.first + 1 < heading.size();
            before.insert(can_widen ? heading.word(member.first - 1) : "");
        }
    }
    if (before.size() == 1 && !before.contains("")) {
        std::ranges::for_each(
            scheme, [](Family& family) { std::ranges::for_each(family, [](Member& member) { --member.first; }); });
    }
}

bool counts_from_the_start(const Range& range, const Family& family) {
    std::set<std::string> marks;
    for (const Member& member : family) {
        const Heading& heading = range.heading(member.column);
        marks.insert(member.first < member.last && is_ordinal(heading.word(member.last - 1))
                         ? heading.word(member.last - 1)
                         : "");
    }
    return !marks.contains("") && (marks.contains("1") || marks.contains("01") || marks.contains("a"));
}

} // namespace

HeadingPattern find_heading_pattern(const Range& range, const Lines& columns) {
    if (!range.header || columns.size() > most_columns) {
        return {};
    }
    // A few columns that are headed as raters outweigh any number of measures that go together.
    const Lines named = those_of(columns, [&](auto column) { return range.heading(column).numbers_a_rater(); });
    PatternSearch search(range,
                         named.size() >= 2 && columns.size() > 2 * named.size() + many_measures ? named : columns);
    std::vector<Family> scheme = search.best();
    if (scheme.empty()) {
        return {};
    }
    HeadingPattern pattern{
        {}, search.names_a_rater(scheme.front().back()), counts_from_the_start(range, scheme.front())};
    if (scheme.size() > 1) {
        widen_marks(range, scheme);
    }
    for (const Family& family : scheme) {
        Variable& variable = pattern.variables.emplace_back();
        variable.name = around(range.heading(family.front().column), family.front().first, family.front().last);
        variable.columns = columns_of(family);
        if (variable.name.empty() && scheme.size() > 1) {
            variable.name = pattern_of(range, variable.columns);
        }
        variable.option =
            variable.name.find(';') == std::string::npos ? variable.name : pattern_of(range, variable.columns);
        for (const Member& member : family) {
            const Heading& heading = range.heading(member.column);
            const std::string mark = heading.shown(member.first, member.last);
            variable.raters.push_back(mark.empty() || scheme.size() == 1 ? heading.written() : mark);
        }
    }
    return pattern;
}

Variable variable_headed(const Range& range, const Lines& columns, const std::string& name) {
    const Heading wanted(name);
    Variable variable{.name = name, .option = name};
    for (const std::uint32_t column : columns) {
        const Heading& heading = range.heading(column);
        if (const std::optional<std::size_t> place = heading.find(wanted)) {
            const bool is_banner = *place == 0 && !heading.banner().empty();
            const std::string rater = around(heading, *place, is_banner ? 1 : *place + wanted.size());
            variable.columns.push_back(column);
            variable.raters.push_back(rater.empty() ? heading.written() : rater);
        }
    }
    return variable;
}

} // namespace agreement::inline reading
