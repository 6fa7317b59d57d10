#pragma once

#include "addin/results/results.hpp"

namespace agreement::inline results {

/// The analysis of each variable of a range. One that can't be analysed spoils only itself.
class VariableAnalyses {
public:
    struct Outcome {
        std::string name;
        std::unique_ptr<Analysis> analysis; ///< null if the variable could not be read
        std::optional<Refusal> refusal;     ///< why it has no coefficient
    };

    explicit VariableAnalyses(const Request& request);

    [[nodiscard]] const std::vector<Outcome>& outcomes() const { return outcomes_; }
    [[nodiscard]] Answer table() const;

private:
    Settings settings_;
    std::vector<Outcome> outcomes_;
};

/// The subjects with two or more ratings, and the mean share of their pairs of ratings that are equal.
struct ExactAgreement {
    double subjects = 0;
    double share = 0;
};
ExactAgreement exact_agreement(const Sample& sample, const Scale& scale);

} // namespace agreement::inline results
