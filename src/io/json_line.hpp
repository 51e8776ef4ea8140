#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace gridwright::io {

/// A value that is JSON already.
struct JsonText {
    std::string text;
};

/// Appends one object of JSON Lines to a text, with its keys in the order given. Any bytes make a
/// valid string: those that are not UTF-8 become U+FFFD, and control characters are escaped.
class JsonLine {
public:
    explicit JsonLine(std::string& text) : text_(text) {}

    template <class Value>
    JsonLine& add(std::string_view key, const Value& value) {
        text_ += opened_ ? ',' : '{';
        opened_ = true;
        append(key);
        text_ += ':';
        append(value);
        return *this;
    }

    /// Call it after at least one `add`.
    void close() { text_ += "}\n"; }

    /// The object that `fill(JsonLine&)` makes, as a value for another.
    static JsonText object(const auto& fill) {
        JsonText made;
        JsonLine json(made.text);
        fill(json);
        made.text += '}';
        return made;
    }

private:
    void append(std::string_view string);
    void append(const JsonText& json) { text_ += json.text; }
    void append(int number) { text_ += std::to_string(number); }

    void append(const std::map<std::string, std::string>& members);

    template <class Item>
    void append(const std::vector<Item>& items) {
        text_ += '[';
        for (const Item& item : items) {
            text_ += &item == items.data() ? "" : ",";
            append(item);
        }
        text_ += ']';
    }

    std::string& text_;
    bool opened_ = false;
};

}  // namespace gridwright::io
