#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace gridwright::io {

class XmlDocument;

/// A view of one element, valid as long as its document. Its strings are the file's own bytes with
/// the five XML entities and numeric references decoded, so they are not safe to print.
class XmlElement {
public:
    [[nodiscard]] std::string_view name() const noexcept;
    [[nodiscard]] std::optional<std::string_view> attribute(const char* name) const noexcept;
    /// All the text inside it, that of inner elements included.
    [[nodiscard]] std::string text() const;
    [[nodiscard]] std::vector<XmlElement> children() const;
    /// The line of its opening tag.
    [[nodiscard]] std::uint64_t line() const noexcept;

private:
    friend class XmlDocument;
    XmlElement(const XmlDocument& document, void* node) : document_(&document), node_(node) {}

    const XmlDocument* document_;
    void* node_;
};

/// XML in memory. A DOCTYPE is passed over: no DTD is loaded and no entity of one is expanded.
class XmlDocument {
public:
    static constexpr std::size_t max_bytes = std::size_t{64} << 20;
    /// Elements and attributes together, which bounds the memory.
    static constexpr std::size_t max_nodes = 4'500'000;
    static constexpr int max_depth = 64;

    /// `text` has LF line ends, and starts on line `first_line` of the file `name`. Throws Error
    /// with the line if it is malformed or past a limit.
    XmlDocument(std::string text, const std::string& name, std::uint64_t first_line = 1);
    XmlDocument(const XmlDocument&) = delete;
    XmlDocument& operator=(const XmlDocument&) = delete;
    ~XmlDocument();

    /// The outermost elements: one, or several if files were joined.
    [[nodiscard]] std::vector<XmlElement> roots() const;

private:
    friend class XmlElement;
    struct State;
    std::unique_ptr<State> state_;
};

/// `text` as the content of an element. It is not fit for an attribute, since quotes stay.
[[nodiscard]] inline std::string xml_escaped(std::string_view text) {
    std::string safe;
    for (const char& byte : text) {
        safe += byte == '&'   ? "&amp;"
                : byte == '<' ? "&lt;"
                : byte == '>' ? "&gt;"
                              : std::string_view(&byte, 1);
    }
    return safe;
}

}  // namespace gridwright::io
