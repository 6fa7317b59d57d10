// Calls every function on ranges and options drawn from the fuzzer's bytes. docs/limits.md gives the command.
#include "addin/analysis/settings.hpp"
#include "addin/functions/function.hpp"
#include "addin/results/results.hpp"
#include "addin/text/unicode.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdlib>
#include <deque>
#include <iostream>
#include <span>

namespace agreement {
namespace {

constexpr std::array cell_texts{
    u"a",       u"A ",     u"b",       u"c",       u"d",       u"Low",       u"Medium",  u"High",       u"a,b",
    u"b, c",    u",",      u" ",       u"\uFE0F",  u"NA",      u"-",         u"(empty)", u"Total",      u"Total Result",
    u"n",       u"all",    u"Mean",    u"Notes",   u"Filter",  u"Count - x", u"ID",      u"Item",       u"Patient",
    u"rater",   u"label",  u"Rater 1", u"Rater 2", u"Rater 3", u"S1",        u"S2",      u"S3",         u"S4",
    u"S5",      u"A: Low", u"A: High", u"B: Low",  u"B: High", u"1",         u"1.1",     u"1.10",       u"0,5",
    u"1,234",   u"1e+300", u"0",       u"É",       u"e\u0301", u"Freq",      u"Min",     u"Max",        u"% a",
    u"missing", u"None",   u"yes",     u"y",       u"Med.",    u"2 - b",     u"b,a",     u"gold",       u"Scale",
    u"Round",   u"Item 1", u"II",      u"tone_r1", u"tone_r2", u"a_r1",      u"a_r2",    u"2025-03-01", u"Medum",
    u"Exported"};
constexpr std::array odd_numbers{0.5, 1.5,  2.1,  0.95,  -1.0,  -9.0,   99.0,   101.0,  102.0,
                                 1e9, 1e12, 1e15, 1e100, 1e308, -1e308, 1e-300, 5e-324, 4294967296.0};
constexpr std::array weights_words{u"",         u"linear",  u"quadratic", u"ordinal", u"radical", u"ratio",
                                   u"circular", u"bipolar", u"interval",  u"jaccard", u"masi",    u"1,1",
                                   u"3,1",      u"2,k",     u"1,k",       u"C,k"};
constexpr std::array option_words{u"table",
                                  u"counts",
                                  u"ratings",
                                  u"long",
                                  u"use",
                                  u"drop",
                                  u"modal",
                                  u"rank",
                                  u"bootstrap",
                                  u"bca",
                                  u"adjusted",
                                  u"altman",
                                  u"nl",
                                  u",",
                                  u"auto",
                                  u"row",
                                  u"first",
                                  u"last",
                                  u"a->b",
                                  u"1;2",
                                  u"Rater*",
                                  u"a|b",
                                  u"Rater 1;Rater 2",
                                  u"label",
                                  u"ID"};
constexpr std::array coefficient_words{u"kappa",   u"cohen",   u"fleiss", u"scott", u"conger",  u"light", u"gwet",
                                       u"brennan", u"percent", u"alpha",  u"icc",   u"kendall", u"lin"};

/// Turns bytes into arguments, and owns their texts.
class Draws {
public:
    explicit Draws(std::span<const std::uint8_t> bytes) : bytes_(bytes) {}

    std::size_t below(std::size_t count) {
        if (bytes_.empty()) {
            return 0;
        }
        const std::size_t byte = bytes_.front();
        bytes_ = bytes_.subspan(1);
        return byte % count;
    }

    Grid word(std::u16string text) { return {1, 1, {Cell::of_text(0)}, {texts_.emplace_back(std::move(text))}}; }

    template <class Words>
    Grid one_of(const Words& words) {
        return word(words[below(words.size())]);
    }

    Grid range(std::size_t rows, std::size_t columns) {
        Grid grid{rows, columns, {}, {}};
        // Most ranges are mostly tidy, or few would get past the readers.
        const std::size_t style = rows * columns > 4 ? below(3) : 2;
        while (grid.cells.size() < rows * columns) {
            const std::size_t kind = below(256);
            if (style == 2 || kind >= 232) {
                grid.cells.push_back(cell(style == 2 ? kind : below(256), grid.texts));
            } else {
                grid.cells.push_back(cell((style == 0 ? 32 : 156) + kind % 4, grid.texts));
            }
        }
        return grid;
    }

    Grid range_up_to(std::size_t rows, std::size_t columns) {
        const std::size_t height = 1 + below(rows);
        return range(height, 1 + below(columns));
    }

private:
    Cell cell(std::size_t kind, std::vector<std::u16string_view>& texts) {
        if (kind < 32) {
            return {};
        }
        if (kind < 144) {
            return Cell::of_number(static_cast<double>(kind < 128 ? kind % 4 : kind - 124));
        }
        if (kind < 152) {
            return Cell::of_number(odd_numbers[below(odd_numbers.size())]);
        }
        if (kind == 255) {
            return Cell::of_error(Error::undefined);
        }
        texts.push_back(kind < 252 ? cell_texts[(kind - 152) % cell_texts.size()] : any_text());
        return Cell::of_text(static_cast<std::uint32_t>(texts.size() - 1));
    }

    std::u16string_view any_text() {
        std::u16string& text = texts_.emplace_back(1 + below(6), u' ');
        for (char16_t& unit : text) {
            const std::size_t low = below(256);
            unit = static_cast<char16_t>(low < 128 ? low : below(256) * 256 + below(256));
        }
        return text;
    }

