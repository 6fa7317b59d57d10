#include "tests/support/shapes.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <numeric>

namespace agreement::testing {
namespace {

/// The headings of one language.
struct Words {
    std::string subject, rater, rating, text, time, remarks, vote, count, total;
    std::array<std::string, 3> variables;
};

const std::array<Words, 5> vocabularies{{
    {"doc_id",
     "assignee",
     "topic",
     "abstract",
     "created_at",
     "Remarks",
     "most common",
     "Freq",
     "Total",
     {"topic", "tone", "frame"}},
    {"Tehtävä",
     "Arvioija",
     "Arvio",
     "Teksti",
     "Aika",
     "Huomiot",
     "Enemmistö",
     "Määrä",
     "Välisumma",
     {"aihe", "sävy", "kehys"}},
    {"Próbka", "Sędzia", "Ocena", "Treść", "Czas", "Uwagi", "Większość", "Liczba", "Łącznie", {"temat", "ton", "rama"}},
    {"Soal",
     "Penilai",
     "Nilai",
     "Kalimat",
     "Waktu",
     "Catatan",
     "Suara terbanyak",
     "Banyaknya",
     "Jumlah",
     {"topik", "nada", "bingkai"}},
    {"資料", "評定者", "評定", "本文", "日時", "所見", "多数決", "度数", "小計", {"話題", "論調", "枠組"}},
}};

struct Column {
    Value heading;
    Line cells;
};

/// Draws the parts of one range.
class Maker {
public:
    explicit Maker(Dice& dice) : dice_(dice), words_(dice.pick(vocabularies)) {
        design_.kind = static_cast<Ratings>(dice.between(0, 2));
        design_.subjects = dice.chance(0.05) ? dice.between(700, 2500) : dice.between(30, 200);
        design_.raters = dice.between(2, 5);
        raters_ = rows("Anna;Max;Chloé;Dirk;Eva").front();
        for (std::size_t j = 0; j < raters_.size() && is_numbered_; ++j) {
            raters_[j] = words_.rater + " " + std::to_string(j + 1);
        }
    }

    ShapedRange among_other_columns() {
        design_.kind = static_cast<Ratings>(dice_.between(0, 3));
        design_.missing = dice_.chance(0.3) ? 0.15 : 0;
        return with_extras("among text and times", true);
    }

    ShapedRange hardly_agreeing() {
        design_.skill = 0.2 * dice_.uniform();
        return with_extras("raters who hardly agree", true);
    }

    ShapedRange with_vote() {
        design_.raters = 3;
        design_.subjects += 40;
        design_.skill = 0.5 + 0.2 * dice_.uniform();
        const DrawnStudy study = draw_study(dice_, design_);
        Column vote{words_.vote, {}};
        for (const Line& row : study.ratings) {
            vote.cells.push_back(row[1] == row[2] ? row[1] : row[0]);
        }
        return wide("a majority vote", study, {names(), vote});
    }

    ShapedRange with_tie_breaker() {
        design_.raters = 2;
        design_.skill = 0.5 + 0.2 * dice_.uniform();
        const DrawnStudy study = draw_study(dice_, design_);
        Column third{raters_[2], {}};
        for (const Line& row : study.ratings) {
            third.cells.push_back(row[0] == row[1] ? Value() : row[dice_.between(0, 1)]);
        }
        return wide("a tie-breaker", study, {names(), third});
    }

    ShapedRange with_subtotal() {
        design_.kind = Ratings::measurements;
        ShapedRange shaped = wide("a subtotal", draw_study(dice_, design_), {});
        const std::size_t place = dice_.between(10, design_.subjects);
        Line total(design_.raters, 0.0);
        for (std::size_t i = 0; i < place; ++i) {
            std::ranges::transform(total, shaped.study.ratings[i], total.begin(),
                                   [](const Value& a, const Value& b) { return number_of(a) + number_of(b); });
        }
        shaped.range.insert(shaped.range.begin() + static_cast<std::ptrdiff_t>(place) + 1, total);
        for (std::size_t i = 0; i < shaped.range.size(); ++i) {
            shaped.range[i].insert(shaped.range[i].begin(), i == 0           ? words_.subject
                                                            : i == place + 1 ? words_.total
                                                                             : "P" + std::to_string(i));
        }
        shaped.header_rows = shaped.range.size();
        shaped.has_free_columns = false;
        return shaped;
    }

