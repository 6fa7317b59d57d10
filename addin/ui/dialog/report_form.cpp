#include "addin/ui/dialog/report_form.hpp"

#include "addin/ui/dialog/form.hpp"
#include "addin/ui/report_sheet/styles.hpp"
#include "addin/uno/names.hpp"

#include <com/sun/star/awt/FontWeight.hpp>
#include <com/sun/star/awt/PushButtonType.hpp>
#include <com/sun/star/style/VerticalAlignment.hpp>

#include <algorithm>

namespace agreement::inline ui {
namespace {

struct Field {
    const char* word;
    Phrase label;
    Phrase tip;
};

constexpr std::array data_fields{
    Field{"layout", Phrase("~Layout:"), Phrase("What the rows and columns of the range stand for.")},
    Field{"header", Phrase("~Header row:"), Phrase("Whether the first row names the columns.")},
    Field{"ids", Phrase("Subject ~names:"), Phrase("Whether the first column names or numbers the subjects.")},
    Field{"totals", Phrase("~Totals:"), Phrase("Whether the last row and column hold totals.")},
    Field{"raters", Phrase("R~aters:"),
          Phrase("Headings or column numbers, such as Coder A; Coder B. Leave empty for all.")},
    Field{"missing", Phrase("~Missing code:"), Phrase("What means “not rated”, such as 99 or NA; ?")},
    Field{"incomplete", Phrase("Incomplete ~subjects:"), Phrase("What to do with subjects that lack some ratings.")},
};

constexpr std::array analysis_fields{
    Field{"coefficient", Phrase("Coe~fficient:"), Phrase("The report shows the others beside it.")},
    Field{"weights", Phrase("~Weights or form:"), Phrase("How much credit a near miss gets, or the form of the ICC.")},
    Field{"categories", Phrase("Category or~der:"),
          Phrase("The whole scale from low to high, such as Low; Medium; High, or a range that holds it.")},
    Field{"confidence", Phrase("Confidence le~vel (%):"), Phrase("From 50 to below 100.")},
    Field{"interval", Phrase("~Interval method:"),
          Phrase("Automatic takes the adjusted interval wherever the published one holds too little.")},
    Field{"language", Phrase("Report lan~guage:"), Phrase("The language of the report's text.")},
    Field{"options", Phrase("Further o~ptions:"),
          Phrase("As in a formula, such as \"reference\";\"Gold\";\"case\";TRUE")},
};

constexpr int margin = 8;
constexpr int label_width = 84;
constexpr int field_width = 108;
constexpr int column_width = label_width + field_width;
constexpr int inner_width = 2 * column_width + margin;
constexpr int line = 19;
constexpr int control_height = 15;
constexpr int button_width = 54;
constexpr int fields_top = 59;
constexpr int preview_top = fields_top + static_cast<int>(data_fields.size()) * line + 2;
constexpr int buttons_top = preview_top + 68;

class ReportForm {
public:
    ReportForm(const Invocation& invocation, ReportOrder& order)
        : invocation_(invocation), order_(order), reader_(invocation.document),
          form_(invocation, tr(product_name), inner_width + 2 * margin, buttons_top + control_height + margin) {
        add_range();
        add_fields(tr("Data"), data_fields, margin);
        add_fields(tr("Analysis"), analysis_fields, 2 * margin + column_width);
        add_preview();
        add_buttons();
        refresh();
    }

    Outcome run() {
        const bool is_ok = form_.run([this](const std::string& name) { take_change(name); });
        return is_ok ? Outcome::insert : outcome_;
    }

private:
    [[nodiscard]] Property label(const Text& text) const { return {"Label", invocation_.localised(text)}; }

    void add_label(const std::string& name, const Text& text, int x, int y) {
        form_.add("FixedText", name + " label", {x, y, label_width - 2, control_height},
                  {label(text), {"VerticalAlign", css::style::VerticalAlignment_MIDDLE}});
    }

    void add_range() {
        constexpr int right = margin + inner_width;
        add_label("range", tr("Input ~range:"), margin, margin);
        form_.add("Edit", "range",
                  {margin + label_width, margin, inner_width - label_width - button_width - 4, control_height},
                  {{"Text", order_.range}});
        form_.add("Button", "pick", {right - button_width, margin, button_width, control_height},
                  {label(tr("S~elect..."))});
        form_.add("FixedText", "reason", {margin + label_width, margin + line, inner_width - label_width, 18},
                  {{"MultiLine", true}, {"NoLabel", true}});
    }

    void add_fields(const Text& heading, std::span<const Field> fields, int x) {
        form_.add("FixedLine", heading.in(Language::english), {x, fields_top - 14, column_width, 10},
                  {label(heading), {"FontWeight", css::awt::FontWeight::BOLD}});
        int y = fields_top;
        for (const Field& field : fields) {
            add_label(field.word, tr(field.label), x, y);
            const css::awt::Rectangle frame(x + label_width, y, field_width, control_height);
            const Property tip{"HelpText", invocation_.localised(tr(field.tip))};
            if (alternatives_for(field.word, {}).empty()) {
                form_.add("Edit", field.word, frame, {tip, {"Text", choice_of(order_.choices, field.word)}});
            } else {
                form_.add("ListBox", field.word, frame, {tip, {"Dropdown", true}, {"LineCount", sal_Int16{12}}});
                lists_[field.word];
            }
            y += line;
        }
    }

