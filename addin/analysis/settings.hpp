#pragma once

#include "addin/analysis/benchmarks.hpp"
#include "addin/reading/read_options.hpp"
#include "core/inference/fit.hpp"

#include <cstdint>
#include <optional>
#include <span>
#include <string_view>

namespace agreement::inline analysis {

enum class Purpose : std::uint8_t { analysis, comparison, planning };

/// What a formula asks for, apart from its data and its result word. The grids are borrowed.
struct Settings {
    Purpose purpose = Purpose::analysis;
    Coefficient coefficient = Coefficient::fleiss;
    ReadOptions read;

    Metric metric = Metric::nominal;
    const Grid* own_weights = nullptr;
    IccForm form;
    bool by_rank = false;
    const Grid* category = nullptr;
    const Grid* group = nullptr;

    IntervalChoice interval;
    bool interval_is_given = false;
    bool confidence_is_given = false;
    std::optional<double> null;
    const Benchmark* benchmark = nullptr;
    std::optional<Language> language;
    std::size_t top = SIZE_MAX;
    /// Equal measurements must be one category, even if that takes sorting them.
    bool merges_values = false;

    std::optional<double> half_width;
    std::optional<double> power;
    const Grid* prevalence = nullptr;

    /// Results never depend on who opens the file.
    [[nodiscard]] Language result_language() const { return language.value_or(Language::english); }
};

struct Option {
    std::string_view word;
    Phrase meaning;
    bool (*applies)(const Settings&);
    void (*apply)(Settings&, const Grid& value, const Text& name);
};

/// Every option. Saved workbooks hold these words.
std::span<const Option> all_options();

/// Takes in the weights, metric or form, if the function has that argument, and the options. The purpose, the
/// coefficient and the default layout must be set. Even if this refuses, a valid `language` has been taken.
void configure(Settings& settings, const Grid* weights, std::span<const Grid> options);

} // namespace agreement::inline analysis
