#pragma once

#include "addin/uno/sheets.hpp"

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

namespace agreement::calc {

/// A cell's content: a number, a text or, as `{}`, nothing.
struct Value {
    Value() = default;
    Value(double number) : content(number) {}
    Value(int number) : Value(static_cast<double>(number)) {}
    Value(const char* text) : content(to_uno(text)) {}
    Value(const std::string& text) : content(to_uno(text)) {}

    Any content{OUString()};
};
using Table = std::vector<std::vector<Value>>;

/// Cells are named as in Calc: "B2", "B2:D4". Formulas are in English, with `;` between arguments.
class Sheet {
public:
    explicit Sheet(const Reference<css::sheet::XSpreadsheet>& sheet) : sheet_(sheet) {}

    /// Writes from this corner on. Text stays text, and short rows are padded.
    void put(std::string_view corner, const Table& table) const;
    void set_formula(std::string_view cell, std::string_view formula) const;
    void set_array_formula(std::string_view cells, std::string_view formula) const;
    /// As a user types it, in the interface's language.
    void type(std::string_view cell, std::string_view input) const;
    /// Rows count from 1.
    void insert_rows(int before, int count) const;
    /// Copies the top row of these cells to the others.
    void fill_down(std::string_view cells) const;

    /// Throws, with what the cell shows, if it holds no number.
    [[nodiscard]] double number(std::string_view cell) const;
    /// What the cell shows, such as "0.64" or "#VALUE!".
    [[nodiscard]] std::string text(std::string_view cell) const;

    [[nodiscard]] Reference<css::table::XCellRange> range(std::string_view cells) const;
    [[nodiscard]] const Reference<css::sheet::XSpreadsheet>& object() const { return sheet_; }

private:
    [[nodiscard]] Reference<css::table::XCell> cell_at(std::string_view cell) const;

    Reference<css::sheet::XSpreadsheet> sheet_;
};

/// An open document, which closes unsaved with this object.
class Workbook {
public:
    Workbook(const Context& context, const Document& document) : context_(context), document_(document) {}
    Workbook(const Workbook&) = delete;
    Workbook& operator=(const Workbook&) = delete;
    ~Workbook();

    [[nodiscard]] Sheet sheet(int index = 0) const;
    [[nodiscard]] Sheet sheet(std::string_view name) const;
    [[nodiscard]] Sheet add_sheet(std::string_view name) const;

    /// A hard recalculation.
    void recalculate() const;
    /// The name's ending picks the format: .ods, .fods, .xlsx or .pdf.
    void save_copy(const std::filesystem::path& file) const;
    void save_as(const std::filesystem::path& file, std::initializer_list<Property> options = {}) const;

    /// Runs a command of addin/ui/commands.hpp as a macro would, and returns its answer. A refusal throws
    /// std::runtime_error with the message.
    std::string run_command(std::string_view word, std::initializer_list<Property> settings = {}) const;
    /// Does what a menu entry with this URL does, such as ".uno:Undo".
    void dispatch(std::string_view url) const;

    [[nodiscard]] const Document& document() const { return document_; }

private:
    Context context_;
    Document document_;
};

} // namespace agreement::calc
