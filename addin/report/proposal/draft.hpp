#pragma once

#include "addin/report/proposal/choices.hpp"
#include "addin/report/proposal/source.hpp"

namespace agreement {

/// A report before it is made.
struct Draft {
    Choices choices; ///< those given, and what is proposed for the rest
    Text reason;     ///< for the proposal
    /// How the data will be read or, if `is_sound` is false, the problem with its cell address.
    Text account;
    bool is_sound = false;
    /// Of a sound draft that was finished: the formula of the stored analysis, and what it gives.
    std::string formula;
    std::string stored;
};

/// A preview leaves out what takes long, such as resampling.
enum class Stage : std::uint8_t { preview, finished };

Draft draft_report(const Source& data, const Choices& given, const SourceFinder& find, Stage stage);

/// "A" for 0, "AA" for 26.
std::string column_letters(std::size_t column);

} // namespace agreement
