#include "addin/report/subject_matching.hpp"

namespace agreement {

std::vector<std::uint32_t> named_subjects(const Analysis& analysis, NameIndex& names) {
    const Sheet& sheet = *analysis.reading().sheet;
    const std::uint32_t column = *analysis.reading().names_column;
    std::vector<std::uint32_t> subjects;
    std::vector<bool> seen;
    for (std::size_t i = 0; i < analysis.sample().rows(); ++i) {
        const std::uint32_t row = analysis.sheet_row(i);
        if (!sheet.is_blank(row, column)) {
            subjects.push_back(names.number_of(sheet, row, column));
            seen.resize(names.size());
        }
        if (subjects.size() == i || seen[subjects.back()]) {
            refuse_data(sheet.place(row, column), tr("To match subjects, each needs a name of its own."));
        }
        seen[subjects.back()] = true;
    }
    return subjects;
}

} // namespace agreement
