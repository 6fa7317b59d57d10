#include "addin/report/proposal/proposal.hpp"

#include "addin/cells/block.hpp"
#include "addin/report/proposal/layout_proposal.hpp"
#include "core/ratings/reshape.hpp"

#include <algorithm>

namespace agreement {
namespace {

Proposal proposal_of(const char* coefficient, const Text& reason, const char* weights = "") {
    return {{{"coefficient", coefficient}, {"weights", weights}}, reason};
}

/// The share of the subjects whose first two ratings are the same.
double exact_agreement(const Reading& reading) {
    double compared = 0;
    double equal = 0;
    for (std::size_t i = 0; i < reading.sample.rows(); ++i) {
        if (const Row row = reading.sample.row(i); row.size() >= 2) {
            ++compared;
            equal += reading.scale.labels[row[0].category] == reading.scale.labels[row[1].category] ? 1 : 0;
        }
    }
    return equal / compared;
}

/// More values than a rating scale has, which are not codes: those are whole, and raters often give the same.
bool holds_measurements(const Reading& reading) {
    constexpr std::size_t longest_rating_scale = 7;
    const Scale& scale = reading.scale;
    return scale.is_numeric() && (scale.is_continuous || scale.size() > longest_rating_scale) &&
           (!are_whole(scale.labels) || exact_agreement(reading) < 0.4);
}

bool lacks_ratings(const Sample& sample) {
    return ratings_per_subject(sample).fewest < static_cast<double>(sample.raters());
}

Proposal propose_for_ratings(const Grid& data, const ReadOptions& options, Layout layout) {
    ReadOptions as_numbers = options;
    as_numbers.measurements = true;
    if (const auto reading = tried_reading(data, as_numbers, layout); reading && holds_measurements(*reading)) {
        return reading->sample.raters() > 2 && lacks_ratings(reading->sample)
                   ? proposal_of("alpha", tr("Measurements with gaps, which Krippendorff's α takes."), "interval")
                   : proposal_of("icc", tr("Many different numbers, so measurements: the ICC."), "2,1");
    }
    const std::optional<Reading> reading = tried_reading(data, options, layout);
    if (!reading) {
        return proposal_of("fleiss", tr("A coefficient is proposed once the data can be read."));
    }
    const std::size_t raters = reading->sample.raters();
    Proposal proposal = proposal_of("fleiss", tr("{0} raters chose categories: Fleiss' κ.", raters));
    if (raters == 2) {
        proposal = proposal_of("cohen", tr("Two raters chose categories: Cohen's κ."));
    } else if (lacks_ratings(reading->sample)) {
        proposal = proposal_of("alpha", tr("{0} raters, and some ratings are missing: Krippendorff's α.", raters));
    }
    if (reading->scale.size() > 2 && reading->scale.lacks_order.empty()) {
        proposal.reason += " " + tr("For ordered categories, choose weights.");
    }
    return proposal;
}

} // namespace

Proposal propose(const Grid& data, const ReadOptions& options) {
    const auto [layout, is_doubtful] =
        options.layout_is_given ? LayoutProposal{options.layout} : propose_layout(data, options);
    Proposal proposal;
    if (layout == Layout::table) {
        proposal = proposal_of("cohen", tr("A table of one rater against another: Cohen's κ."));
    } else if (layout == Layout::counts) {
        proposal = proposal_of("fleiss", tr("Counts of raters per category: Fleiss' κ."));
    } else {
        proposal = propose_for_ratings(data, options, layout);
    }
    if (is_doubtful) {
        proposal.reason += " " + tr("If these are ratings, change the layout.");
    }
    proposal.choices["layout"] = word_for(layout_words, layout);
    return proposal;
}

} // namespace agreement
