#include "addin/reading/heading.hpp"

#include "addin/text/unicode.hpp"

#include <boost/algorithm/string/trim.hpp>

#include <algorithm>

namespace agreement::inline reading {
namespace {

enum class Character : std::uint8_t { mark, sign, digit, lower, upper };

Character kind_of(char c) {
    if (c >= '0' && c <= '9') {
        return Character::digit;
    }
    if (c >= 'A' && c <= 'Z') {
        return Character::upper;
    }
    if ((c >= 'a' && c <= 'z') || static_cast<unsigned char>(c) >= 0x80) {
        return Character::lower;
    }
    return c == '%' ? Character::sign : Character::mark;
}

/// Also of a plural, and of a word glued to an identifier, such as "workerid".
Hints hints_in_word(std::string_view word) {
    Hints hints = hints_of(word);
    for (const std::string_view ending : {"s", "id", "nr", "nummer", "name", "naam"}) {
        const Hints stem = word.ends_with(ending) && word.size() > ending.size() + 2
                               ? hints_of(word.substr(0, word.size() - ending.size()))
                               : Hints();
        for (const Hint hint : {Hint::rater, Hint::subject}) {
            hints |= stem.has(hint) ? Hints{hint, ending == "s" ? hint : Hint::identifier} : Hints();
        }
    }
    return hints;
}

constexpr std::size_t longest_label_of_a_figure = 3;

} // namespace

Heading::Heading(std::string written, std::string banner)
    : written_(std::move(written)), banner_(std::move(banner)), key_(comparable(to_utf16(written_))),
      full_key_(banner_.empty() ? key_ : comparable(to_utf16(full()))) {
    if (!banner_.empty()) {
        text_ = comparable(to_utf16(banner_), true);
        add_word(0, text_.size());
        text_ += ' ';
    }
    std::size_t start = text_.size();
    text_ += comparable(to_utf16(written_), true);
    for (std::size_t i = start + 1; start < text_.size(); ++i) {
        const Character before = kind_of(text_[i - 1]);
        const Character next = i < text_.size() ? kind_of(text_[i]) : Character::mark;
        // "HITId" is two words.
        const bool ends_capitals = next == Character::upper && i + 1 < text_.size() && text_[i + 1] >= 'a' &&
                                   text_[i + 1] <= 'z' && before == Character::upper;
        const bool goes_on = next == before || (before == Character::upper && next == Character::lower);
        if (!goes_on || ends_capitals || before == Character::mark) {
            if (before != Character::mark || text_ == "#") {
                add_word(start, i);
            }
            start = i;
        }
    }
}

void Heading::add_word(std::size_t start, std::size_t stop) {
    std::string folded = comparable(to_utf16(std::string_view(text_).substr(start, stop - start)));
    const Hints hints = hints_in_word(folded);
    hints_ |= hints;
    words_.push_back({std::move(folded), start, stop, hints});
}

std::string Heading::shown(std::size_t first, std::size_t last) const {
    if (first >= last) {
        return {};
    }
    const std::size_t start = words_[first].start;
    std::string part = text_.substr(start, words_[last - 1].stop - start);
    const bool leaves_bracket_open = std::ranges::count(part, '(') > std::ranges::count(part, ')');
    return leaves_bracket_open && text_[words_[last - 1].stop] == ')' ? part + ')' : part;
}

std::string Heading::before(std::size_t place) const {
    return boost::trim_right_copy_if(text_.substr(0, words_[place].start), boost::is_any_of(" :_=./-(["));
}

std::string Heading::after(std::size_t place) const {
    const std::string rest =
        boost::trim_left_copy_if(text_.substr(words_[place - 1].stop), boost::is_any_of(" :_=./)]"));
    const bool is_link = text_[words_[place - 1].stop] == '-' || rest.starts_with("- ");
    return is_link ? rest.substr(1) : rest;
}

std::string Heading::key(std::size_t first, std::size_t last) const {
    std::string joined;
    for (std::size_t place = first; place < last; ++place) {
        joined += word(place) + ' ';
    }
    return joined;
}

std::optional<std::size_t> Heading::find(const Heading& part) const {
    if (!banner_.empty() && comparable(to_utf16(banner_)) == comparable(to_utf16(part.written_))) {
        return 0;
    }
    const auto found = std::ranges::search(words_, part.words_, {}, &Part::folded, &Part::folded);
    return found.empty() ? std::nullopt : std::optional(static_cast<std::size_t>(found.begin() - words_.begin()));
}

bool Heading::is_identifier() const {
    return !empty() && !mentions(Hint::rater) &&
           (words_.back().hints.has(Hint::identifier) || key(0, size()) == "item ");
}

bool Heading::names_subjects() const {
    const bool is_short = size() == 1 || (size() == 2 && word(1) == "code");
    return is_identifier() || (is_short && words_.front().hints.has(Hint::subject) && !mentions(Hint::rater));
}

bool Heading::numbers_a_rater() const {
    return std::ranges::adjacent_find(words_, [](const Part& word, const Part& next) {
               return word.hints.has(Hint::rater) && kind_of(next.folded.front()) == Character::digit;
           }) != words_.end();
}

bool Heading::names_a_total() const {
    const auto may_belong = [](const Part& part) {
        return part.folded.size() <= 2 || part.folded.starts_with("result") || part.folded == "grand" ||
               part.folded == "column" || part.folded == "kolom" ||
               part.hints.has({Hint::total, Hint::doubtful_total, Hint::subject, Hint::rating, Hint::context});
    };
    return mentions(Hint::total) && std::ranges::all_of(words_, may_belong);
}

bool Heading::names_a_statistic() const {
    return size() <= longest_label_of_a_figure &&
           (mentions(Hint::statistic) || (size() == 1 && word(0) == "agreement") ||
            (size() > 1 && words_.front().hints.has(Hint::doubtful_total) && word(0).size() > 3));
}

bool fits_pattern(std::string_view text, std::string_view pattern) {
    const std::size_t first_star = pattern.find('*');
    if (first_star == std::string_view::npos || !text.starts_with(pattern.substr(0, first_star))) {
        return text == pattern;
    }
    std::size_t matched = first_star;
    std::size_t start = first_star + 1;
    for (std::size_t star = 0; (star = pattern.find('*', start)) != std::string_view::npos; start = star + 1) {
        matched = text.find(pattern.substr(start, star - start), matched);
        if (matched == std::string_view::npos) {
            return false;
        }
        matched += star - start;
    }
    return text.substr(matched).ends_with(pattern.substr(start));
}

} // namespace agreement::inline reading
