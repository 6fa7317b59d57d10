#include "tests/support/cases.hpp"

#include <boost/algorithm/string/replace.hpp>

#include <algorithm>
#include <cmath>
#include <filesystem>
#include <sstream>

namespace agreement::testing {
namespace {

/// A number holds to the decimals that it is written with, and to nine digits at most.
bool matches(const Value& found, const std::string& wanted) {
    const double number = number_of(rows(wanted).front().front());
    if (wanted == "*" || std::isnan(number) || !std::holds_alternative<double>(found)) {
        return wanted == "*" || to_string({{found}}) == wanted;
    }
    if (wanted.find('e') != std::string::npos) {
        return std::abs(number_of(found) - number) <= 1e-7 * std::abs(number);
    }
    const std::size_t point = wanted.find('.');
    const double last_decimal = point == std::string::npos ? 0 : std::pow(0.1, wanted.size() - point - 1);
    return std::abs(number_of(found) - number) <= std::max(0.51 * last_decimal, 1e-9 * std::max(1.0, std::abs(number)));
}

std::vector<std::string> split_at(const std::string& text, const std::string& separator) {
    std::vector<std::string> parts;
    for (std::size_t start = 0; start <= text.size();) {
        const std::size_t stop = std::min(text.find(separator, start), text.size());
        parts.push_back(text.substr(start, stop - start));
        start = stop + separator.size();
    }
    return parts;
}

bool starts_with_cells(const std::vector<Value>& row, const std::string& wanted) {
    const std::vector<std::string> cells = split_at(wanted, " ¦ ");
    return cells.size() <= row.size() &&
           std::equal(row.begin(), row.begin() + std::ssize(cells), cells.begin(), matches);
}

bool holds(const Rows& found, const std::string& verb, const std::string& wanted) {
    if (verb == "is") {
        return found.size() == 1 && matches(found.front().front(), wanted);
    }
    if (verb == "row") {
        return std::ranges::any_of(found, [&](const auto& row) { return starts_with_cells(row, wanted); });
    }
    if (verb == "rows") {
        return std::ranges::equal(found, split_at(wanted, " ‖ "), starts_with_cells);
    }
    const std::string text = to_string(found);
    const auto is_in_text = [&](const std::string& part) { return text.find(part) != std::string::npos; };
    if (verb == "lacks") {
        return std::holds_alternative<std::string>(found.front().front()) && !is_in_text(wanted);
    }
    const bool right_start =
        verb == "has" || (verb == "ok" && text.starts_with("OK")) || (verb == "refuses" && !text.starts_with("OK"));
    return right_start && std::ranges::all_of(split_at(wanted, " … "), is_in_text);
}

/// The formula that a suggestion is, or that `check` ends in. Without one, a formula that gives an error.
std::string formula_in(const std::string& advice) {
    const std::size_t start = advice.starts_with('=') ? 0 : advice.rfind(" =");
    return start == std::string::npos
               ? "ICC(1)"
               : boost::replace_first_copy(advice.substr(advice.find('=', start) + 1), "(range", "(data");
}

} // namespace

std::map<std::string, std::string> documented_cases() {
    const std::string fence = "```cases\n";
    std::map<std::string, std::string> pages;
    for (const auto& entry : std::filesystem::directory_iterator(AGREEMENT_SOURCE_DIR "/docs")) {
        const std::string name = entry.path().filename().string();
        const std::string page = name.ends_with(".md") ? data_file("../../docs/" + name) : "";
        for (std::size_t at = page.find(fence); at != std::string::npos; at = page.find(fence, at)) {
            at += fence.size();
            pages[name] += page.substr(at, page.find("```", at) - at);
        }
    }
    return pages;
}

CaseReport run_cases(const std::string& text) {
    Workbook workbook;
    return run_cases(text, {[&](const std::string& name, const Rows& range) { workbook.set(name, range); },
                            [&](const std::string& formula) { return workbook.table(formula); }});
}

CaseReport run_cases(const std::string& text, const CaseHost& host) {
    CaseReport report;
    std::istringstream lines(text);
    std::string title;
    std::string formula;
    for (std::string line; std::getline(lines, line);) {
        if (line.starts_with("# ")) {
            title = line;
        } else if (line.starts_with('@')) {
            const std::size_t space = line.find(' ');
            host.set(line.substr(1, space - 1), rows(line.substr(space + 1)));
        } else if (const std::size_t arrow = line.find("=> "); arrow != std::string::npos) {
            formula = line.starts_with(' ') ? formula : line.substr(0, arrow - 1);
            const std::size_t space = line.find(' ', arrow + 3);
            std::string verb = line.substr(arrow + 3, space - arrow - 3);
            Rows found = host.table(formula);
            if (verb.starts_with("then-")) {
                found = host.table(formula_in(to_string(found)));
                verb.erase(0, verb.find('-') + 1);
            }
            ++report.checks;
            if (!holds(found, verb, line.substr(space + 1))) {
                report.failures.push_back(title.substr(0, 80)
                                              .append(": ")
                                              .append(formula)
                                              .append(line.substr(arrow - 1))
                                              .append(", but gave ")
                                              .append(to_string(found)));
            }
        } else if (!line.empty()) {
            report.failures.push_back("unreadable line: " + line);
        }
    }
    return report;
}

} // namespace agreement::testing
