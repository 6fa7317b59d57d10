#pragma once

#include "tests/support/workbook.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <chrono>
#include <cmath>
#include <cstdint>
#include <random>
#include <string>
#include <vector>

// The synthetic data and the formulas that the speed benchmarks share.
namespace agreement::bench {

enum class Kind : std::uint8_t { words, numbers, measurements, counts, table, crowd, code_sets };

struct Shape {
    Kind kind = Kind::words;
    std::size_t rows = 0;
    std::size_t raters = 5;
    std::size_t categories = 5;
    double missing = 0;
    bool named = false;    ///< with a header and a column of subject names
    std::size_t texts = 0; ///< columns of free text beside named ratings

    [[nodiscard]] std::string name() const {
        const std::vector<std::string> kinds{"words", "numbers", "measurements", "counts",
                                             "table", "long",    "code sets"};
        return fmt::format("{} × {} {}{}{}{}{}", rows, raters, kinds[static_cast<std::size_t>(kind)],
                           categories > 5 ? fmt::format(", {} categories", categories) : "",
                           missing > 0 ? ", gaps" : "", named ? ", names" : "",
                           texts > 0 ? fmt::format(", {} of text", texts) : "");
    }
};

/// Each rater reports the subject's own category seven times in ten, and otherwise any.
class Ratings {
public:
    explicit Ratings(const Shape& shape) : shape_(shape), engine_(shape.rows + shape.raters) {}

    testing::Rows rows() {
        testing::Rows all;
        if (shape_.named) {
            all.push_back({"Item"});
            for (std::size_t rater = 1; rater <= shape_.raters; ++rater) {
                all.back().emplace_back(fmt::format("Coder {}", rater));
            }
            for (std::size_t text = 1; text <= shape_.texts; ++text) {
                all.back().emplace_back(fmt::format("Field {}", text));
            }
        }
        if (shape_.kind == Kind::table) {
            all.assign(shape_.categories, std::vector<testing::Value>(shape_.categories, 0.0));
        }
        for (std::size_t subject = 0; subject < shape_.rows / (shape_.kind == Kind::crowd ? 4 : 1); ++subject) {
            add_subject(subject, all);
        }
        if (shape_.kind == Kind::crowd) {
            for (std::size_t i = all.size(); i > 1; --i) {
                std::swap(all[i - 1], all[engine_() % i]);
            }
        }
        return all;
    }

private:
    double uniform() { return std::ldexp(static_cast<double>(engine_() >> 11U), -53); }
    std::size_t any_category() { return engine_() % shape_.categories; }
    std::size_t rate(std::size_t truth) { return uniform() < 0.7 ? truth : any_category(); }
    static std::string word(std::size_t category) { return fmt::format("label {}", category + 1); }

    testing::Value rating(std::size_t truth, double size) {
        if (uniform() < shape_.missing) {
            return {};
        }
        switch (shape_.kind) {
        case Kind::measurements:
            return std::round((size + 10 * uniform()) * 1e6) / 1e6;
        case Kind::numbers:
            return static_cast<double>(rate(truth) + 1);
        case Kind::code_sets:
            return word(rate(truth)) + (uniform() < 0.5 ? ", " + word(any_category()) : "");
        default:
            return word(rate(truth));
        }
    }

    void add_subject(std::size_t subject, testing::Rows& all) {
        const std::size_t truth = any_category();
        const double size = 20 + 50 * uniform();
        if (shape_.kind == Kind::table) {
            ++std::get<double>(all[rate(truth)][rate(truth)]);
        } else if (shape_.kind == Kind::crowd) {
            const std::size_t first = engine_() % shape_.raters;
            const std::size_t step = 1 + engine_() % (shape_.raters / 4);
            for (std::size_t j = 0; j < 4; ++j) {
                all.push_back({fmt::format("task-{}", subject), fmt::format("w{}", (first + j * step) % shape_.raters),
                               rating(truth, size)});
            }
        } else if (shape_.kind == Kind::counts) {
            all.emplace_back(shape_.categories, 0.0);
            for (std::size_t rater = 0; rater < shape_.raters; ++rater) {
                ++std::get<double>(all.back()[rate(truth)]);
            }
        } else {
            all.emplace_back(shape_.named ? 1 : 0, fmt::format("S{}", subject));
            for (std::size_t rater = 0; rater < shape_.raters; ++rater) {
                all.back().push_back(rating(truth, size));
            }
            for (std::size_t text = 0; text < shape_.texts; ++text) {
                all.back().emplace_back(fmt::format("Remark {} on what subject {} said", engine_(), subject));
            }
        }
    }

