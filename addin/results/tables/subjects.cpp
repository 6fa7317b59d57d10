#include "addin/results/table.hpp"
#include "addin/results/tables/tables.hpp"
#include "core/coefficients/kendall.hpp"
#include "core/ratings/reshape.hpp"

#include <algorithm>
#include <cmath>
#include <unordered_map>

namespace agreement::inline results {
namespace {

void require_subjects(const Analysis& analysis) {
    if (analysis.reading().layout == Layout::table) {
        throw Refusal(Error::no_such_result, tr("A table doesn't tell its subjects apart."));
    }
}

/// The most common label of a subject, or all that tie for it.
class MajorityFinder {
public:
    MajorityFinder(Table& table, const Analysis& analysis)
        : table_(table), analysis_(analysis), pool_(analysis.sample().categories()),
          cells_(analysis.sample().categories()), tie_(tr("Tie:").in(table.language())),
          other_(analysis.label_text({}).in(table.language())) {}

    /// The label and its share of the subject's ratings.
    std::pair<Cell, double> of(std::size_t row) {
        std::span<Rating> counts = pool_(analysis_.sample().row(row));
        const std::uint32_t most = std::ranges::max(counts, {}, &Rating::count).count;
        counts = {counts.begin(),
                  std::remove_if(counts.begin(), counts.end(), [&](Rating one) { return one.count < most; })};
        return {counts.size() == 1 ? label_cell(counts.front().category) : tie_cell(counts),
                most / analysis_.sample().size_of(row)};
    }

    [[nodiscard]] std::string label(std::uint32_t category) const {
        const Cell label = analysis_.scale().labels[category];
        return label.is_blank() ? other_ : analysis_.reading().lexicon->shown(label);
    }

private:
    Cell label_cell(std::uint32_t category) {
        Cell& cell = cells_[category];
        return cell = cell.is_blank() ? table_.label(analysis_, analysis_.scale().labels[category]) : cell;
    }

    Cell tie_cell(std::span<Rating> tied) {
        std::ranges::sort(tied);
        std::u32string key;
        std::ranges::transform(tied, std::back_inserter(key), &Rating::category);
        const auto [entry, is_new] = ties_.try_emplace(std::move(key));
        if (is_new) {
            std::string text = tie_;
            for (const Rating& one : tied) {
                text += (&one == tied.data() ? " " : " / ") + label(one.category);
            }
            entry->second = table_.verbatim(std::move(text));
        }
        return entry->second;
    }

