#pragma once

#include "addin/functions/wording.hpp"
#include "addin/report/results.hpp"

#include <algorithm>
#include <span>
#include <string>
#include <vector>

namespace agreement {

/// Answers the result word of a call. `prepare(settings, wording)` takes in the other arguments, `load(settings)`
/// makes the subject, and `check(subject)` says that all is well. `check` and `help` speak the reader's language.
template <class Subject, class Prepare, class Load, class Check>
Answer respond(const Call& call, const Grid* weights, Settings settings, std::span<const Result<Subject>> results,
               Prepare prepare, Load load, Check check) {
    const Wording wording(call, weights, [&](std::string_view word) {
        return word == "check" || word == "help" || std::ranges::count(results, word, &Result<Subject>::word) > 0;
    });
    const Grid& result = wording.result();
    const std::string word = is_not_given(result) ? "value" : word_in(result, tr("the result"));
    const auto reader = [&] { return settings.language.value_or(call.interface_language); };
    if (word != "check" && word != "help") {
        const auto& wanted = entry_for(word, tr("the result"), results);
        prepare(settings, wording);
        return wanted.answer(load(settings));
    }
    try {
        prepare(settings, wording);
        if (word == "check") {
            return Answer::of(Text(check(load(settings))).in(reader()));
        }
    } catch (const Refusal& refusal) {
        if (word == "check") {
            return Answer::of(refusal.explanation().in(reader()));
        }
    }
    std::vector<HelpLine> lines;
    for (const Result<Subject>& one : results) {
        if (one.applies(settings.coefficient)) {
            lines.push_back({one.word, one.meaning});
        }
    }
    lines.push_back({"check", tr("How the data was read, or the cause, place and cure of an error.")});
    lines.push_back({"help", tr("Table: this list.")});
    return help_table(settings, lines, reader());
}

} // namespace agreement
