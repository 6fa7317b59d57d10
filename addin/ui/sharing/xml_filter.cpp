#include "addin/ui/sharing/xml_filter.hpp"

#include <boost/algorithm/string/replace.hpp>

#include <algorithm>
#include <stdexcept>
#include <vector>

namespace agreement::inline ui {
namespace {

constexpr std::string_view value_opening = "=\"";

class XmlCopier {
public:
    explicit XmlCopier(const XmlRule& rule) : rule_(rule) {}

    void add(std::string_view text) {
        if (open_.size() <= first_left_out_) {
            copy_ += text;
        }
    }

    void open(std::string_view text) {
        StartTag tag(text, open_.empty() ? "" : open_.back().name);
        open_.push_back({tag.name(), copy_.size()});
        if (open_.size() <= first_left_out_) {
            leave_out(rule_(tag));
            add(tag.text());
        }
    }

    void close(std::string_view text) {
        if (open_.empty()) {
            throw std::runtime_error("unbalanced XML");
        }
        add(text);
        open_.pop_back();
        if (open_.size() == first_left_out_) {
            first_left_out_ = none;
        }
    }

    std::string finish() && { return std::move(copy_); }

private:
    struct OpenElement {
        std::string_view name;
        std::size_t start; ///< in the copy
    };

    void leave_out(std::string_view name) {
        if (name.empty()) {
            return;
        }
        const auto named = std::ranges::find(open_.rbegin(), open_.rend(), name, &OpenElement::name);
        // Where no such element is open, the safe reading is that the tag itself must go.
        first_left_out_ = named == open_.rend() ? open_.size() - 1 : static_cast<std::size_t>(open_.rend() - named) - 1;
        copy_.resize(open_[first_left_out_].start);
    }

    static constexpr std::size_t none = std::string::npos;

    const XmlRule& rule_;
    std::string copy_;
    std::vector<OpenElement> open_;
    std::size_t first_left_out_ = none; ///< in `open_`
};

} // namespace

StartTag::StartTag(std::string_view text, std::string_view parent)
    : text_(text), name_(text.substr(1, text.find_first_of(" \n/>") - 1)), parent_(parent) {}

std::size_t StartTag::start_of(std::string_view attribute) const {
    for (std::size_t at = text_.find(attribute); at != std::string::npos; at = text_.find(attribute, at + 1)) {
        if (text_[at - 1] == ' ' && text_.compare(at + attribute.size(), value_opening.size(), value_opening) == 0) {
            return at;
        }
    }
    return std::string::npos;
}

std::optional<std::string> StartTag::attribute(std::string_view name) const {
    const std::size_t start = start_of(name);
    if (start == std::string::npos) {
        return std::nullopt;
    }
    const std::size_t first = start + name.size() + value_opening.size();
    std::string value = text_.substr(first, text_.find('"', first) - first);
    if (value.find('&') != std::string::npos) {
        for (const auto& [escape, character] : {std::pair{"&quot;", "\""},
                                                {"&apos;", "'"},
                                                {"&lt;", "<"},
                                                {"&gt;", ">"},
                                                {"&#10;", "\n"},
                                                {"&#x0a;", "\n"},
                                                {"&#x0A;", "\n"},
                                                {"&amp;", "&"}}) {
            boost::replace_all(value, escape, character);
        }
    }
    return value;
}

bool StartTag::remove(std::string_view attribute) {
    const std::size_t start = start_of(attribute);
    if (start == std::string::npos) {
        return false;
    }
    const std::size_t last_quote = text_.find('"', start + attribute.size() + value_opening.size());
    text_.erase(start - 1, last_quote - start + 2);
    return true;
}

std::string filtered_xml(std::string_view xml, const XmlRule& rule) {
    XmlCopier copier(rule);
    for (std::size_t start = xml.find('<'); start != std::string_view::npos; start = xml.find('<')) {
        const std::size_t end = xml.find('>', start);
        if (end == std::string_view::npos) {
            throw std::runtime_error("unfinished XML");
        }
        copier.add(xml.substr(0, start));
        const std::string_view tag = xml.substr(start, end + 1 - start);
        if (tag.starts_with("<?") || tag.starts_with("<!")) {
            copier.add(tag);
        } else if (tag.starts_with("</")) {
            copier.close(tag);
        } else {
            copier.open(tag);
            if (tag.ends_with("/>")) {
                copier.close("");
            }
        }
        xml.remove_prefix(end + 1);
    }
    return std::move(copier).finish();
}

} // namespace agreement::inline ui
