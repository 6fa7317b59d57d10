#include "addin/cells/label_view.hpp"

#include "addin/text/unicode.hpp"

#include <algorithm>

namespace agreement::inline cells {

LabelView::LabelView(const Grid& grid, Lexicon& lexicon, bool transposed, std::u16string_view separator)
    : grid_(grid), cells_(grid.cells.data()), lexicon_(lexicon), transposed_(transposed),
      row_step_(transposed ? 1 : grid.columns), column_step_(transposed ? grid.columns : 1), separator_(separator),
      labels_(grid.texts.size()) {
    std::ranges::transform(grid.texts, labels_.begin(), [](std::u16string_view text) {
        return trimmed(text).empty() ? Cell() : Cell::of_error(Error::unreadable);
    });
    if (const auto error = std::ranges::find_if(grid.cells, [](Cell cell) { return cell.is_error(); });
        error != grid.cells.end()) {
        const auto index = static_cast<std::size_t>(error - grid.cells.begin());
        refuse_data({index / grid.columns, index % grid.columns},
                    tr("This cell holds an error. Mend it, or empty it if there is no rating."));
    }
}

Cell LabelView::resolve(std::uint32_t text) const {
    const std::u16string_view written = grid_.texts[text];
    return labels_[text] = memo_.get(written, [&] {
        return separator_.empty() ? lexicon_.label(written) : lexicon_.label_of_codes(written, separator_);
    });
}

std::string LabelView::written(std::size_t row, std::size_t column) const {
    const Cell cell = raw(row, column);
    return cell.is_text() ? to_utf8(trimmed(grid_.texts[cell.text()])) : lexicon_.shown(cell);
}

bool LabelView::has_text_numbers() const {
    return std::ranges::any_of(labels_, &Cell::is_number);
}

std::vector<Cell> LabelView::labels() const {
    std::vector<Cell> filled;
    for (std::size_t row = 0; row < rows(); ++row) {
        for (std::size_t column = 0; column < columns(); ++column) {
            if (const Cell cell = label(row, column); !cell.is_blank()) {
                filled.push_back(as_shown(cell));
            }
        }
    }
    return filled;
}

} // namespace agreement::inline cells
