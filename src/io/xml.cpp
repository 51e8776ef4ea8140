#include "io/xml.hpp"

#include <algorithm>
#include <pugixml.hpp>
#include <utility>

#include "gridwright/error.hpp"

namespace gridwright::io {
namespace {

constexpr std::size_t block_bytes = 256;

pugi::xml_node node_of(void* node) noexcept {
    return pugi::xml_node(static_cast<pugi::xml_node_struct*>(node));
}

/// An upper bound that needs no parsing.
std::size_t most_nodes(std::string_view text) noexcept {
    std::size_t count = 0;
    for (std::size_t index = 0; index + 1 < text.size(); ++index) {
        count += (text[index] == '<' && text[index + 1] != '/') || text[index] == '=' ? 1 : 0;
    }
    return count;
}

struct DepthCheck final : pugi::xml_tree_walker {
    pugi::xml_node too_deep;

    bool for_each(pugi::xml_node& node) override {
        if (depth() >= XmlDocument::max_depth && node.type() == pugi::node_element) {
            too_deep = node;
        }
        return too_deep.empty();
    }
};

void append_text(pugi::xml_node node, std::string& text) {
    text += node.value();
    for (const pugi::xml_node child : node.children()) {
        append_text(child, text);
    }
}

std::string describe(const pugi::xml_parse_result& result) {
    if (result.status == pugi::status_end_element_mismatch) {
        return "a tag is not closed, or closed by another name";
    }
    std::string text = result.description();
    text.front() = static_cast<char>(text.front() | ('a' - 'A'));
    return text;
}

}  // namespace

struct XmlDocument::State {
    std::string text;
    /// The line on which each block of `text` starts.
    std::vector<std::uint64_t> block_lines;
    pugi::xml_document tree;

    void number_lines(std::uint64_t line) {
        for (std::size_t start = 0; start <= text.size(); start += block_bytes) {
            block_lines.push_back(line);
            line += std::ranges::count(std::string_view(text).substr(start, block_bytes), '\n');
        }
    }

    [[nodiscard]] std::uint64_t line_at(std::ptrdiff_t place) const noexcept {
        const std::size_t offset = std::clamp<std::ptrdiff_t>(place, 0, std::ssize(text));
        const char* const end = text.data() + offset;
        return block_lines[offset / block_bytes] +
               std::count(end - offset % block_bytes, end, '\n');
    }
};

XmlDocument::XmlDocument(std::string text, const std::string& name, std::uint64_t first_line)
    : state_(std::make_unique<State>()) {
    if (text.size() > max_bytes) {
        throw Error(name, first_line, "the XML is larger than the limit of 64 MiB");
    }
    if (most_nodes(text) > max_nodes) {
        throw Error(name, first_line,
                    "the XML is over the limit of " + std::to_string(max_nodes) +
                        " elements and attributes");
    }
    state_->text = std::move(text);
    state_->number_lines(first_line);
    const pugi::xml_parse_result result = state_->tree.load_buffer(
        state_->text.data(), state_->text.size(), pugi::parse_default | pugi::parse_embed_pcdata,
        pugi::encoding_utf8);
    if (!result) {
        throw Error(name, state_->line_at(result.offset), "malformed XML: " + describe(result));
    }
    if (DepthCheck check; !state_->tree.traverse(check)) {
        throw Error(name, state_->line_at(check.too_deep.offset_debug()),
                    "the XML is nested deeper than the limit of " + std::to_string(max_depth));
    }
}

XmlDocument::~XmlDocument() = default;

std::vector<XmlElement> XmlDocument::roots() const {
    return XmlElement(*this, state_->tree.internal_object()).children();
}

std::string_view XmlElement::name() const noexcept {
    return node_of(node_).name();
}

std::optional<std::string_view> XmlElement::attribute(const char* name) const noexcept {
    const pugi::xml_attribute found = node_of(node_).attribute(name);
    return found.empty() ? std::nullopt : std::optional<std::string_view>(found.value());
}

std::string XmlElement::text() const {
    std::string text;
    append_text(node_of(node_), text);
    return text;
}

std::vector<XmlElement> XmlElement::children() const {
    std::vector<XmlElement> elements;
    for (const pugi::xml_node child : node_of(node_).children()) {
        if (child.type() == pugi::node_element) {
            elements.push_back(XmlElement(*document_, child.internal_object()));
        }
    }
    return elements;
}

std::uint64_t XmlElement::line() const noexcept {
    return document_->state_->line_at(node_of(node_).offset_debug());
}

}  // namespace gridwright::io
