#include "addin/text/translations.hpp"

#include <boost/test/unit_test.hpp>

#include <algorithm>
#include <regex>
#include <set>
#include <string>

namespace {

/// What a translation must keep: the arguments used, and the braces that belong to no place.
struct Places {
    std::set<int> arguments;
    std::ptrdiff_t other_braces = 0;
    bool mixes_numbered_and_plain = false;

    friend bool operator==(const Places&, const Places&) = default;
};

Places places_in(std::string_view view) {
    static const std::regex place(R"(\{(\d*)\})");
    const std::string text(view);
    Places places;
    int plain = 0;
    int numbered = 0;
    for (std::sregex_iterator match(text.begin(), text.end(), place); match != std::sregex_iterator(); ++match) {
        if (match->length(1) == 0) {
            places.arguments.insert(plain++);
        } else {
            places.arguments.insert(std::stoi(match->str(1)));
            ++numbered;
        }
    }
    places.mixes_numbered_and_plain = plain > 0 && numbered > 0;
    places.other_braces = std::ranges::count_if(std::regex_replace(text, place, ""),
                                                [](char letter) { return letter == '{' || letter == '}'; });
    return places;
}

} // namespace

BOOST_AUTO_TEST_CASE(places_may_be_reordered_but_not_lost_added_or_broken) {
    BOOST_CHECK(places_in("{} of {}") == places_in("{1}: {0}"));
    for (const char* wrong : {"{}", "{} {} {}", "{0} {0}", "{} {1}", "{} {} {"}) {
        BOOST_CHECK_MESSAGE(places_in("{} of {}") != places_in(wrong), wrong);
    }
}

BOOST_AUTO_TEST_CASE(every_translation_keeps_its_places) {
    for (const auto& [language, english, translated] : agreement::translations()) {
        BOOST_CHECK_MESSAGE(places_in(english) == places_in(translated), language << ": " << translated);
    }
}