    Table& table_;
    const Analysis& analysis_;
    RowPool pool_;
    std::vector<Cell> cells_;
    std::unordered_map<std::u32string, Cell> ties_;
    std::string tie_;
    std::string other_;
};

struct Spread {
    double mean = 0;
    double standard_deviation = 0;
    double range = 0;
    double first_less_second = 0;
};

/// Of a subject's scores; for Kendall's W of its ranks, since raters may use different scales.
Spread spread_of(const Analysis& analysis, const KendallW* ranks, std::size_t i) {
    const Row row = analysis.sample().row(i);
    const auto score = [&](std::size_t j) {
        return ranks != nullptr ? ranks->rank_of(i, j) : analysis.method().scores[row[j].category];
    };
    const auto size = static_cast<double>(row.size());
    double sum = 0;
    double lowest = score(0);
    double highest = lowest;
    for (std::size_t j = 0; j < row.size(); ++j) {
        sum += score(j);
        lowest = std::min(lowest, score(j));
        highest = std::max(highest, score(j));
    }
    double squares = 0;
    for (std::size_t j = 0; highest > lowest && j < row.size(); ++j) {
        squares += std::pow(score(j) - sum / size, 2);
    }
    return {sum / size, std::sqrt(squares / (size - 1)), highest - lowest, score(0) - score(1)};
}

const KendallW* ranks_of(const Analysis& analysis) {
    return analysis.is(Coefficient::kendall) ? analysis.fit().estimator<KendallW>() : nullptr;
}

Text mean_heading(const Analysis& analysis) {
    return analysis.is(Coefficient::kendall) ? tr("Mean rank") : tr("Mean");
}

Answer measured_subjects_table(const Analysis& analysis) {
    const Sample& sample = analysis.sample();
    std::vector<Text> headings{subject_heading(analysis), tr("Ratings"), mean_heading(analysis),
                               tr("Standard deviation"), tr("Largest difference")};
    if (sample.raters() == 2) {
        headings.push_back(tr("Difference"));
    }
    Table table(analysis.settings().result_language(), headings, sample.rows());
    const KendallW* ranks = ranks_of(analysis);
    for (std::size_t i = 0; i < sample.rows(); ++i) {
        const Spread spread = spread_of(analysis, ranks, i);
        table.add(table.subject(analysis, i), sample.size_of(i), spread.mean, spread.standard_deviation, spread.range);
        if (sample.raters() == 2) {
            table.add(spread.first_less_second);
        }
    }
    return std::move(table).finish();
}

/// "Coder A: low; Coder B: high", or for counts "low × 3; high × 1".
std::string who_said_what(const Analysis& analysis, const MajorityFinder& labels, std::size_t i, Language language) {
    std::string text;
    RowPool pool(analysis.sample().anonymous() ? analysis.sample().categories() : 0);
    for (const Rating& rating :
         analysis.sample().anonymous() ? pool(analysis.sample().row(i)) : analysis.sample().row(i)) {
        text += text.empty() ? "" : "; ";
        if (analysis.sample().anonymous()) {
            text.append(labels.label(rating.category)).append(" × ").append(std::to_string(rating.count));
        } else {
            text.append(analysis.rater_names()[rating.rater].in(language))
                .append(": ")
                .append(labels.label(rating.category));
        }
    }
    return text;
}

} // namespace

Answer subjects_table(const Analysis& analysis) {
    require_subjects(analysis);
    if (const auto merged = analysis.with_merged_values()) {
        return subjects_table(*merged);
    }
    if (analysis.measures()) {
        return measured_subjects_table(analysis);
    }
    const Sample& sample = analysis.sample();
    Table table(analysis.settings().result_language(),
                {subject_heading(analysis), tr("Ratings"), tr("Agreement"), tr("Majority"), tr("Share")},
                sample.rows());
    const std::vector<double> disagreements = analysis.distance().within_rows(sample);
    MajorityFinder majority(table, analysis);
    for (std::size_t i = 0; i < sample.rows(); ++i) {
        const double size = sample.size_of(i);
        const auto [label, share] = majority.of(i);
        table.add(table.subject(analysis, i), size, size < 2 ? Cell() : figure_cell(1 - disagreements[i]), label,
                  share);
    }
    return std::move(table).finish();
}

Answer disagreements_table(const Analysis& analysis) {
    require_subjects(analysis);
    if (const auto merged = analysis.with_merged_values()) {
        return disagreements_table(*merged);
    }
    const Sample& sample = analysis.sample();
    const KendallW* ranks = ranks_of(analysis);
    std::vector<double> disputes =
        analysis.measures() ? std::vector<double>() : analysis.distance().within_rows(sample);
    while (disputes.size() < sample.rows()) {
        disputes.push_back(spread_of(analysis, ranks, disputes.size()).range);
    }
    // Worst first, and otherwise as they stand. Single precision lets equal disputes tie despite rounding noise.
    std::vector<std::pair<float, std::uint32_t>> order;
    const double unit = disputes.empty() ? 1 : std::ranges::max(disputes);
    for (std::uint32_t i = 0; i < sample.rows(); ++i) {
        if (disputes[i] > 0) {
            order.emplace_back(static_cast<float>(-disputes[i] / unit), i);
        }
    }
    if (analysis.settings().top < order.size()) {
        std::ranges::nth_element(order, order.begin() + static_cast<std::ptrdiff_t>(analysis.settings().top));
        order.resize(analysis.settings().top);
    }
    std::ranges::sort(order);

    const Language language = analysis.settings().result_language();
    Table table(language,
                {subject_heading(analysis), analysis.measures() ? tr("Largest difference") : tr("Agreement"),
                 analysis.measures() ? mean_heading(analysis) : tr("Majority"), tr("Who said what")},
                order.size());
    MajorityFinder majority(table, analysis);
    for (const auto& [rank, i] : order) {
        table.add(table.subject(analysis, i));
        analysis.measures() ? table.add(disputes[i], spread_of(analysis, ranks, i).mean)
                            : table.add(1 - disputes[i], majority.of(i).first);
        table.add(table.verbatim(who_said_what(analysis, majority, i, language)));
    }
    if (order.empty()) {
        table.row(tr("No subject is disputed."));
    }
    return std::move(table).finish();
}

} // namespace agreement::inline results
