#pragma once

#include "tests/calc/harness/workbook.hpp"

#include <string>
#include <vector>

namespace agreement::calc {

struct ChangedCell {
    std::string workbook;
    std::string sheet;
    std::string cell;
    Value now; ///< an error as the text that it shows
};

/// The frozen workbooks are never rewritten. A result that was changed on purpose gets a row here, and an upgrade
/// step in the changelog. A failing test prints the row.
inline const std::vector<ChangedCell> changed_on_purpose{
    {"released.ods", "Formulas", "A12", 0.042140729265144},
    {"released.ods", "Formulas", "A14", 0.042140729265144},
    {"released.ods", "Formulas", "A16", 0.0419151831332589},
    {"released.ods", "Formulas", "A18", -0.0109205461914983},
    {"released.ods", "Formulas", "A20", 0.663026484602834},
    {"released.ods", "Formulas", "A22", 0.0358369808703063},
    {"released.ods", "Formulas", "A89", 0.0668872140439511},
    {"released.ods", "Formulas", "A90", 0.562760554312568},
    {"released.ods", "Formulas", "A116", 0.202238060157387},
    {"released.ods", "Formulas", "A117", 0.630362152346668},
    {"released.ods", "Formulas", "A130", 0.187578171530754},
    {"released.ods", "Formulas", "A131", 0.776767024333701},
    {"released.ods", "Formulas", "A134", 0.989449226255552},
    {"released.ods", "Formulas", "A136", 0.319877025667697},
    {"released.ods", "Formulas", "A184", -0.460723381791008},
    {"released.ods", "Formulas", "A185", 0.191417664307493},
    {"released.ods", "Formulas", "A186", -0.812876466838396},
    {"released.ods", "Formulas", "A187", 0.416288888262349},
    {"released.ods", "Formulas", "A192",
     "Agreement between the three raters was moderate, Fleiss' κ = .42, 95% CI [.20, .63], z = 5.00, p < .001 (24 "
     "subjects, each rated by 3 raters; adjusted interval for small samples)."},
    {"released.ods", "Formulas", "A200", 0.202238060157387},
    {"reports-1.0.ods", "Essays report", "A7", "Method: asymptotic interval."},
    {"reports-1.0.ods", "Essays report", "A23", "Adjusted interval for small samples: Low, High."},
    {"reports-1.0.ods", "Essays report", "D20", 0.474427018021766},
    {"reports-1.0.ods", "Essays report", "D22", 0.38099794188204},
    {"reports-1.0.ods", "Essays report", "E20", 0.874876565549008},
    {"reports-1.0.ods", "Essays report", "E22", 0.831634271236832},
    {"reports-1.0.ods", "Essays report", "K8", 0.258669067387487},
    {"reports-1.0.ods", "Essays report", "K10", 0.280510762179855},
    {"reports-1.0.ods", "Essays report", "L8", 0.141780480139755},
    {"reports-1.0.ods", "Essays report", "L10", 0.170125567174937},
    {"reports-1.0.ods", "Posts", "B19", 0.24159691150945},
    {"reports-1.0.ods", "Posts", "B20", 0.775457341330255},
    {"reports-1.0.ods", "Posts report", "A7", "Method: adjusted interval for small samples."},
    {"reports-1.0.ods", "Posts report", "A8",
     "Agreement between the four raters was moderate, Fleiss' κ = .54, 95% CI [.24, .78], z = 5.88, p < .001 (10 "
     "subjects, each rated by 4 raters; adjusted interval for small samples)."},
    {"reports-1.0.ods", "Posts report", "A33", "Method: adjusted interval for small samples."},
    {"reports-1.0.ods", "Posts report", "A52", "Method: adjusted interval for small samples."},
    {"reports-1.0.ods", "Posts report", "A59", "Standard error under the null hypothesis"},
    {"reports-1.0.ods", "Posts report", "A60", "Test statistic z"},
    {"reports-1.0.ods", "Posts report", "A61", "p-value"},
    {"reports-1.0.ods", "Posts report", "A62", "Observed agreement"},
    {"reports-1.0.ods", "Posts report", "A63", "Chance agreement"},
    {"reports-1.0.ods", "Posts report", "A64", "Subjects used"},
    {"reports-1.0.ods", "Posts report", "A65", "Subjects left out"},
    {"reports-1.0.ods", "Posts report", "A66", "Raters"},
    {"reports-1.0.ods", "Posts report", "A67", "Categories"},
    {"reports-1.0.ods", "Posts report", "A68", "Label (Landis and Koch)"},
    {"reports-1.0.ods", "Posts report", "A69", "Method of the standard error"},
    {"reports-1.0.ods", "Posts report", "A70", "Method of the interval"},
    {"reports-1.0.ods", "Posts report", "A71", ""},
    {"reports-1.0.ods", "Posts report", "A72", ""},
    {"reports-1.0.ods", "Posts report", "B6", 0.24159691150945},
    {"reports-1.0.ods", "Posts report", "C6", 0.775457341330255},
    {"reports-1.0.ods", "Posts report", "C97", "adjusted interval for small samples"},
    {"reports-1.0.ods", "Posts report", "C98", "adjusted interval for small samples"},
    {"reports-1.0.ods", "Posts report", "D30", 0.216299014983204},
    {"reports-1.0.ods", "Posts report", "D31", 0.068598502846671},
    {"reports-1.0.ods", "Posts report", "D32", 0.140529424839458},
    {"reports-1.0.ods", "Posts report", "D47", 0.24159691150945},
    {"reports-1.0.ods", "Posts report", "D48", 0.259006864093467},
    {"reports-1.0.ods", "Posts report", "D49", 0.256689976559112},
    {"reports-1.0.ods", "Posts report", "D50", 0.504459984372741},
    {"reports-1.0.ods", "Posts report", "D51", 0.251485733611683},
    {"reports-1.0.ods", "Posts report", "E30", 0.860517842861019},
    {"reports-1.0.ods", "Posts report", "E31", 0.729211992476508},
    {"reports-1.0.ods", "Posts report", "E32", 0.842949830674469},
    {"reports-1.0.ods", "Posts report", "E47", 0.775457341330255},
    {"reports-1.0.ods", "Posts report", "E48", 0.785567448076786},
    {"reports-1.0.ods", "Posts report", "E49", 0.782728208456206},
    {"reports-1.0.ods", "Posts report", "E50", 0.855152138970804},
    {"reports-1.0.ods", "Posts report", "E51", 0.78346339485629},
    {"reports-1.0.ods", "Posts report", "E57", 0.24159691150945},
    {"reports-1.0.ods", "Posts report", "E58", 0.775457341330255},
    {"reports-1.0.ods", "Posts report", "E59", 0.0922422566831078},
    {"reports-1.0.ods", "Posts report", "E60", 5.87566644955772},
    {"reports-1.0.ods", "Posts report", "E61", 4.21145555889468e-09},
    {"reports-1.0.ods", "Posts report", "E62", 0.7},
    {"reports-1.0.ods", "Posts report", "E63", 0.345},
    {"reports-1.0.ods", "Posts report", "E64", 10},
    {"reports-1.0.ods", "Posts report", "E65", 0},
    {"reports-1.0.ods", "Posts report", "E66", 4},
    {"reports-1.0.ods", "Posts report", "E67", 3},
    {"reports-1.0.ods", "Posts report", "E68", "moderate"},
    {"reports-1.0.ods", "Posts report", "E69", "linearisation (Gwet)"},
    {"reports-1.0.ods", "Posts report", "E70", "adjusted interval for small samples"},
    {"reports-1.0.ods", "Posts report", "E71", ""},
    {"reports-1.0.ods", "Posts report", "E72", ""},
    {"reports-1.0.ods", "Posts report", "G97", 0.24159691150945},
    {"reports-1.0.ods", "Posts report", "G98", 0.775457341330255},
    {"reports-1.0.ods", "Posts report", "K8", 0.41740061871643},
    {"reports-1.0.ods", "Posts report", "K9", 0.375845941597773},
    {"reports-1.0.ods", "Posts report", "K10", 0.415026130716098},
    {"reports-1.0.ods", "Posts report", "L8", 0.226818209161385},
    {"reports-1.0.ods", "Posts report", "L9", 0.284767548032063},
    {"reports-1.0.ods", "Posts report", "L10", 0.287394275118913},
    {"reports-1.0.ods", "Knees", "B27",
     "Agreement between the three raters was excellent, ICC(2,1) = .93, 95% CI [.82, .98], F(13, 26) = 54.03, "
     "one-sided p < .001 (14 subjects, each rated by 3 raters; two-way random effects, absolute agreement, single "
     "rating)."},
    {"reports-1.0.ods", "Knees report", "A7", "Method: F distribution. The p-value is one-sided."},
    {"reports-1.0.ods", "Knees report", "A8",
     "Agreement between the three raters was excellent, ICC(2,1) = .93, 95% CI [.82, .98], F(13, 26) = 54.03, "
     "one-sided p < .001 (14 subjects, each rated by 3 raters; two-way random effects, absolute agreement, single "
     "rating)."},
    {"reports-1.0.ods", "Knees report", "A79",
     "Adjusted interval for small samples: Krippendorff's α (interval metric)."},
    {"reports-1.0.ods", "Knees report", "A88", "p-value, one-sided"},
    {"reports-1.0.ods", "Knees report", "D77", 0.855019021956322},
    {"reports-1.0.ods", "Knees report", "E77", 0.962611244848174},
    {"reports-1.0.ods", "Agreement", "A7", "Methode: asymptotisch interval."},
    {"reports-1.0.ods", "Agreement", "A8",
     "De overeenstemming tussen de vier beoordelaars was matig, Fleiss' κ = .53, 95%-BI [.41, .65], z = 14.23, p < "
     ".001 (60 onderwerpen, elk door 4 beoordelaars)."},
    {"reports-1.0.ods", "Agreement 2", "A7", "Method: asymptotic interval."},
    {"reports-1.0.ods", "Agreement 3", "A7",
     "Method: percentile bootstrap interval, 2000 resamples. With few subjects or a rare category, this interval can "
     "be too narrow. “All figures” gives adjusted limits."},
};

} // namespace agreement::calc
