#pragma once

#include "addin/analysis/formula.hpp"
#include "addin/functions/wording.hpp"
#include "addin/results/results.hpp"

#include <algorithm>
#include <span>
#include <string>
#include <vector>

namespace agreement::inline functions {

/// A refusal with the options that mend it, for functions that have no whole formula to offer.
inline Text with_options(const Refusal& refusal, const Wording& /*wording*/) {
    Cure options = refusal.cure();
    std::erase_if(options, [](const Setting& one) {
        return one.value.empty() || std::ranges::count(all_options(), one.word, &Option::word) == 0;
    });
    return refusal.explanation() +
           (options.empty() ? Text() : " " + tr("Most likely this mends it: {0}", options_text(options)));
}

/// Answers the result word of a call. `prepare(settings, wording)` takes in the other arguments, `load(settings)`
/// makes the subject, and `check(subject)` says that all is well, or `explain(refusal, wording)` why not. `check` and
/// `help` speak the reader's language.
template <class Subject, class Prepare, class Load, class Check, class Explain>
Answer respond(const Call& call, const Grid* weights, Settings settings, std::span<const Result<Subject>> results,
               Prepare prepare, Load load, Check check, Explain explain) {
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
            return Answer::of(Text(explain(refusal, wording)).in(reader()));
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

} // namespace agreement::inline functions