    Shape shape_;
    std::mt19937_64 engine_;
};

/// Formulas on one data set, which they call `data`; `first` and `second` are its first two columns, and `sites` holds
/// ten groups.
struct Workload {
    Shape shape;
    std::vector<std::string> formulas;
};

/// Every coefficient with its interval, on each kind of data that it takes.
inline std::vector<Workload> coefficient_workloads(std::size_t rows) {
    std::vector<std::string> panel;
    for (const char* name :
         {"FLEISSKAPPA.RAW", "CONGERKAPPA", "LIGHTKAPPA", "GWETAC", "BRENNANKAPPA", "PERCENTAGREEMENT", "KRIPPALPHA"}) {
        panel.push_back(fmt::format(R"({}(data;;"lower"))", name));
    }
    const std::string icc = R"(ICC(data;;"lower"))";
    return {
        {{Kind::words, rows}, panel},
        {{Kind::words, rows, 5, 200, 0.2}, panel},
        {{Kind::words, rows, 5, 5, 0, true}, {panel[0]}},
        {{Kind::numbers, rows},
         {panel[0], R"(FLEISSKAPPA.RAW(data;"linear";"lower"))", R"(GWETAC(data;"quadratic";"lower"))",
          R"(KRIPPALPHA(data;"ordinal";"lower"))", icc}},
        {{Kind::words, rows, 2},
         {R"(COHENKAPPA.RAW(data;;"lower"))", R"(COHENKAPPA.PAIR(first;second;;"lower"))",
          R"(SCOTTPI(data;;"lower"))"}},
        {{Kind::counts, rows}, {R"(FLEISSKAPPA(data;;"lower"))"}},
        {{Kind::crowd, rows, 20}, {R"(FLEISSKAPPA.RAW(data;;"lower";"layout";"long"))"}},
        {{Kind::measurements, rows, 3},
         {icc, R"(KRIPPALPHA(data;"interval";"lower"))", R"(KRIPPALPHA(data;"ordinal";"lower"))",
          R"(KENDALLW(data;"lower"))"}},
        {{Kind::measurements, rows, 2}, {R"(LINCCC(first;second;"lower"))"}},
    };
}

/// Ranges in which the reader has to find the ratings.
inline std::vector<Workload> export_workloads() {
    const std::vector<std::string> formulas{R"(FLEISSKAPPA.RAW(data;;"lower"))", "AGREEMENT.SUGGEST(data)"};
    return {{{Kind::words, 200, 9, 5, 0, true, 60}, formulas},
            {{Kind::words, 10'000, 9, 5, 0, true, 60}, formulas},
            {{Kind::words, 100'000, 5, 5, 0, true}, formulas},
            {{Kind::crowd, 100'000, 20}, {formulas[1], R"(FLEISSKAPPA.RAW(data;;"check"))"}}};
}

/// The texts, the tables and the other functions.
inline std::vector<Workload> result_workloads(std::size_t rows) {
    std::vector<std::string> of_words;
    std::vector<std::string> of_measurements;
    for (const char* result : {"p", "apa", "check", "summary", "table", "steps", "subjects", "disagreements", "raters",
                               "pairs", "coefficients"}) {
        of_words.push_back(fmt::format(R"(FLEISSKAPPA.RAW(data;;"{}"))", result));
        of_measurements.push_back(fmt::format(R"(ICC(data;;"{}"))", result));
    }
    of_words.insert(of_words.end(),
                    {R"(FLEISSKAPPA.RAW(data;;"categories"))", R"(FLEISSKAPPA.RAW(data;;"groups";"by";sites))",
                     R"(FLEISSKAPPA.RAW(data;;"lower";"interval";"adjusted"))",
                     R"(FLEISSKAPPA.RAW(data;;"lower";"interval";"bca"))",
                     R"(AGREEMENT.COMPARE(data;data;"fleiss";"paired";;"se"))"});
    return {
        {{Kind::words, rows}, of_words},
        {{Kind::measurements, rows, 3}, of_measurements},
        {{Kind::measurements, rows}, {R"(KRIPPALPHA(data;"ordinal";"se"))"}},
        {{Kind::code_sets, rows, 3}, {R"(KRIPPALPHA(data;"masi";"lower";"separator";","))"}},
        {{Kind::table, rows, 2},
         {R"(COHENKAPPA(data;"quadratic";"summary"))", R"(AGREEMENT.LABEL(0.5))",
          R"(AGREEMENT.SAMPLESIZE("icc";0.8;;"power";0.9;"null";0.6))"}},
    };
}

inline Workload crowd_workload() {
    Workload crowd{{Kind::crowd, 200'000, 1000, 20}, {}};
    for (const char* result : {"lower", "raters", "pairs", "categories", "subjects", "disagreements"}) {
        crowd.formulas.push_back(fmt::format(R"(FLEISSKAPPA.RAW(data;;"{}";"layout";"long"))", result));
    }
    crowd.formulas.emplace_back(R"(KRIPPALPHA(data;;"raters";"layout";"long"))");
    return crowd;
}

inline testing::Rows sites_beside(const testing::Rows& data) {
    testing::Rows sites;
    while (sites.size() < data.size()) {
        sites.push_back({fmt::format("site {}", sites.size() % 10)});
    }
    return sites;
}

template <class Work>
double milliseconds_of(Work work) {
    const auto start = std::chrono::steady_clock::now();
    work();
    return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count();
}

} // namespace agreement::bench
