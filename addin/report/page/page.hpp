#pragma once

#include <cstdint>
#include <string>
#include <vector>

// A report sheet on paper: what stands where. Positions count from 0, and lengths are in 1/100 mm.
namespace agreement::inline report {

/// Each is a named cell style.
enum class Look : std::uint8_t {
    page,
    title,
    subtitle,
    heading,
    paragraph,
    sentence,
    note,
    warning,
    header,
    header_of_figures,
    header_of_matrix,
    name,
    key_figure,
    figure,
    count,
    share,
    matrix_value,
    matrix_figure,
    working,
    // These show through conditional formats.
    outgrown,
    whole,
    tiny,
    heat_1,
    heat_2,
    heat_3,
    heat_4,
    heat_5,
};

struct Area {
    int row = 0;
    int column = 0;
    int rows = 1;
    int columns = 1;
};

/// The same look for every cell of an area, whose columns are merged in each row.
struct Strip {
    Area area;
    Look look = Look::page;
    std::vector<std::string> formulas; ///< one for each row
    bool wraps = false;
};

struct Condition {
    std::string formula; ///< as it reads in the first cell
    Look look;
};

struct ConditionalArea {
    Area area;
    std::vector<Condition> conditions; ///< the first that holds counts
};

enum class ChartKind : std::uint8_t {
    bars,                ///< of the columns label, value and how low the axis must reach
    bars_with_intervals, ///< and the reach of the interval down and up
    differences,         ///< of the columns mean, difference, bias, lower and upper limit
};

struct PlannedChart {
    ChartKind kind;
    Area frame;
    Area data;
    std::string title;
    std::string x_title;
    std::string y_title;
};

inline constexpr int page_margin = 1500;

struct Page {
    std::vector<int> widths; ///< of the columns that show; hidden working columns follow
    std::vector<int> heights;
    std::vector<Strip> strips;
    std::vector<Area> spare_rows; ///< room for a table to grow, which shows no rules
    std::vector<ConditionalArea> conditionals;
    std::vector<PlannedChart> charts;
    std::vector<int> page_starts; ///< rows
};

} // namespace agreement::inline report
