#include "addin/analysis/subject_matching.hpp"

namespace agreement::inline analysis {

std::vector<std::uint32_t> named_subjects(const Analysis& analysis, NameIndex& names) {
    const LabelView& sheet = *analysis.reading().sheet;
    const Lines& columns = analysis.reading().subject_columns;
    std::vector<std::uint32_t> subjects;
    std::vector<bool> seen;
    for (std::size_t i = 0; i < analysis.sample().rows(); ++i) {
        const std::uint32_t row = analysis.sheet_row(i);
        if (!sheet.is_blank(row, columns.front())) {
            subjects.push_back(names.number_of(sheet, row, columns));
            seen.resize(names.size());
        }
        if (subjects.size() == i || seen[subjects.back()]) {
            refuse_data(sheet.place(row, columns.front()), tr("To match subjects, each needs a name of its own."));
        }
        seen[subjects.back()] = true;
    }
    return subjects;
}

} // namespace agreement::inline analysis
