#include "addin/cells/refusal.hpp"

#include "addin/text/unicode.hpp"

namespace agreement::inline cells {

Text at(const Place& place, const Text& text) {
    if (place.row && place.column) {
        return tr("Row {0}, column {1}: {2}", *place.row + 1, *place.column + 1, text);
    }
    if (place.row) {
        return tr("Row {0}: {1}", *place.row + 1, text);
    }
    return place.column ? tr("Column {0}: {1}", *place.column + 1, text) : text;
}

Text in_quotes(std::string_view text) {
    constexpr std::size_t longest = 60;
    return "“" + shortened(text, longest) + "”";
}

void refuse_data(const Place& place, const Text& reason, Cure cure) {
    throw Refusal(Error::unreadable, reason, place, std::move(cure));
}

void refuse_argument(const Text& reason, Cure cure) {
    throw Refusal(Error::bad_argument, reason, {}, std::move(cure));
}

void refuse_size(const Text& reason, const Place& place) {
    throw Refusal(Error::past_limit, reason, place);
}

} // namespace agreement::inline cells
