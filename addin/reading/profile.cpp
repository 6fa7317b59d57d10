#include "addin/reading/profile.hpp"

#include "addin/text/unicode.hpp"

#include <algorithm>

namespace agreement::inline reading {
namespace {

constexpr std::uint32_t small_codes = 256;
constexpr std::size_t most_listed = 150;
/// So many texts without a repeat are names or prose, which are costly to normalise and tell nothing.
constexpr std::size_t most_unrepeated_texts = 40;
/// The first few texts of a column tell what kind they are.
constexpr std::size_t telling_texts = 8;

bool is_digit(char16_t unit) {
    return unit >= u'0' && unit <= u'9';
}

/// Such as 2025-03-13, 13/3/25 or 17:15.
bool tells_a_time(std::u16string_view text) {
    constexpr std::size_t longest_time = 40;
    constexpr std::ptrdiff_t fewest_digits_of_a_date = 6;
    std::size_t date_marks = 0;
    for (std::size_t i = 1; i + 2 < text.size() && text.size() <= longest_time; ++i) {
        if (is_digit(text[i - 1]) && is_digit(text[i + 1])) {
            if (text[i] == u':' && is_digit(text[i + 2])) {
                return true;
            }
            date_marks += text[i] == u'-' || text[i] == u'/' || text[i] == u'.' ? 1U : 0U;
        }
    }
    return date_marks == 2 && is_digit(text.front()) && is_digit(text.back()) &&
           std::ranges::count_if(text, is_digit) >= fewest_digits_of_a_date;
}

/// As a rating is stored as text. A leading zero makes a name of it.
bool spells_a_rating(std::u16string_view text) {
    constexpr std::size_t longest_number = 24;
    text = trimmed(text);
    const bool is_padded = text.size() > 1 && text[0] == u'0' && is_digit(text[1]);
    return text.size() <= longest_number && !is_padded && spelled_number(to_utf8(text));
}

} // namespace

double Profile::count_of(Cell label) const {
    const auto found =
        std::ranges::lower_bound(tallies, label.bits(), {}, [](const Tally& t) { return t.label.bits(); });
    return found != tallies.end() && found->label == label ? found->count : 0;
}

Profiler::Profiler(const LabelView& sheet, const DeclaredLabels& declared)
    : sheet_(sheet), declared_(declared), sightings_(small_codes + sheet.grid().texts.size()) {}

std::uint32_t Profiler::place_of(Cell raw, std::uint32_t row) {
    // Calc pools most equal texts, but not those with formatting inside.
    const std::uint64_t hash = raw.is_text() ? std::hash<std::u16string_view>()(sheet_.characters(raw)) : raw.bits();
    const std::uint32_t place =
        index_.find_or_add(hash, [&](std::uint32_t other) { return sheet_.are_same(raw_[other].label, raw); });
    if (place == raw_.size()) {
        raw_.push_back({raw, 0, row});
    }
    return place;
}

/// Gives up at too many different cells.
bool Profiler::tally_cells(std::uint32_t column, std::span<const std::uint32_t> rows) {
    ++pass_;
    raw_.clear();
    index_ = {};
    std::size_t filled = 0;
    for (const std::uint32_t row : rows) {
        const Cell raw = sheet_.raw(row, column);
        if (raw.is_blank()) {
            continue;
        }
        ++filled;
        const double number = raw.number();
        const bool is_small = number >= 0 && number < small_codes && number == static_cast<int>(number);
        Sighting once;
        Sighting& sighting = raw.is_text() ? sightings_[small_codes + raw.text()]
                             : is_small    ? sightings_[static_cast<unsigned>(number)]
                                           : once;
        if (sighting.pass != pass_) {
            sighting = {pass_, place_of(raw, row)};
            if (raw_.size() > most_listed ||
                (raw.is_text() && filled > most_unrepeated_texts && raw_.size() == filled)) {
                return false;
            }
        }
        ++raw_[sighting.place].count;
    }
    return true;
}

Profile Profiler::of_tallies(std::uint32_t column) const {
    Profile profile;
    for (const Tally& raw : raw_) {
        const Cell label = declared_.recoded(sheet_.label(raw.first_row, column));
        if (!declared_.is_no_rating(label)) {
            profile.tallies.push_back({label, raw.count, raw.first_row});
        }
    }
    std::ranges::stable_sort(profile.tallies, {}, [](const Tally& tally) { return tally.label.bits(); });
    profile.spellings = static_cast<double>(profile.tallies.size());
    std::vector<Tally> merged;
    for (const Tally& tally : profile.tallies) {
        profile.filled += tally.count;
        if (tally.label.is_number()) {
            profile.numbers.add(tally.label.number(), tally.count);
        }
        if (merged.empty() || merged.back().label != tally.label) {
            merged.push_back(tally);
        } else {
            merged.back().count += tally.count;
        }
    }
    profile.tallies = std::move(merged);
    profile.different = static_cast<double>(profile.tallies.size());
    return profile;
}

Profile Profiler::of_many_labels(std::uint32_t column, std::span<const std::uint32_t> rows) {
    const auto is_number = [&](const Tally& t) {
        return t.label.is_number() || spells_a_rating(sheet_.characters(t.label));
    };
    const auto first = std::span(raw_).first(telling_texts);
    const bool are_numbers = 2 * static_cast<std::size_t>(std::ranges::count_if(first, is_number)) > first.size();
    const bool needs_meaning = declared_.changes_labels();
    ++pass_;
    raw_.clear();
    index_ = {};
    Numbers numbers;
    double texts = 0;
    double different_texts = 0;
    for (const std::uint32_t row : rows) {
        Cell cell = sheet_.raw(row, column);
        if (cell.is_text() && !are_numbers) {
            const bool is_filled = !sheet_.is_blank(row, column);
            texts += is_filled ? 1 : 0;
            different_texts +=
                std::exchange(sightings_[small_codes + cell.text()].pass, pass_) != pass_ && is_filled ? 1 : 0;
            continue;
        }
        if (cell.is_text() || needs_meaning) {
            const Cell label = declared_.recoded(sheet_.label(row, column));
            if (label.is_text() && raw_.size() < most_listed) {
                ++raw_[place_of(cell, row)].count;
                continue;
            }
            cell = declared_.is_no_rating(label) ? Cell() : label;
        }
        if (cell.is_number()) {
            numbers.add(cell.number());
        }
        texts += cell.is_text() ? 1 : 0;
    }
    Profile profile = of_tallies(column);
    profile.is_listed = false;
    profile.numbers = numbers;
    profile.filled += numbers.count + texts;
    profile.different = are_numbers ? 0 : different_texts + numbers.count;
    return profile;
}

Profile Profiler::operator()(std::uint32_t column, std::span<const std::uint32_t> rows) {
    const bool is_listed = tally_cells(column, rows);
    double texts = 0;
    double length = 0;
    double times = 0;
    for (const Tally& raw : raw_) {
        if (raw.label.is_text()) {
            length += static_cast<double>(sheet_.characters(raw.label).size());
            times += texts++ < telling_texts && tells_a_time(trimmed(sheet_.characters(raw.label))) ? 1 : 0;
        }
    }
    Profile profile = is_listed ? of_tallies(column) : of_many_labels(column, rows);
    profile.mean_text_length = texts > 0 ? length / texts : 0;
    profile.holds_times = profile.is_worded() && 2 * times > std::min<double>(texts, telling_texts);
    return profile;
}

} // namespace agreement::inline reading
