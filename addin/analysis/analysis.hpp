#pragma once

#include "addin/analysis/settings.hpp"
#include "addin/reading/reading.hpp"
#include "core/inference/fit.hpp"

#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace agreement::inline analysis {

/// The most categories that are listed one by one.
inline constexpr std::size_t longest_scale = 20;

/// One coefficient on one reading: picks the raters, categories and subjects, and fits when first asked.
/// Every result is a view of this.
class Analysis {
public:
    Analysis(std::shared_ptr<const Reading> reading, const Settings& settings);
    Analysis(const Analysis&) = delete;
    Analysis& operator=(const Analysis&) = delete;
    ~Analysis() = default;

    [[nodiscard]] const Reading& reading() const { return *reading_; }
    [[nodiscard]] const Settings& settings() const { return settings_; }
    [[nodiscard]] bool is(Coefficient coefficient) const { return settings_.coefficient == coefficient; }
    [[nodiscard]] bool measures() const { return takes_measurements(settings_.coefficient); }
    /// The ratings are numbers, with too many different values to show as categories.
    [[nodiscard]] bool has_long_scale() const { return settings_.read.measurements && scale_->size() > longest_scale; }
    /// The same data under other settings.
    [[nodiscard]] std::unique_ptr<Analysis> with(const Settings& settings) const;

    /// For results that need equal values to be one category, which a long scale of measurements leaves undone. Null
    /// if they are already, or the coefficient has no categories.
    [[nodiscard]] std::unique_ptr<Analysis> with_merged_values() const;

    /// With `category`, just that label and the rest.
    [[nodiscard]] const Scale& scale() const { return *scale_; }
    [[nodiscard]] Text label_text(Cell label) const;

    /// All ratings, the reference's too.
    [[nodiscard]] const Sample& everyone() const { return *everyone_; }
    /// Without the reference, unless only one rater would be left.
    [[nodiscard]] const Sample& panel() const { return *panel_; }
    /// The subjects of the panel that the coefficient uses.
    [[nodiscard]] const Sample& sample() const { return *sample_; }
    [[nodiscard]] const std::vector<Text>& rater_names() const { return rater_names_; }
    /// Where a row of the sample stands in the sheet. Not for a table.
    [[nodiscard]] std::uint32_t sheet_row(std::size_t row) const { return reading_->sheet_rows[used_rows_[row]]; }
    [[nodiscard]] double dropped() const { return everyone_->subjects() - sample_->subjects(); }
    /// The known raters, or for counts the most ratings of one subject.
    [[nodiscard]] double raters() const;

    [[nodiscard]] const Method& method() const { return method_; }
    /// The distances that the coefficient really uses, which for ordinal alpha follow from the ratings.
    [[nodiscard]] Distance distance() const;
    /// Refuses the coefficients that, with several codes in a cell, exist for each code only.
    void require_overall_figure() const;
    [[nodiscard]] const Fit& fit() const;
    /// Empty if the coefficient has no interval by the method asked for.
    [[nodiscard]] const std::optional<Interval>& interval() const;
    /// Refuses if the formula names a method that gives none.
    void require_chosen_interval() const;
    /// Percent agreement has none without `null`.
    [[nodiscard]] bool has_test() const;
    [[nodiscard]] std::optional<Test> test() const;
    [[nodiscard]] const Benchmark* benchmark() const;
    /// The share of the ratings in each category.
    [[nodiscard]] std::vector<double> shares() const;

private:
    const Sample& keep(Sample sample);
    void order_measurements();
    void merge_other_categories();
    void choose_panel();
    void choose_method();

    std::shared_ptr<const Reading> reading_;
    Settings settings_;
    std::vector<std::unique_ptr<const Sample>> derived_;
    Scale own_scale_;
    const Scale* scale_;
    const Sample* everyone_;
    const Sample* panel_ = nullptr;
    const Sample* sample_ = nullptr;
    std::vector<Text> rater_names_;
    std::vector<std::uint32_t> used_rows_;
    std::vector<double> scores_;
    Method method_;
    mutable std::optional<Fit> fit_;
};

/// The reading of the group that `group` names, or else the reading itself.
std::shared_ptr<const Reading> chosen_group(std::shared_ptr<const Reading> reading, const Settings& settings);

/// Refuses work on every two ratings of a subject, if there are too many of those.
void require_few_rating_pairs(const Sample& sample);

/// An interval, or the refusal of resampling that would take too long.
const std::optional<Interval>& interval_of(const Fit& fit);

} // namespace agreement::inline analysis
