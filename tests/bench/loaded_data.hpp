#pragma once

#include "addin/analysis/source.hpp"
#include "tests/bench/workloads.hpp"
#include "tests/calc/harness/office.hpp"

#include <boost/algorithm/string/replace.hpp>
#include <com/sun/star/sheet/XSheetOperation.hpp>

#include <limits>

namespace agreement::bench {

/// A data set in a workbook of its own, on which formulas are timed as hard recalculations.
class LoadedData {
public:
    LoadedData(const calc::Office& office, const Shape& shape)
        : rows_(Ratings(shape).rows()), workbook_(office.create()), formulas_(workbook_.sheet()),
          data_(workbook_.add_sheet("Data")) {
        put("A", rows_);
    }

    [[nodiscard]] const testing::Rows& rows() const { return rows_; }
    [[nodiscard]] const calc::Workbook& workbook() const { return workbook_; }
    [[nodiscard]] const calc::Sheet& formulas() const { return formulas_; }
    [[nodiscard]] const calc::Sheet& data() const { return data_; }
    [[nodiscard]] std::string range() const { return fmt::format("$Data.$A$1:${}${}", last_column(), rows_.size()); }

    /// With the names of `Workload` turned into references.
    [[nodiscard]] std::string in_calc(std::string formula) const {
        boost::replace_all(formula, "data", range());
        boost::replace_all(formula, "first", fmt::format("$Data.$A$1:$A${}", rows_.size()));
        boost::replace_all(formula, "second", fmt::format("$Data.$B$1:$B${}", rows_.size()));
        if (formula.find("sites") != std::string::npos) {
            put("Z", sites_beside(rows_));
            boost::replace_all(formula, "sites", fmt::format("$Data.$Z$1:$Z${}", rows_.size()));
        }
        return "=" + formula;
    }

    /// An add-in function of Calc's own that takes the same ranges and fails at once.
    [[nodiscard]] static std::string floor_of(const std::string& formula) {
        std::string ranges;
        for (const std::string name : {"data", "first", "second", "sites"}) {
            for (std::size_t at = formula.find(name); at != std::string::npos; at = formula.find(name, at + 1)) {
                ranges += ";" + name;
            }
        }
        return "IMSUM(\"x\"" + ranges + ")";
    }

    /// The best times of formulas that take turns, so that a busy moment hits them alike. Small data is timed with
    /// many copies of the formula, and the time of an empty recalculation is taken off.
    [[nodiscard]] std::vector<double> milliseconds(const std::vector<std::string>& formulas) const {
        const std::size_t copies = rows_.size() < 5000 && formulas.front().find("A:") == std::string::npos ? 20 : 1;
        std::vector<double> best(formulas.size(), std::numeric_limits<double>::infinity());
        const double idle = best_recalculation(3);
        for (int turn = 0; turn < (rows_.size() > 500'000 ? 1 : 3); ++turn) {
            for (std::size_t f = 0; f < formulas.size(); ++f) {
                const std::string formula = in_calc(formulas[f]);
                for (std::size_t copy = 1; copy <= copies; ++copy) {
                    formulas_.set_formula(fmt::format("A{}", copy), formula);
                }
                if (const std::string shown = formulas_.text("A1");
                    !formulas[f].starts_with("IMSUM") && (shown.starts_with('#') || shown.starts_with("Err:"))) {
                    throw std::runtime_error(fmt::format("{} gives {}", formula, shown));
                }
                best[f] = std::min(best[f], (best_recalculation(2) - idle) / static_cast<double>(copies));
                clear();
            }
        }
        return best;
    }

    [[nodiscard]] double best_recalculation(int rounds) const {
        double best = std::numeric_limits<double>::infinity();
        for (int round = 0; round < rounds; ++round) {
            best = std::min(best, milliseconds_of([&] { workbook_.recalculate(); }));
        }
        return best;
    }

    [[nodiscard]] double value_of(const std::string& formula) const {
        formulas_.set_formula("A1", in_calc(formula));
        const double value = formulas_.number("A1");
        clear();
        return value;
    }

    void clear() const {
        as<css::sheet::XSheetOperation>(formulas_.object())->clearContents(css::sheet::CellFlags::FORMULA);
    }

private:
    [[nodiscard]] std::string last_column() const { return column_letters(rows_.front().size() - 1); }

    void put(const std::string& column, const testing::Rows& rows) const {
        constexpr std::size_t batch = 50'000;
        for (std::size_t start = 0; start < rows.size(); start += batch) {
            calc::Table table;
            for (const auto& row : std::span(rows).subspan(start, std::min(batch, rows.size() - start))) {
                std::ranges::transform(row, std::back_inserter(table.emplace_back()), [](const testing::Value& value) {
                    const auto* number = std::get_if<double>(&value);
                    return number != nullptr ? calc::Value(*number) : calc::Value(testing::to_string({{value}}));
                });
            }
            data_.put(column + std::to_string(start + 1), table);
        }
    }

    testing::Rows rows_;
    calc::Workbook workbook_;
    calc::Sheet formulas_;
    calc::Sheet data_;
};

} // namespace agreement::bench
