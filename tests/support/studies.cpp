#include "tests/support/studies.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>
#include <numeric>

namespace agreement::testing {
namespace {

constexpr std::array word_scales{"yes;no",
                                 "Include;Exclude",
                                 "Low;Medium;High",
                                 "Positief;Neutraal;Negatief",
                                 "gutartig;unklar;bösartig",
                                 "mild;moderate;severe;very severe",
                                 "Stage 1;Stage 2;Stage 3;Stage 4",
                                 "кошка;собака;птица;рыба",
                                 "喜;怒;哀;楽",
                                 "Depression;Personality disorder;Schizophrenia;Neurosis;Other",
                                 "joy;anger;fear;sadness;surprise;disgust"};
constexpr std::array letter_scales{"Y;N", "a;b;c", "A;B;C", "P;N;U", "A;B;C;D;E"};
constexpr std::array code_scales{"0;1",     "1;2",       "1;2;3",       "0;1;2",         "-1;0;1",
                                 "0;1;2;3", "1;2;3;4;5", "10;20;30;40", "1;2;3;4;5;6;7", "1;2;3;4;5;6;7;8;9;10"};
constexpr std::array panels{"Rater 1;Rater 2;Rater 3;Rater 4;Rater 5;Rater 6;Rater 7;Rater 8",
                            "Codeur A;Codeur B;Codeur C;Codeur D;Codeur E;Codeur F;Codeur G;Codeur H",
                            "R1;R2;R3;R4;R5;R6;R7;R8",
                            "Anna;Max;Chloé;Dirk;Eva;Farid;Greet;Hans",
                            "JB;MvD;KL;AS;PT;RW;EH;TN",
                            "Ирина;Олег;Мария;Павел;Нина;Юрий;Вера;Глеб"};
constexpr std::array name_headings{"ID", "Nr", "Item", "Subject", "Patient", unknown_heading, ""};

bool is_rated(const Value& value) {
    return !std::holds_alternative<std::monostate>(value);
}

Line draw_categories(Dice& dice, const Line& scale, const std::vector<double>& prevalence, double skill,
                     std::size_t raters) {
    const auto any_label = [&] {
        const double point = dice.uniform() * prevalence.back();
        return scale[static_cast<std::size_t>(std::ranges::lower_bound(prevalence, point) - prevalence.begin())];
    };
    const Value truth = any_label();
    Line row;
    while (row.size() < raters) {
        row.push_back(dice.chance(skill) ? truth : any_label());
    }
    return row;
}

Rows draw_measurements(Dice& dice, const Design& design) {
    struct Quantity {
        double mean;
        double spread;
        double steps_in_one;
    };
    const Quantity quantity =
        dice.pick(std::array<Quantity, 5>{{{6, 1.5, 2}, {50, 15, 1}, {130, 20, 1}, {12, 4, 10}, {0, 1, 100}}});
    const double noise = 0.15 + 0.6 * dice.uniform();
    Rows ratings(design.subjects);
    for (Line& row : ratings) {
        const double truth = dice.normal();
        while (row.size() < design.raters) {
            const double value = quantity.mean + quantity.spread * (truth + noise * dice.normal());
            row.emplace_back(std::round(value * quantity.steps_in_one) / quantity.steps_in_one);
        }
    }
    return ratings;
}

Line draw_names(Dice& dice, std::size_t count) {
    const std::size_t style = dice.between(0, 4);
    Line names;
    for (std::size_t i = 1; i <= count; ++i) {
        const std::array<Value, 5> styles{static_cast<double>(i), static_cast<double>(i + 100), "S" + std::to_string(i),
                                          "case " + std::to_string(i),
                                          "img_" + std::to_string(7919 * i % 10007) + ".png"};
        names.push_back(styles[style]);
    }
    return names;
}

Rows with_edges(Rows body, const Line& header, const Line& names, const Value& corner, Edges edges) {
    for (std::size_t i = 0; edges.names && i < body.size(); ++i) {
        body[i].insert(body[i].begin(), names[i]);
    }
    if (edges.header) {
        Line& top = *body.insert(body.begin(), header);
        top.insert(top.begin(), edges.names ? 1 : 0, corner);
    }
    return body;
}

Line draw_panel(Dice& dice, std::size_t raters) {
    Line names = rows(dice.pick(panels)).front();
    names.resize(raters);
    return names;
}

} // namespace

double Dice::normal() {
    const double radius = std::sqrt(-2 * std::log(1 - uniform()));
    return radius * std::cos(2 * std::numbers::pi * uniform());
}

DrawnStudy draw_study(Dice& dice, const Design& design) {
    DrawnStudy study;
    if (design.kind == Ratings::measurements) {
        study.ratings = draw_measurements(dice, design);
    } else {
        const bool is_words = design.kind == Ratings::words;
        study.scale = rows(is_words                          ? dice.pick(word_scales)
                           : design.kind == Ratings::letters ? dice.pick(letter_scales)
                                                             : dice.pick(code_scales))
                          .front();
        std::vector<double> prevalence(study.scale.size());
        std::ranges::generate(prevalence, [&] { return 0.15 + dice.uniform(); });
        std::partial_sum(prevalence.begin(), prevalence.end(), prevalence.begin());
        const double skill = design.skill.value_or(0.5 + 0.45 * dice.uniform());
        while (study.ratings.size() < design.subjects) {
            study.ratings.push_back(draw_categories(dice, study.scale, prevalence, skill, design.raters));
        }
    }
    for (Line& row : study.ratings) {
        for (Value& rating : row) {
            rating = dice.chance(design.missing) && std::ranges::count_if(row, is_rated) > 1 ? Value() : rating;
        }
    }
    return study;
}

Rows as_ratings(Dice& dice, const DrawnStudy& study, Edges edges) {
    const Line header = draw_panel(dice, study.ratings.front().size());
    const Line names = draw_names(dice, study.ratings.size());
    return with_edges(study.ratings, header, names, dice.pick(name_headings), edges);
}

Rows as_counts(Dice& dice, const DrawnStudy& study, Edges edges) {
    Rows counts;
    for (const Line& ratings : study.ratings) {
        Line& row = counts.emplace_back();
        for (const Value& label : study.scale) {
            row.emplace_back(static_cast<double>(std::ranges::count(ratings, label)));
        }
    }
    const Line names = draw_names(dice, counts.size());
    return with_edges(counts, study.scale, names, dice.pick(name_headings), edges);
}

Rows as_table(Dice& dice, const DrawnStudy& study, Edges edges) {
    Rows table;
    for (const Value& down : study.scale) {
        Line& row = table.emplace_back();
        for (const Value& across : study.scale) {
            const auto matches = [&](const Line& ratings) { return ratings[0] == down && ratings[1] == across; };
            row.emplace_back(static_cast<double>(std::ranges::count_if(study.ratings, matches)));
        }
    }
    return with_edges(table, study.scale, study.scale, dice.pick(std::array{"", "A \\ B"}), edges);
}

Rows as_long(Dice& dice, const DrawnStudy& study, bool header) {
    const Line raters = draw_panel(dice, study.ratings.front().size());
    const Line names = draw_names(dice, study.ratings.size());
    Rows list;
    for (std::size_t i = 0; i < names.size(); ++i) {
        for (std::size_t j = 0; j < raters.size(); ++j) {
            if (is_rated(study.ratings[i][j])) {
                list.push_back({names[i], raters[j], study.ratings[i][j]});
            }
        }
    }
    if (dice.chance(0.5)) {
        dice.shuffle(list);
    }
    const std::array headers{"subject;rater;rating", "item_id;annotator;label", "Fragment;Wie;Wat"};
    return with_edges(list, rows(dice.pick(headers)).front(), {}, {}, {header, false});
}

} // namespace agreement::testing