    void add_preview() {
        form_.add("FixedLine", "verdict", {margin, preview_top, inner_width, 10},
                  {{"FontWeight", css::awt::FontWeight::BOLD}});
        form_.add("Edit", "account", {margin, preview_top + 13, inner_width, 48},
                  {{"MultiLine", true}, {"ReadOnly", true}, {"AutoVScroll", true}});
    }

    void add_buttons() {
        const auto type = [](css::awt::PushButtonType kind) {
            return Property("PushButtonType", static_cast<sal_Int16>(kind));
        };
        const auto frame = [](int x) { return css::awt::Rectangle(x, buttons_top, button_width, control_height); };
        constexpr int last = margin + inner_width - button_width;
        form_.add("Button", "ok", frame(last - button_width - 4),
                  {label(tr("~OK")), type(css::awt::PushButtonType_OK), {"DefaultButton", true}});
        form_.add("Button", "cancel", frame(last), {label(tr("~Cancel")), type(css::awt::PushButtonType_CANCEL)});
        form_.add("Button", "examples", frame(margin), {label(tr("E~xamples"))});
    }

    void take_change(const std::string& name) {
        if (name == "pick" || name == "examples") {
            outcome_ = name == "pick" ? Outcome::pick_range : Outcome::show_examples;
            form_.close();
            return;
        }
        if (name == "range") {
            order_.range = to_utf8(get_property<OUString>(form_[name], "Text"));
            reader_ = RangeReader(invocation_.document);
        } else if (const auto list = lists_.find(name); list != lists_.end()) {
            for (const auto chosen = get_property<Sequence<sal_Int16>>(form_[name], "SelectedItems");
                 const sal_Int16 index : elements(chosen)) {
                choose(name, list->second.at(static_cast<std::size_t>(index)).word);
            }
        } else if (name == "account" || name == "ok" || name == "cancel") {
            return;
        } else {
            order_.choices[name] = to_utf8(get_property<OUString>(form_[name], "Text"));
        }
        refresh();
    }

    /// Weights belong to a coefficient: choosing them settles it, and they go with it if the next has none such.
    void choose(const std::string& name, const std::string& word) {
        Choices& choices = order_.choices;
        choices[name] = word;
        if (name == "weights") {
            choices["coefficient"] = coefficient_;
        }
        const std::vector<Alternative> weights = alternatives_for("weights", choices);
        if (std::ranges::count(weights, choice_of(choices, "weights"), &Alternative::word) == 0) {
            choices.erase("weights");
        }
    }

    void show_list(const std::string& name, const Choices& choices) {
        const std::vector<Alternative>& offered = lists_[name] = alternatives_for(name, choices);
        std::vector<OUString> names;
        for (const Alternative& alternative : offered) {
            names.push_back(invocation_.localised(alternative.name));
        }
        if (get_property<Sequence<OUString>>(form_[name], "StringItemList") != to_sequence(names)) {
            set_property(form_[name], "StringItemList", to_sequence(names));
        }
        const auto chosen = std::ranges::find(offered, choice_of(choices, name), &Alternative::word);
        const auto index = static_cast<sal_Int16>(chosen == offered.end() ? 0 : chosen - offered.begin());
        set_property(form_[name], "SelectedItems", to_sequence<sal_Int16>({index}));
    }

    void refresh() {
        const Draft draft = draft_of(order_, reader_, Stage::preview);
        coefficient_ = choice_of(draft.choices, "coefficient");
        for (const auto& list : lists_) {
            show_list(list.first, draft.choices);
        }
        set_properties(form_["reason"], {label(draft.reason)});
        set_properties(form_["verdict"],
                       {label(draft.is_sound ? tr("How the data will be read") : tr("To settle first")),
                        {"TextColor", draft.is_sound ? Any() : Any(warning_red)}});
        set_property(form_["account"], "Text", invocation_.localised(draft.account + where_to_answer(draft)));
        set_property(form_["ok"], "Enabled", draft.is_sound);
    }

    /// The explanations are written for formulas. This names the fields for their options.
    [[nodiscard]] Text where_to_answer(const Draft& draft) const {
        const auto name_of_field = [&](const Field& field) {
            std::string name(field.label.in(invocation_.language));
            std::erase_if(name, [](char c) { return c == '~' || c == ':'; });
            return name;
        };
        std::vector<Text> hints;
        for (const auto& fields : {data_fields, analysis_fields}) {
            for (const Field& field : fields) {
                if (std::ranges::count(draft.cure, field.word, &Setting::word) > 0) {
                    hints.push_back(tr("For \"{0}\", use the field {1}.", field.word, name_of_field(field)));
                }
            }
        }
        hints.push_back(tr("An option without a field goes under {0}.", name_of_field(analysis_fields.back())));
        return draft.is_sound ? Text() : "\n" + joined(hints, " ");
    }

    const Invocation& invocation_;
    ReportOrder& order_;
    RangeReader reader_;
    Form form_;
    std::map<std::string, std::vector<Alternative>> lists_; ///< what each list offers now
    std::string coefficient_;                               ///< as shown, whether chosen or proposed
    Outcome outcome_ = Outcome::cancel;
};

} // namespace

Outcome ask_for_order(const Invocation& invocation, ReportOrder& order) {
    return ReportForm(invocation, order).run();
}

} // namespace agreement::inline ui
