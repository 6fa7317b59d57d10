#include "core/diagnostics/categories.hpp"

#include <algorithm>

namespace agreement::inline core {

CodeSplitter::CodeSplitter(const Sample& sample, std::span<const CodeSet> sets, std::size_t codes)
    : sample_(sample), sets_(sets), rows_with_(codes) {
    for (std::uint32_t i = 0; i < sample.rows(); ++i) {
        for (const Rating& rating : sample.row(i)) {
            for (const std::uint32_t code : sets[rating.category]) {
                if (rows_with_[code].empty() || rows_with_[code].back() != i) {
                    rows_with_[code].push_back(i);
                }
            }
        }
    }
    Sample never_applied = sample;
    never_applied.recode(std::vector<std::uint32_t>(sample.categories(), 1), 2);
    shapes_ = distinct(sample.anonymous() ? pooled(never_applied) : never_applied, &shape_of_row_);
}

bool CodeSplitter::applies(const Rating& rating, std::uint32_t code) const {
    return std::ranges::binary_search(sets_[rating.category], code);
}

Sample CodeSplitter::against_others(std::uint32_t code) const {
    Sample binary(2, sample_.raters());
    std::vector<double> others(shapes_.weights().begin(), shapes_.weights().end());
    for (const std::uint32_t i : rows_with_[code]) {
        for (const Rating& rating : sample_.row(i)) {
            binary.add({applies(rating, code) ? 0U : 1U, rating.rater, rating.count});
        }
        binary.end_row(sample_.weight(i));
        others[shape_of_row_[i]] -= sample_.weight(i);
    }
    for (std::size_t shape = 0; shape < others.size(); ++shape) {
        if (others[shape] > 0) {
            binary.add_row(shapes_.row(shape), others[shape]);
        }
    }
    return binary;
}

std::vector<std::uint32_t> CodeSplitter::most_confused_with(std::uint32_t code) const {
    std::vector<double> pairs(rows_with_.size());
    for (const std::uint32_t i : rows_with_[code]) {
        const Row row = sample_.row(i);
        for (const Rating& own : row) {
            for (const Rating& other : applies(own, code) ? row : Row()) {
                if (applies(other, code)) {
                    continue;
                }
                for (const std::uint32_t instead : sets_[other.category]) {
                    pairs[instead] += applies(own, instead) ? 0 : sample_.weight(i) * own.count * other.count;
                }
            }
        }
    }
    const double most = std::ranges::max(pairs);
    std::vector<std::uint32_t> codes;
    for (std::uint32_t other = 0; most > 0 && other < pairs.size(); ++other) {
        if (pairs[other] == most) {
            codes.push_back(other);
        }
    }
    return codes;
}

double specific_agreement(const Sample& sample) {
    double agreeing = 0;
    double possible = 0;
    for (std::size_t i = 0; i < sample.rows(); ++i) {
        double chosen = 0;
        for (const Rating& rating : sample.row(i)) {
            chosen += rating.category == 0 ? rating.count : 0;
        }
        agreeing += sample.weight(i) * chosen * (chosen - 1);
        possible += sample.weight(i) * chosen * (sample.size_of(i) - 1);
    }
    return agreeing / possible;
}

std::vector<Retrieval> retrieval(const Sample& sample, std::uint32_t reference, std::span<const CodeSet> sets,
                                 std::size_t codes) {
    std::vector<Retrieval> by_code(codes);
    for (std::size_t i = 0; i < sample.rows(); ++i) {
        const Rating* truth = rating_by(sample.row(i), reference);
        for (const Rating& rating : truth == nullptr ? Row() : sample.row(i)) {
            if (rating.rater == reference) {
                continue;
            }
            for (const std::uint32_t code : sets[rating.category]) {
                by_code[code].by_rater += sample.weight(i);
                by_code[code].both += std::ranges::binary_search(sets[truth->category], code) ? sample.weight(i) : 0;
            }
            for (const std::uint32_t code : sets[truth->category]) {
                by_code[code].by_reference += sample.weight(i);
            }
        }
    }
    return by_code;
}

} // namespace agreement::inline core
