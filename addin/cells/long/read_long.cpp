#include "addin/cells/layouts.hpp"
#include "addin/cells/long/roles.hpp"
#include "addin/cells/name_index.hpp"
#include "addin/cells/tabulator.hpp"
#include "addin/cells/text_numbers.hpp"
#include "addin/cells/unicode.hpp"
#include "addin/cells/vocabulary.hpp"

#include <algorithm>
#include <numeric>
#include <tuple>

namespace agreement {
namespace {

/// As a column headed Consensus is refused beside ratings.
void refuse_verdict_as_rater(const Block& block, const Reading& reading) {
    if (block.options.raters != nullptr || reading.reference || reading.rater_names.size() < 3) {
        return;
    }
    for (const Text& name : reading.rater_names) {
        if (vocabulary::names_a_verdict(comparable(to_utf16(name.in(Language::english))))) {
            refuse_data({},
                        tr("{0} seems to be no rater. Name it as the gold standard with \"reference\", or choose the "
                           "raters with \"raters\".",
                           quoted(name.in(Language::english))));
        }
    }
}

/// Numbers the raters, keeping to those that the options name.
class Panel {
public:
    static constexpr std::uint32_t left_out = UINT32_MAX;

    Panel(const Block& block, Reading& reading) : index_(block.options.keep_case), reading_(reading) {
        if (block.options.raters != nullptr) {
            enrol(Sheet(*block.options.raters, block.sheet.lexicon()));
        }
        if (block.options.reference != nullptr) {
            const Sheet reference(*block.options.reference, block.sheet.lexicon());
            if (reference.labels().size() != 1) {
                refuse_argument(tr("The option \"reference\" takes one rater."));
            }
            reading.reference = enrol(reference);
        }
        is_closed_ = block.options.raters != nullptr;
    }

    std::uint32_t rater_in(const Sheet& sheet, std::uint32_t row, std::uint32_t column) {
        const std::uint32_t rater = index_.number_of(sheet, row, column);
        if (rater < reading_.rater_names.size()) {
            return rater;
        }
        if (is_closed_) {
            return left_out;
        }
        if (rater >= limits::raters) {
            limits::refuse_raters(sheet.place(row, column));
        }
        reading_.rater_names.emplace_back(sheet.written(row, column));
        return rater;
    }

    [[nodiscard]] const NameIndex& names() const { return index_; }

private:
    std::uint32_t enrol(const Sheet& names) {
        std::uint32_t last = 0;
        for (std::uint32_t row = 0; row < names.rows(); ++row) {
            for (std::uint32_t column = 0; column < names.columns(); ++column) {
                last = names.is_blank(row, column) ? last : rater_in(names, row, column);
            }
        }
        return last;
    }