    ShapedRange variables_by_raters() {
        const std::size_t style = dice_.between(0, 3);
        const std::vector<DrawnStudy> studies = variables();
        std::vector<Column> columns{names()};
        Line banner(1);
        for (std::size_t v = 0; v < studies.size(); ++v) {
            for (std::size_t j = 0; j < design_.raters; ++j) {
                const std::string& variable = words_.variables[v];
                const std::string& rater = std::get<std::string>(raters_[j]);
                const std::array headings{fmt::format("{}_r{}", variable, j + 1), fmt::format("{} {}", rater, variable),
                                          fmt::format("{} ({})", variable, rater), rater};
                columns.push_back({headings[style], transposed(studies[v].ratings)[j]});
                banner.push_back(j == 0 ? Value(variable) : Value());
            }
        }
        ShapedRange shaped{"a column per variable and rater", laid_out(columns), studies.front()};
        if (style == 3) {
            shaped.range.insert(shaped.range.begin(), banner);
            shaped.header_rows = 2;
            shaped.has_free_columns = false;
        }
        return shaped;
    }

    ShapedRange long_form() {
        const bool has_variables = dice_.chance(0.5);
        const std::vector<DrawnStudy> studies = has_variables ? variables() : std::vector{draw_study(dice_, design_)};
        const Line subjects = names().cells;
        const std::size_t crowd = dice_.chance(0.5) ? design_.raters : dice_.between(design_.raters, 12);
        const bool by_number = dice_.chance(0.3);
        Rows list{{words_.subject, words_.rater}};
        list[0].insert(list[0].end(), words_.variables.begin(), words_.variables.begin() + std::ssize(studies));
        for (std::size_t i = 0; i < design_.subjects; ++i) {
            const std::size_t first = dice_.between(0, crowd - 1);
            for (std::size_t j = 0; j < design_.raters; ++j) {
                const std::size_t rater = (first + j) % crowd;
                Line& row =
                    list.emplace_back(Line{subjects[i], by_number ? Value(4400.0 + 7 * static_cast<double>(rater))
                                                                  : Value("w" + std::to_string(rater))});
                std::ranges::transform(studies, std::back_inserter(row),
                                       [&](const DrawnStudy& study) { return study.ratings[i][j]; });
            }
        }
        design_.subjects = list.size() - 1;
        Rows columns = transposed(list);
        for (const Column& extra : dice_.chance(0.5) ? std::vector{times(), numbers("_id")} : std::vector<Column>()) {
            columns.push_back(extra.cells);
            columns.back().insert(columns.back().begin(), extra.heading);
        }
        return {has_variables ? "long, with variables" : "long, among other columns", transposed(columns),
                studies.front()};
    }

    ShapedRange frequencies() {
        design_.raters = 2;
        design_.subjects += 100;
        const DrawnStudy study = draw_study(dice_, design_);
        std::map<Line, double> counts;
        for (const Value& first : study.scale) {
            for (const Value& second : study.scale) {
                counts[{first, second}] = static_cast<double>(std::ranges::count(study.ratings, Line{first, second}));
            }
        }
        Rows list{{raters_[0], raters_[1], words_.count}};
        for (const auto& [pair, count] : counts) {
            list.push_back({pair[0], pair[1], count});
        }
        return {"frequencies", list, study};
    }

    ShapedRange raters_in_rows() {
        const DrawnStudy study = draw_study(dice_, design_);
        Rows range = transposed(study.ratings);
        range.insert(range.begin(), names().cells);
        for (std::size_t j = 0; j < range.size(); ++j) {
            range[j].insert(range[j].begin(), j == 0 ? Value(words_.rater) : raters_[j - 1]);
        }
        return {"a row per rater", range, study, false, 1, false};
    }

