#pragma once

#include "addin/analysis/analysis.hpp"
#include "addin/cells/answer.hpp"
#include "core/inference/comparison.hpp"

#include <memory>
#include <optional>
#include <vector>

namespace agreement::inline results {

/// The analysis of each group of `by`. A group that can't be analysed spoils only itself.
class GroupAnalyses {
public:
    GroupAnalyses(std::shared_ptr<const Reading> reading, const Settings& settings);

    /// That all groups have the same coefficient. Subjects of the same name count as the same subject.
    /// Refuses if a group is too small for any test to hold.
    [[nodiscard]] Test equality() const;
    [[nodiscard]] Answer table() const;
    /// Refuses with the first group that has no value.
    [[nodiscard]] Text check_text() const;

private:
    struct Group {
        std::unique_ptr<Analysis> analysis;
        std::optional<Refusal> refusal;
    };

    /// Of the groups that could be analysed.
    [[nodiscard]] std::vector<ComparedFit> studies() const;
    [[nodiscard]] Text caution() const;

    std::shared_ptr<const Reading> reading_;
    Settings settings_;
    std::vector<Group> groups_;
};

/// Says so if the coefficient depends on the size of the scale, and these analyses found different sizes.
Text unequal_scales_advice(const std::vector<const Analysis*>& analyses);

} // namespace agreement::inline results
