#pragma once

#include "addin/functions/function.hpp"

#include <functional>

namespace agreement::inline functions {

/// The last arguments of a call. A semicolon too few or too many is easily typed, and no word for weights is one for a
/// result, so a result word is also taken in the place of the weights, and alone before or after the options.
class Wording {
public:
    /// `weights` is null for a function that takes none.
    Wording(const Call& call, const Grid* weights, const std::function<bool(std::string_view)>& is_result);

    [[nodiscard]] const Grid* weights() const { return weights_; }
    [[nodiscard]] const Grid& result() const { return *result_; }
    [[nodiscard]] std::span<const Grid> options() const { return shifted_.empty() ? options_ : shifted_; }

private:
    const Grid* weights_;
    const Grid* result_;
    std::span<const Grid> options_;
    std::vector<Grid> shifted_; ///< the options, if they start in the place of the result
};

} // namespace agreement::inline functions
