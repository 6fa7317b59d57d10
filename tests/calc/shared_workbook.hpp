#pragma once

#include "tests/calc/harness/office.hpp"
#include "tests/calc/harness/samples.hpp"

#include <boost/test/unit_test.hpp>

namespace agreement::calc {

using Shown = std::vector<std::string>;

inline Shown shown_in(const Workbook& workbook, const Shown& cells) {
    Shown texts;
    for (const std::string& cell : cells) {
        texts.push_back(workbook.sheet().text(cell));
    }
    return texts;
}

inline boost::test_tools::predicate_result says(const std::string& message, std::string_view part) {
    boost::test_tools::predicate_result result(message.find(part) != std::string::npos);
    result.message() << message;
    return result;
}

/// A copy of a workbook in tests/data, so that Calc's lock file and a save leave that one alone.
inline std::filesystem::path frozen_copy(const std::string& name) {
    std::filesystem::path file = english_office().scratch(name);
    copy_file(std::filesystem::path(AGREEMENT_SOURCE_DIR) / "tests/data" / name, file,
              std::filesystem::copy_options::overwrite_existing);
    return file;
}

/// The essays' counts in B2:D4.
struct SharedWorkbook {
    Workbook workbook = english_office().create();
    Sheet sheet = workbook.sheet();

    SharedWorkbook() { sheet.put("A1", essay_table()); }

    [[nodiscard]] Shown recipient_sees(const Shown& cells, const std::string& name = "shared.ods") const {
        workbook.save_copy(english_office().scratch(name));
        return shown_in(office_without_addin().open(english_office().scratch(name)), cells);
    }
};

} // namespace agreement::calc
