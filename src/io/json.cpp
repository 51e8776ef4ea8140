#include "io/json.hpp"

#include <algorithm>
#include <cmath>
#include <iterator>
#include <nlohmann/json.hpp>
#include <utility>

#include "core/utf8.hpp"

namespace gridwright::io {
namespace {

/// Hands the parser one byte at a time. It keeps the line and its rest in the reading.
class JsonBytes {
public:
    struct Iterator {
        using iterator_category = std::input_iterator_tag;
        using value_type = char;
        using difference_type = std::ptrdiff_t;
        using pointer = const char*;
        using reference = char;

        JsonBytes* bytes;

        char operator*() const { return bytes->character_.front(); }
        Iterator& operator++() {
            bytes->character_.remove_prefix(1);
            return *this;
        }
        /// Only ever compared with the end.
        bool operator==(const Iterator& /*end*/) const { return !bytes->fetch(); }
    };

    JsonBytes(JsonReading& reading, const NextLine& next_line)
        : reading_(reading), next_line_(next_line) {}

private:
    /// Returns whether there is a next byte.
    bool fetch() {
        if (!character_.empty()) {
            return true;
        }
        if (at_line_end_ && !take_line()) {
            return false;
        }
        std::string_view& rest = reading_.rest;
        at_line_end_ = rest.empty();
        if (at_line_end_) {
            character_ = "\n";
            return true;
        }
        const core::Character next = core::first_character(rest);
        character_ = next.valid ? rest.substr(0, next.bytes) : "\uFFFD";
        reading_.is_utf8 = reading_.is_utf8 && next.valid;
        rest.remove_prefix(next.bytes);
        return true;
    }

    bool take_line() {
        if (size_ > Json::max_bytes) {
            reading_.error = "the JSON is larger than the limit of 64 MiB";
            return false;
        }
        const std::optional<std::string_view> line = next_line_ ? next_line_() : std::nullopt;
        if (line) {
            reading_.rest = *line;
            size_ += line->size() + 1;
            ++reading_.line;
        }
        return line.has_value();
    }

    JsonReading& reading_;
    const NextLine& next_line_;
    std::string_view character_;  // the bytes of it that the parser has not had
    std::size_t size_ = 0;
    bool at_line_end_ = false;
};

class JsonBuilder final : public nlohmann::json_sax<nlohmann::json> {
public:
    explicit JsonBuilder(JsonReading& reading) : reading_(reading), open_{&holder_} {}

    [[nodiscard]] Json take_value() { return std::move(holder_.items.front()); }

    bool null() override { return add(Json::Kind::null); }
    bool boolean(bool value) override { return add(Json::Kind::boolean, value ? "true" : "false"); }
    bool number_integer(std::int64_t value) override {
        return add(Json::Kind::number, std::to_string(value));
    }
    bool number_unsigned(std::uint64_t value) override {
        return add(Json::Kind::number, std::to_string(value));
    }
    bool number_float(double value, const std::string& text) override {
        const bool is_whole = std::abs(value) < 1e15 && value == std::trunc(value);
        return is_whole ? number_integer(std::llround(value)) : add(Json::Kind::number, text);
    }
    bool string(std::string& text) override { return add(Json::Kind::string, text); }
    bool binary(binary_t& /*bytes*/) override { return false; }
    bool key(std::string& name) override {
        key_ = name;
        return true;
    }
    bool start_object(std::size_t /*size*/) override { return open(Json::Kind::object); }
    bool start_array(std::size_t /*size*/) override { return open(Json::Kind::list); }
    bool end_object() override { return end_array(); }
    bool end_array() override {
        open_.pop_back();
        return true;
    }

    /// The parser's message is `PLACE - CAUSE; last read: TEXT`, of which only the cause is kept.
    bool parse_error(std::size_t /*offset*/, const std::string& /*token*/,
                     const nlohmann::json::exception& error) override {
        std::string_view cause = error.what();
        cause = cause.substr(0, cause.find("; last read"));
        const std::size_t dash = cause.find(" - ");
        cause = dash != std::string_view::npos ? cause.substr(dash + 3) : "a number is too large";
        return fail("malformed JSON: " + std::string(cause));
    }

private:
    bool add(Json::Kind kind, std::string text = {}) {
        std::vector<Json>& items = open_.back()->items;
        // Doubling would take nearly three times the memory that the limit needs.
        if (items.size() > Json::max_values / 4) {
            items.reserve(items.size() + 1 + Json::max_values - count_);
        }
        items.push_back({kind, reading_.line, std::exchange(key_, {}), std::move(text)});
        return ++count_ <= Json::max_values || fail("the JSON is over the limit of " +
                                                    std::to_string(Json::max_values) + " values");
    }

    bool open(Json::Kind kind) {
        if (open_.size() > Json::max_depth) {
            return fail("the JSON is nested deeper than the limit of " +
                        std::to_string(Json::max_depth));
        }
        const bool fits = add(kind);
        open_.push_back(&open_.back()->items.back());
        return fits;
    }

    bool fail(std::string cause) {
        if (reading_.error.empty()) {
            reading_.error = std::move(cause);
        }
        return false;
    }

    JsonReading& reading_;
    Json holder_;
    std::vector<Json*> open_;  // only the last one grows, so the pointers stay valid
    std::string key_;
    std::size_t count_ = 0;
};

}  // namespace

const Json* Json::find(std::string_view name) const noexcept {
    const auto found = std::ranges::find_if(
        items, [&](const Json& item) { return item.key == name && item.kind != Kind::null; });
    return found != items.end() ? &*found : nullptr;
}

std::string_view Json::text_of(std::string_view name) const noexcept {
    const Json* const member = find(name);
    return member != nullptr ? std::string_view(member->text) : "";
}

std::span<const Json> Json::items_of(std::string_view name) const noexcept {
    const Json* const member = find(name);
    return member != nullptr ? std::span(member->items) : std::span<const Json>();
}

JsonReading read_json(std::string_view text, std::uint64_t line, const NextLine& next_line) {
    JsonReading reading = {.line = line, .rest = text};
    JsonBytes bytes(reading, next_line);
    JsonBuilder builder(reading);
    const JsonBytes::Iterator place = {&bytes};
    if (nlohmann::json::sax_parse(place, place, &builder, nlohmann::json::input_format_t::json,
                                  /*strict=*/false, /*ignore_comments=*/true)) {
        reading.value = builder.take_value();
    }
    return reading;
}

}  // namespace gridwright::io
