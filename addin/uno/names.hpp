#pragma once

#include "addin/text/text.hpp"

namespace agreement::inline binding {

inline constexpr auto product_name = Phrase("Rater Agreement");

/// Saved workbooks hold this name in every formula, so it may never change.
inline constexpr const char* functions_service = "org.rateragreement.Functions";
inline constexpr const char* commands_service = "org.rateragreement.Commands";
inline constexpr const char* save_job_service = "org.rateragreement.SaveJob";
inline constexpr const char* extension_identifier = "org.rateragreement";

} // namespace agreement::inline binding
