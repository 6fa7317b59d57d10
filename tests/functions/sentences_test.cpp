#include "tests/core/population.hpp"
#include "tests/support/workbook.hpp"

#include <boost/test/unit_test.hpp>
#include <fmt/format.h>

#include <array>
#include <cmath>
#include <optional>

using namespace agreement;
using namespace agreement::testing;

namespace {

/// Small and middling studies of weak to strong agreement, where tests and intervals most often part ways.
Rows generated_ratings(std::uint32_t raters, RandomEngine& engine) {
    const double first = 0.34 + 0.55 * uniform(engine);
    const Population population{{first, (1 - first) * 0.6, (1 - first) * 0.4},
                                raters,
                                std::pow(uniform(engine), 2),
                                Errors::guess,
                                engine() % 3 == 0 ? 0.15 : 0};
    const Sample sample = Sampler(population).draw(engine() % 2 == 0 ? 4 + engine() % 16 : 20 + engine() % 70, engine);
    Rows table(sample.rows(), std::vector<Value>(raters));
    for (std::size_t i = 0; i < sample.rows(); ++i) {
        for (const Rating& rating : sample.row(i)) {
            table[i][rating.rater] = rating.category + 1.0;
        }
    }
    return table;
}

struct PrintedNumber {
    double number;
    double rounding;
};

std::optional<PrintedNumber> number_after(const std::string& text, const std::string& lead, std::size_t from = 0) {
    const std::size_t at = text.find(lead, from);
    if (at == std::string::npos) {
        return std::nullopt;
    }
    const std::string rest = text.substr(at + lead.size());
    if (rest.starts_with("-∞")) {
        return std::nullopt;
    }
    std::size_t length = 0;
    const double number = std::stod(rest, &length);
    return PrintedNumber{number, 0.5001 * std::pow(0.1, length - rest.find('.') - 1)};
}

/// A formula that lacks its result word and what follows.
struct Question {
    std::string start;
    std::string interval;
    double confidence = 0.95;
    double null = 0;

    [[nodiscard]] std::string formula(const char* result) const {
        return fmt::format(R"({};"{}";"interval";"{}";"confidence";{};"null";{};"header";FALSE;"ids";FALSE;)"
                           R"("totals";FALSE;"layout";"ratings"{}))",
                           start, result, interval, confidence, null,
                           interval.starts_with('b') ? R"(;"resamples";400)" : "");
    }
};

struct Seen {
    int with_test = 0;
    int without_test = 0;
    int with_derived_test = 0;
};

void check_sentence(const Workbook& workbook, const Question& question, Seen& seen) {
    const std::string sentence = workbook.shown(question.formula("apa"));
    BOOST_TEST_INFO_SCOPE(question.formula("apa") << ": " << sentence);
    const double lower = workbook.number(question.formula("lower"));
    const double upper = workbook.number(question.formula("upper"));
    const std::optional<PrintedNumber> printed_lower = number_after(sentence, "CI [");
    BOOST_TEST(printed_lower.has_value() == (upper - lower > 1e-12));
    if (!printed_lower) {
        return;
    }
    const PrintedNumber printed_upper = *number_after(sentence, ", ", sentence.find("CI ["));
    BOOST_TEST(std::abs(printed_lower->number - lower) <= printed_lower->rounding);
    BOOST_TEST(std::abs(printed_upper.number - upper) <= printed_upper.rounding);

    const double p = workbook.number(question.formula("p"));
    const bool excludes = question.null < lower || question.null > upper;
    const bool has_test = sentence.find(" p ") != std::string::npos;
    const bool measures = question.start.starts_with("ICC") || question.start.starts_with("KENDALLW");
    if (has_test || (question.interval == "auto" && !measures)) {
        BOOST_TEST((p < 1 - question.confidence) == excludes);
    }
    BOOST_TEST((!excludes || question.null < printed_lower->number || question.null > printed_upper.number));
    if (const std::optional<PrintedNumber> printed_p = number_after(sentence, " p = ")) {
        BOOST_TEST(std::abs(printed_p->number - p) <= printed_p->rounding);
    }
    BOOST_TEST((sentence.find("one-sided") != std::string::npos) == (has_test && question.start.starts_with("ICC")));
    ++(has_test ? seen.with_test : seen.without_test);
    seen.with_derived_test += sentence.find("; test ") != std::string::npos ? 1 : 0;
}

template <class List>
auto drawn_from(const List& list, RandomEngine& engine) {
    return list[engine() % list.size()];
}

} // namespace

BOOST_AUTO_TEST_SUITE(sentences)

BOOST_AUTO_TEST_CASE(limits_are_those_of_the_formula_and_no_test_contradicts_them) {
    constexpr std::array starts{"COHENKAPPA.RAW(data;",
                                R"(COHENKAPPA.RAW(data;"quadratic")",
                                "SCOTTPI(data;",
                                "FLEISSKAPPA.RAW(data;",
                                "CONGERKAPPA(data;",
                                "LIGHTKAPPA(data;",
                                R"(GWETAC(data;"linear")",
                                "BRENNANKAPPA(data;",
                                "PERCENTAGREEMENT(data;",
                                R"(KRIPPALPHA(data;"ordinal")",
                                "ICC(data;",
                                R"(ICC(data;"3,k")",
                                "KENDALLW(data"};
    constexpr std::array intervals{"auto", "auto", "auto", "asymptotic", "asymptotic", "adjusted", "bootstrap", "bca"};
    RandomEngine engine(1);
    Seen seen;
    for (int round = 0; round < 4000; ++round) {
        const Workbook workbook(generated_ratings(engine() % 3 == 0 ? 4 : 2, engine));
        check_sentence(workbook,
                       {drawn_from(starts, engine), drawn_from(intervals, engine),
                        drawn_from(std::array{0.95, 0.95, 0.8, 0.99}, engine),
                        drawn_from(std::array{0.0, 0.0, 0.4}, engine)},
                       seen);
    }
    BOOST_TEST(seen.with_test > 2000);
    BOOST_TEST(seen.without_test > 50);
    BOOST_TEST(seen.with_derived_test > 50);
}

BOOST_AUTO_TEST_CASE(the_same_holds_for_comparisons) {
    RandomEngine engine(2);
    Seen seen;
    for (int round = 0; round < 1000; ++round) {
        const Rows first = generated_ratings(2, engine);
        Rows second = generated_ratings(2, engine);
        const bool paired = round % 2 == 0;
        if (paired) {
            // Sharing most rows makes the two estimates strongly correlated.
            second.resize(std::min(second.size(), first.size() / 3));
            second.insert(second.end(), first.begin() + std::ssize(second), first.end());
        }
        const std::string start =
            fmt::format(R"(AGREEMENT.COMPARE(data;second;"{}";"{}";)",
                        drawn_from(std::array{"cohen", "fleiss", "percent", "alpha", "icc"}, engine),
                        paired ? "paired" : "independent");
        check_sentence(Workbook(first).set("second", second),
                       {start, drawn_from(std::array{"auto", "auto", "asymptotic"}, engine),
                        drawn_from(std::array{0.95, 0.8, 0.99}, engine),
                        drawn_from(std::array{0.0, 0.0, -0.2}, engine)},
                       seen);
    }
    BOOST_TEST(seen.with_test > 700);
}

BOOST_AUTO_TEST_SUITE_END()
