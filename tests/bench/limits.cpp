// How long the largest ranges take, and how quickly those past a limit are refused. docs/limits.md has the figures.
#include "addin/functions/function.hpp"
#include "addin/text/unicode.hpp"

#include <algorithm>
#include <array>
#include <ctime>
#include <deque>
#include <iostream>

#if __has_include(<sys/resource.h>)
#include <sys/resource.h>
#endif

namespace {

using namespace agreement;

constexpr std::size_t all_rows = 1'048'576;
constexpr std::size_t all_columns = 16'384;

/// The raters agree on two subjects in three.
std::uint64_t scrambled(std::size_t row, std::size_t column) {
    return ((row * 1'000'003 + (row % 3 == 0 ? column : 0)) * 0x9E3779B97F4A7C15ULL) >> 40U;
}

enum class Content : std::uint8_t { words, measurements, different_texts, huge_counts };

void measure(std::string_view description, std::string_view name, Content content, std::size_t rows,
             std::size_t columns, const std::vector<std::u16string_view>& words = {}) {
    static constexpr std::array<std::u16string_view, 3> labels{u"low", u"mid", u"high"};
    std::deque<std::u16string> texts;
    const bool is_transposed = !words.empty() && words.front() == u"transpose";
    GridBuilder builder(rows, columns);
    for (std::size_t i = 0; i < rows * columns; ++i) {
        const std::uint64_t draw =
            is_transposed ? scrambled(i % columns, i / columns) : scrambled(i / columns, i % columns);
        if (content == Content::words) {
            builder.add(labels[draw % labels.size()]);
        } else if (content == Content::different_texts) {
            builder.add(texts.emplace_back(to_utf16("answer " + std::to_string(i / columns))));
        } else {
            builder.add(content == Content::huge_counts ? 1e15 : static_cast<double>(draw) / 7);
        }
    }
    std::vector<Grid> arguments(3);
    arguments[0] = std::move(builder).finish();
    std::vector<Grid> options;
    for (const std::u16string_view word : words) {
        options.push_back({1, 1, {Cell::of_text(0)}, {word}});
    }
    arguments[2] = {1, 1, {Cell::of_text(0)}, {u"lower"}};
    const std::clock_t start = std::clock();
    const Cell cell =
        evaluate(*std::ranges::find(catalogue(), name, &Function::name), {arguments, options}).cells.front();
    const char* outcome = cell.is_number()                    ? "an interval"
                          : cell.error() == Error::past_limit ? "`#NUM!`"
                                                              : "another error";
    std::cout << "| " << description << " | `" << name << "` | " << outcome << " | "
              << (std::clock() - start) * 1000 / CLOCKS_PER_SEC << " ms |" << std::endl;
}

} // namespace

int main() {
#if __has_include(<sys/resource.h>)
    const rlimit cap{rlim_t{2} << 30U, rlim_t{2} << 30U};
    if (setrlimit(RLIMIT_AS, &cap) != 0) {
        std::cerr << "The memory could not be capped.\n";
        return 1;
    }
#endif
    using enum Content;
    std::cout << "| Range | Function | Outcome | Time |\n|---|---|---|---|\n";
    measure("1,048,576 × 10 words", "FLEISSKAPPA.RAW", words, all_rows, 10);
    measure("1,048,576 × 10 measurements", "ICC", measurements, all_rows, 10);
    measure("100 × 16,384 words", "FLEISSKAPPA.RAW", words, 100, all_columns);
    measure("The same, transposed", "FLEISSKAPPA.RAW", words, 100, all_columns, {u"transpose", u"true"});
    measure("1,048,576 raters", "FLEISSKAPPA.RAW", words, all_rows, 10, {u"transpose", u"true"});
    measure("16,384 raters", "LIGHTKAPPA", words, 100, all_columns);
    measure("1,048,576 × 10 measurements as categories", "FLEISSKAPPA.RAW", measurements, all_rows, 10);
    measure("100,000 different texts", "COHENKAPPA.RAW", different_texts, 100'000, 2, {u"raters", u"1;2"});
    measure("1,048,576 different texts", "COHENKAPPA.RAW", different_texts, all_rows, 2, {u"raters", u"1;2"});
    measure("Counts of 10¹⁵", "COHENKAPPA", huge_counts, 2, 2);
    measure("1,000,000 resamples of 100,000 × 10 measurements", "ICC", measurements, 100'000, 10,
            {u"interval", u"bootstrap", u"resamples", u"1000000"});
    measure("The same of 1,048,576 × 10", "ICC", measurements, all_rows, 10,
            {u"interval", u"bootstrap", u"resamples", u"1000000"});
}