    ShapedRange one_coder() {
        std::vector<Column> columns{names()};
        for (const auto& [name, levels] : std::array<std::pair<std::string, std::size_t>, 3>{
                 {{words_.variables[0], 2}, {words_.variables[1], 5}, {words_.variables[2], 11}}}) {
            columns.push_back(column_of(
                name, [&, most = levels](std::size_t) { return static_cast<double>(dice_.between(1, most)); }));
        }
        return {"one coder's variables", laid_out(columns), {}};
    }

private:
    Column column_of(const std::string& heading, auto cell_in) {
        Column column{heading, {}};
        while (column.cells.size() < design_.subjects) {
            column.cells.emplace_back(cell_in(column.cells.size()));
        }
        return column;
    }

    std::string prose() {
        std::string text;
        for (std::size_t letters = dice_.between(20, 120); text.size() < letters;) {
            text += text.size() % 7 == 6 ? ' ' : static_cast<char>('a' + dice_.between(0, 25));
        }
        return text;
    }

    Column numbers(const std::string& heading) {
        return column_of(heading, [](std::size_t i) { return static_cast<double>(1000 + 7919 * i % 99991); });
    }

    Column names() {
        const std::size_t style = dice_.between(0, 2);
        return style == 0 ? numbers(words_.subject) : column_of(words_.subject, [&](std::size_t i) {
            return style == 1 ? Value(static_cast<double>(i + 1)) : Value("s" + std::to_string(i + 1));
        });
    }

    Column times() {
        const bool as_text = dice_.chance(0.5);
        return column_of(words_.time, [&](std::size_t) {
            return as_text ? Value("2025-03-" + std::to_string(dice_.between(10, 28)) +
                                   "T10:" + std::to_string(dice_.between(10, 59)))
                           : Value(45700 + 20 * dice_.uniform());
        });
    }

    std::vector<DrawnStudy> variables() {
        std::vector<DrawnStudy> studies(dice_.between(2, 3));
        std::ranges::generate(studies, [&] { return draw_study(dice_, design_); });
        return studies;
    }

    static Rows laid_out(const std::vector<Column>& columns) {
        Rows lines;
        for (const auto& [heading, cells] : columns) {
            lines.push_back(cells);
            lines.back().insert(lines.back().begin(), heading);
        }
        return transposed(lines);
    }

    ShapedRange wide(const char* shape, const DrawnStudy& study, std::vector<Column> columns) {
        for (std::size_t j = 0; const Line& ratings : transposed(study.ratings)) {
            columns.push_back({raters_[j++], ratings});
        }
        return {.shape = shape,
                .range = laid_out(columns),
                .study = study,
                .is_measured = design_.kind == Ratings::measurements};
    }

    ShapedRange with_extras(const char* shape, bool is_plain) {
        std::vector<Column> extras{
            names(), times(), column_of(words_.text, [&](std::size_t) { return prose(); }),
            column_of(words_.remarks, [&](std::size_t) { return dice_.chance(0.1) ? Value(prose()) : Value(); })};
        dice_.shuffle(extras);
        extras.resize(dice_.between(0, extras.size()));
        ShapedRange shaped = wide(shape, draw_study(dice_, design_), extras);
        shaped.is_plain = is_plain;
        return shaped;
    }

    Dice& dice_;
    Words words_;
    Design design_;
    bool is_numbered_ = dice_.chance(0.5);
    Line raters_;
};

} // namespace

ShapedRange draw_shape(Dice& dice) {
    constexpr std::array shapes{&Maker::among_other_columns, &Maker::among_other_columns, &Maker::hardly_agreeing,
                                &Maker::with_vote,           &Maker::with_tie_breaker,    &Maker::with_subtotal,
                                &Maker::variables_by_raters, &Maker::long_form,           &Maker::long_form,
                                &Maker::frequencies,         &Maker::raters_in_rows,      &Maker::one_coder};
    const auto shape = dice.pick(shapes);
    return (Maker(dice).*shape)();
}

Rows rearranged(Dice& dice, const ShapedRange& shaped) {
    const auto first_subject = shaped.range.begin() + static_cast<std::ptrdiff_t>(shaped.header_rows);
    Rows body(first_subject, shaped.range.end());
    dice.shuffle(body);
    body.insert(body.begin(), shaped.range.begin(), first_subject);
    Rows columns = transposed(body);
    if (shaped.has_free_columns) {
        dice.shuffle(columns);
    }
    return transposed(columns);
}

} // namespace agreement::testing
