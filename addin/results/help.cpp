#include "addin/results/help.hpp"

#include "addin/analysis/names.hpp"
#include "addin/results/table.hpp"

namespace agreement::inline results {

Answer help_table(const Settings& settings, const std::vector<HelpLine>& results, Language language) {
    Table table(language, {tr("Kind"), tr("Word"), tr("Meaning")});
    Method method{settings.coefficient, {}, {}, {}};
    if (settings.purpose == Purpose::analysis && settings.coefficient == Coefficient::icc) {
        for (const Keyword<IccForm>& form : form_words()) {
            method.form = form.value;
            table.row(tr("form"), Text(form.word), variant_of(method));
        }
    } else if (settings.purpose == Purpose::analysis && !takes_measurements(settings.coefficient)) {
        const bool of_alpha = settings.coefficient == Coefficient::alpha;
        for (const Keyword<Metric>& metric : metric_words(settings.coefficient)) {
            const Text name = name_of(metric.value, settings.coefficient);
            table.row(of_alpha ? tr("metric") : tr("weights"), Text(metric.word),
                      name.empty() ? tr("no weights") : name);
        }
    }
    for (const HelpLine& result : results) {
        table.row(tr("result"), Text(result.word), result.meaning);
    }
    for (const Option& option : all_options()) {
        if (option.applies(settings)) {
            table.row(tr("option"), Text(option.word), tr(option.meaning));
        }
    }
    return std::move(table).finish();
}

} // namespace agreement::inline results
