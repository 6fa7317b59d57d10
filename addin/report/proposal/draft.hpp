#pragma once

#include "addin/analysis/source.hpp"
#include "addin/report/proposal/choices.hpp"

namespace agreement::inline report {

/// A report before it is made.
struct Draft {
    Choices choices; ///< those given, and what is proposed for the rest
    Text reason;     ///< for the proposal
    /// How the data will be read or, if `is_sound` is false, the problem with its cell address.
    Text account;
    bool is_sound = false;
    Cure cure; ///< of the problem, where it goes against the choices given
    /// Of a sound draft that was finished: the formula of the stored analysis, and what it gives.
    std::string formula;
    std::string stored;
};

/// A preview leaves out what takes long, such as resampling.
enum class Stage : std::uint8_t { preview, finished };

Draft draft_report(const Source& data, const Choices& given, const SourceFinder& find, Stage stage);

} // namespace agreement::inline report
