#include "addin/cells/list.hpp"

#include "addin/text/unicode.hpp"

#include <boost/algorithm/string/join.hpp>

#include <algorithm>

namespace agreement::inline cells {
namespace {

bool has_semicolon(std::u16string_view text) {
    return text.find(u';') != std::u16string_view::npos;
}

} // namespace

Grid items_of(const Grid& option, const Grid& data) {
    if (option.cells.size() != 1 || option.texts.empty() || !has_semicolon(option.texts.front())) {
        return option;
    }
    const std::u16string_view whole = option.texts.front();
    const auto is_the_whole = [wanted = comparable(whole), semicolons = std::ranges::count(whole, u';')](auto text) {
        return std::ranges::count(text, u';') == semicolons && comparable(text) == wanted;
    };
    if (std::ranges::any_of(data.texts, is_the_whole)) {
        return option;
    }
    Grid items{0, 1, {}, {}};
    for (std::size_t start = 0; start < whole.size();) {
        const std::size_t stop = std::min(whole.find(u';', start), whole.size());
        if (const std::u16string_view item = trimmed(whole.substr(start, stop - start)); !item.empty()) {
            items.cells.push_back(Cell::of_text(static_cast<std::uint32_t>(items.rows++)));
            items.texts.push_back(item);
        }
        start = stop + 1;
    }
    return items.rows == 0 ? option : items;
}

std::string list_text(const std::vector<std::string>& items) {
    return boost::join(items, ";");
}

} // namespace agreement::inline cells
