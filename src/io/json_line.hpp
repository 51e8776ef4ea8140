#pragma once

#include <concepts>
#include <map>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "gridwright/status.hpp"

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

    /// Adds the list of the objects that `fill(JsonLine&, item)` makes.
    JsonLine& add_objects(std::string_view key, const auto& items, const auto& fill) {
        add(key, JsonText{"["});
        for (bool is_first = true; const auto& item : items) {
            text_ += std::exchange(is_first, false) ? "" : ",";
            JsonLine json(text_);
            fill(json, item);
            text_ += '}';
        }
        text_ += ']';
        return *this;
    }

    /// Adds the members of a JSON object that has no space around it. An empty text has none.
    JsonLine& merge(std::string_view object);
    /// Adds what opens a result: any `source`, the `status`, and the members of `puzzle`.
    JsonLine& begin_result(std::string_view source, Status status, std::string_view puzzle = {});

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

    /// The JSON of a string, a number or a list.
    static std::string value(const auto& item) {
        std::string text;
        JsonLine(text).append(item);
        return text;
    }

private:
    void append(std::string_view string);
    void append(const JsonText& json) { text_ += json.text; }
    void append(std::same_as<bool> auto value) { text_ += value ? "true" : "false"; }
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
