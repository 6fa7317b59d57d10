#include "addin/cells/own_weights.hpp"

#include "addin/cells/label_view.hpp"
#include "addin/cells/refusal.hpp"

#include <algorithm>
#include <numeric>

namespace agreement::inline cells {
namespace {

/// For each category, its line in the matrix: its row, or with a transposed sheet its column.
Lines lines_by_label(const LabelView& matrix, const Scale& scale) {
    std::vector<Cell> labels;
    for (std::size_t line = 0; line < matrix.rows(); ++line) {
        labels.push_back(line == 0 ? Cell() : matrix.label(line, 0));
    }
    Lines lines;
    for (const Cell label : scale.labels) {
        if (std::ranges::count(labels, label) != 1) {
            refuse_argument(tr("The labels of the weights must hold {0} once on each side.",
                               in_quotes(matrix.lexicon().shown(label))));
        }
        lines.push_back(static_cast<std::uint32_t>(std::ranges::find(labels, label) - labels.begin()));
    }
    return lines;
}

Lines lines_by_position(const LabelView& matrix, const Scale& scale) {
    if (matrix.rows() != scale.size() || matrix.columns() != scale.size()) {
        refuse_argument(
            tr("The weights are {0} by {1}, but the scale has {2} categories. Give a square with a row and a "
               "column for each, and list unused categories with \"categories\".",
               matrix.rows(), matrix.columns(), scale.size()));
    }
    require_order(scale, matrix.lexicon());
    Lines lines(scale.size());
    std::iota(lines.begin(), lines.end(), 0U);
    return lines;
}

} // namespace

Distance read_own_weights(const Grid& grid, const Scale& scale, Lexicon& lexicon) {
    const LabelView matrix(grid, lexicon);
    const bool labelled =
        grid.rows == grid.columns && !matrix.label(0, 0).is_number() && matrix.label(1, 1).is_number();
    const Lines rows = labelled ? lines_by_label(matrix, scale) : lines_by_position(matrix, scale);
    const Lines columns = labelled ? lines_by_label(LabelView(grid, lexicon, true), scale) : rows;
    const std::size_t q = scale.size();
    const double diagonal = matrix.label(rows[0], columns[0]).number();
    std::vector<double> distances;
    for (std::size_t k = 0; k < q; ++k) {
        for (std::size_t l = 0; l < q; ++l) {
            const bool mirrored = matrix.is_blank(rows[k], columns[l]);
            const double number = matrix.label(rows[mirrored ? l : k], columns[mirrored ? k : l]).number();
            const bool fits = k == l ? number == diagonal : number >= 0 && (diagonal == 0 || number <= 1);
            if (!fits || (diagonal != 0 && diagonal != 1)) {
                refuse_argument(at({rows[k], columns[l]},
                                   tr("Own weights are agreement weights from 0 to 1 with 1 on the diagonal, or "
                                      "distances from 0 with 0 on the diagonal.")));
            }
            distances.push_back(diagonal == 1 ? 1 - number : number);
        }
    }
    if (const double largest = std::ranges::max(distances); diagonal == 0 && largest > 0) {
        for (double& distance : distances) {
            distance /= largest;
        }
    }
    return Distance::from_matrix(q, std::move(distances));
}

} // namespace agreement::inline cells