    NameIndex index_;
    Reading& reading_;
    bool is_closed_ = false;
};

struct LongRating {
    std::uint32_t subject;
    std::uint32_t rater;
    std::uint32_t row;
    std::uint32_t category;
};

[[noreturn]] void refuse_conflict(const Sheet& sheet, Roles roles, std::uint32_t earlier, std::uint32_t row) {
    const bool spelled_alike = sheet.written(earlier, roles.subject) == sheet.written(row, roles.subject) &&
                               sheet.written(earlier, roles.rater) == sheet.written(row, roles.rater);
    refuse_data(
        sheet.row_place(row),
        joined({tr("{0} rated subject {1} twice: {2} here and {3} in row {4}.", quoted(sheet.written(row, roles.rater)),
                   quoted(sheet.written(row, roles.subject)), quoted(sheet.written(row, roles.rating)),
                   quoted(sheet.written(earlier, roles.rating)), earlier + 1),
                spelled_alike ? tr("Keep one, or set rounds or variables apart with \"by\".")
                              : tr("If letter case tells the names apart, add \"case\";TRUE.")},
               " "));
}

/// By subject, then rater, then row. The subjects are numbered from 0, so counting them sorts.
std::vector<LongRating> in_order(const std::vector<LongRating>& ratings, std::size_t subjects) {
    Lines ends(subjects + 1);
    for (const LongRating& one : ratings) {
        ++ends[one.subject + 1];
    }
    std::partial_sum(ends.begin(), ends.end(), ends.begin());
    std::vector<LongRating> ordered(ratings.size());
    for (const LongRating& one : ratings) {
        ordered[ends[one.subject]++] = one;
    }
    for (std::size_t subject = 0; subject < subjects; ++subject) {
        std::ranges::sort(ordered.begin() + (subject == 0 ? 0 : ends[subject - 1]), ordered.begin() + ends[subject], {},
                          [](const LongRating& one) { return std::uint64_t{one.rater} << 32U | one.row; });
    }
    return ordered;
}

void fill_sample(Block& block, Roles roles, const std::vector<LongRating>& ratings, Reading& reading) {
    Sample& sample = reading.sample = Sample(0, reading.rater_names.size());
    sample.reserve(reading.sheet_rows.size(), ratings.size());
    std::size_t repeats = 0;
    for (std::size_t j = 0; j < ratings.size(); ++j) {
        const LongRating& one = ratings[j];
        if (j > 0 && ratings[j - 1].subject == one.subject && ratings[j - 1].rater == one.rater) {
            const Sheet& sheet = block.sheet;
            const std::uint32_t earlier = ratings[j - 1].row;
            // Keys such as "aX" and "Ax" may be two subjects that were rated alike.
            if (sheet.label(earlier, roles.rating) != sheet.label(one.row, roles.rating) ||
                (sheet.raw(earlier, roles.subject) != sheet.raw(one.row, roles.subject) &&
                 !same_name(sheet.written(earlier, roles.subject), sheet.written(one.row, roles.subject), true))) {
                refuse_conflict(sheet, roles, earlier, one.row);
            }
            ++repeats;
        } else {
            sample.add({one.category, one.rater});
        }
        if (j + 1 == ratings.size() || ratings[j + 1].subject != one.subject) {
            sample.end_row();
        }
    }
    if (repeats > 0) {
        block.note({}, tr("Exact repeats, counted once: {0}.", repeats));
    }
}

} // namespace

void read_long(Block& block, Reading& reading, const Lines& group_of_row) {
    const Sheet& sheet = block.sheet;
    const Roles roles = find_roles(block);
    block.names = roles.subject;
    block.columns = {roles.rating};
    Tabulator tabulator(block);
    Panel panel(block, reading);
    NameIndex names(block.options.keep_case);
    KeyIndex subjects;
    std::vector<std::uint64_t> subject_keys;
    std::vector<LongRating> ratings;
    ratings.reserve(block.rows.size());
    std::size_t skipped = 0;
    for (const std::uint32_t row : block.rows) {
        const Cell label = sheet.label(row, roles.rating);
        const auto repeats_header = [&] {
            return block.header && label == sheet.label(*block.header, roles.rating) &&
                   sheet.written(row, roles.rater) == sheet.written(*block.header, roles.rater);
        };
        if (label.is_blank() || repeats_header()) {
            ++skipped;
            continue;
        }
        for (const std::uint32_t column : {roles.subject, roles.rater}) {
            if (sheet.is_blank(row, column)) {
                refuse_data(sheet.place(row, column),
                            tr("A rating needs its subject and its rater. Fill in this cell."));
            }
        }
        const std::uint32_t rater = panel.rater_in(sheet, row, roles.rater);
        const std::uint32_t category = rater == Panel::left_out
                                           ? Tabulator::not_rated
                                           : tabulator.category_of_raw(sheet.raw(row, roles.rating), row, roles.rating);
        if (category == Tabulator::not_rated) {
            continue;
        }
        std::uint32_t subject = names.number_of(sheet, row, roles.subject);
        if (!group_of_row.empty()) {
            const std::uint64_t key = std::uint64_t{group_of_row[row]} << 32U | subject;
            subject = subjects.find_or_add(key, [&](std::uint32_t other) { return subject_keys[other] == key; });
            subject_keys.resize(subjects.size(), key);
        }
        if (subject == reading.sheet_rows.size()) {
            reading.sheet_rows.push_back(row);
        }
        ratings.push_back({subject, rater, row, category});
    }
    refuse_verdict_as_rater(block, reading);
    ratings = in_order(ratings, reading.sheet_rows.size());
    fill_sample(block, roles, ratings, reading);
    if (skipped > 0) {
        block.note({}, tr("Rows without a rating, skipped: {0}.", skipped));
    }
    for (const Text& merged : {names.merged_spellings(), panel.names().merged_spellings()}) {
        if (!merged.empty()) {
            block.note({}, tr("Read as one name: {0}.", merged));
        }
    }
    check_text_numbers(block, block.columns);
    tabulator.finish(reading);
    if (const std::vector<Text> idle = drop_idle_raters(reading); !idle.empty()) {
        refuse_argument(tr("The data holds no rating by {0}. In long data, \"raters\" and \"reference\" take the "
                           "raters' names.",
                           listed(idle)));
    }
}

} // namespace agreement