    std::span<const std::uint8_t> bytes_;
    std::deque<std::u16string> texts_;
};

void require(bool holds, const char* rule) {
    if (!holds) {
        std::cerr << "broken rule: " << rule << '\n';
        std::abort();
    }
}

Answer sound_answer(const Function& function, const Call& call) {
    static constexpr std::array errors{Error::bad_argument, Error::past_limit, Error::unreadable, Error::undefined,
                                       Error::no_such_result};
    Answer answer = evaluate(function, call);
    require(!answer.cells.empty() && answer.cells.size() % answer.columns == 0, "an answer is a rectangle");
    for (const Cell cell : answer.cells) {
        require(!cell.is_number() || std::isfinite(cell.number()), "numbers are finite");
        require(!cell.is_error() || std::ranges::count(errors, cell.error()) == 1, "errors are named");
        require(!cell.is_text() || cell.text() < answer.texts.size(), "texts exist");
    }
    return answer;
}

Grid draw_argument(Draws& draws, std::string_view identifier, std::size_t rows, bool is_pair) {
    if (identifier == "data" || identifier == "first" || identifier == "second") {
        return draws.range(rows, is_pair ? 1 : 1 + draws.below(7));
    }
    if (identifier == "coefficient") {
        return draws.one_of(coefficient_words);
    }
    if (identifier == "design") {
        return draws.one_of(std::array{u"paired", u"independent"});
    }
    const std::size_t kind = draws.below(8);
    if (kind == 7 || identifier == "value" || identifier == "expected") {
        return draws.range_up_to(4, 4);
    }
    return kind < 4 ? Grid() : draws.one_of(weights_words);
}

std::vector<Grid> draw_options(Draws& draws, std::size_t rows, std::vector<std::string_view>& words) {
    std::vector<Grid> options;
    for (std::size_t count = draws.below(5); count > 0; --count) {
        words.push_back(all_options()[draws.below(all_options().size())].word);
        const std::size_t kind = draws.below(16);
        options.push_back(kind == 15 ? draws.range_up_to(2, 2) : draws.word(to_utf16(words.back())));
        if (words.back() == "by" && kind < 12) {
            options.push_back(draws.range(rows, 1));
        } else if (kind < 6) {
            options.push_back(draws.one_of(option_words));
        } else if (kind != 14) {
            options.push_back(kind < 11 ? draws.range(1, 1) : draws.range_up_to(5, 2));
        }
    }
    return options;
}

/// A stored analysis may come back cut short or changed, from a file or a user's own formula.
void pick_from_damaged(Draws& draws, std::u16string stored) {
    const auto anywhere = [&] { return (draws.below(256) * 256 + draws.below(256)) % (stored.size() + 1); };
    stored.erase(anywhere(), draws.below(3) == 0 ? anywhere() : draws.below(3));
    const std::array words{u"value", u"apa", u"raters", u"summary.rows", u"differences", u"counts.note"};
    const auto place = [&] { return Grid{1, 1, {Cell::of_number(static_cast<double>(draws.below(20)))}, {}}; };
    const std::array arguments{Grid{1, 1, {Cell::of_text(0)}, {stored}}, draws.word(words[draws.below(words.size())]),
                               place(), place()};
    sound_answer(*std::ranges::find(catalogue(), "AGREEMENT.GET", &Function::name), {arguments, {}});
}

void call_a_function(Draws& draws) {
    const Function& function = catalogue()[draws.below(catalogue().size())];
    if (function.body == nullptr) {
        return;
    }
    const Grid result = draws.word(to_utf16(analysis_results()[draws.below(analysis_results().size())].word));
    const std::size_t rows = 1 + draws.below(30);
    if (function.parameters.front().takes == Takes::reference) {
        const Grid data = draws.range(rows, 1 + draws.below(9));
        const Source source{"A1:I30", &data};
        require(sound_answer(function, {.reference = &source}).cells.front().is_text(), "a suggestion is text");
        return;
    }
    std::vector<std::string_view> words;
    const std::vector<Grid> options = draw_options(draws, rows, words);
    const bool is_pair = function.parameters.front().identifier == "first" && function.name != "AGREEMENT.COMPARE";
    std::vector<Grid> arguments;
    for (const Parameter& parameter : function.parameters) {
        if (parameter.takes != Takes::options) {
            arguments.push_back(draw_argument(draws, parameter.identifier, rows, is_pair));
        }
    }
    if (function.parameters.back().takes != Takes::options) {
        sound_answer(function, {arguments, {}});
        return;
    }
    const auto answer = [&](const Grid& wanted) {
        arguments.back() = wanted;
        return sound_answer(function, {arguments, options});
    };
    const Answer drawn = answer(draws.below(32) == 31 ? draws.word(u"help") : result);
    if (drawn.cells.size() == 1 && drawn.cells.front().is_text()) {
        pick_from_damaged(draws, to_utf16(drawn.texts.front()));
    }
    const bool has_value = answer({}).cells.front().is_number();
    const Answer check = answer(draws.word(u"check"));
    require(check.cells.size() == 1 && check.cells.front().is_text() && !check.texts.front().empty(), "check is text");
    // `check` also speaks for the interval that was asked for, and for all groups where a value needs one.
    const bool is_ok = check.texts.front().starts_with("OK");
    const std::string_view excuse = is_ok ? "by" : "interval";
    require(is_ok == has_value || std::ranges::count(words, excuse) > 0, "check says OK exactly if there is a value");
}

} // namespace
} // namespace agreement

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
    agreement::Draws draws({bytes, size});
    agreement::call_a_function(draws);
    return 0;
}
