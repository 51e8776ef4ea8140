#include "gridwright/sudoku/transformation.hpp"

#include <algorithm>
#include <ostream>

#include "core/format.hpp"
#include "core/random.hpp"
#include "sudoku/grid_access.hpp"

namespace gridwright::sudoku {
namespace {

using Order = Transformation::Order;

bool is_order_from(int lowest, const Order& order) {
    unsigned present = 0;
    for (const int item : order) {
        present |= item >= lowest && item < lowest + 9 ? 1U << (item - lowest) : 0;
    }
    return present == 0x1FF;
}

bool is_line_order(const Order& lines) {
    for (int place = 0; place < 9; ++place) {
        if (lines[place] / 3 != lines[place - place % 3] / 3) {
            return false;
        }
    }
    return is_order_from(0, lines);
}

Order random_line_order(core::Rng& rng) {
    std::array groups = {0, 3, 6};
    rng.shuffle(groups);
    Order lines{};
    auto* next = lines.data();
    for (const int first : groups) {
        std::array group = {first, first + 1, first + 2};
        rng.shuffle(group);
        next = std::copy(group.begin(), group.end(), next);
    }
    return lines;
}

Order invert(const Order& order, int lowest) {
    Order inverse{};
    for (int place = 0; place < 9; ++place) {
        inverse[order[place] - lowest] = place + lowest;
    }
    return inverse;
}

void append_order(char name, const Order& order, int lowest, std::string& text) {
    text += {':', name};
    for (const int item : order) {
        text += static_cast<char>('1' + item - lowest);
    }
}

Order read_order(std::string_view text, int lowest) {
    Order order{};
    for (int place = 0; place < 9; ++place) {
        order[place] = text[place] - '1' + lowest;
    }
    return order;
}

}  // namespace

Transformation::Transformation(bool transposes, const Order& rows, const Order& columns,
                               const Order& digits)
    : transposes_(transposes), rows_(rows), columns_(columns), digits_(digits) {
    if (!is_line_order(rows)) {
        throw Error("a transformation's rows must be all nine, with each band's three together");
    }
    if (!is_line_order(columns)) {
        throw Error(
            "a transformation's columns must be all nine, with each stack's three together");
    }
    if (!is_order_from(1, digits)) {
        throw Error("a transformation's digits must be 1 to 9, each once");
    }
}

Transformation Transformation::random(std::uint64_t seed, std::uint64_t index) {
    core::Rng rng = core::Rng::for_item(seed, index);
    Transformation drawn;
    drawn.transposes_ = rng.below(2) == 1;
    drawn.rows_ = random_line_order(rng);
    drawn.columns_ = random_line_order(rng);
    rng.shuffle(drawn.digits_);
    return drawn;
}

Grid Transformation::apply(const Grid& grid) const noexcept {
    std::array<std::uint8_t, 10> names{};
    for (int digit = 1; digit <= 9; ++digit) {
        names[digit] = static_cast<std::uint8_t>(digits_[digit - 1]);
    }
    const int row_step = transposes_ ? 1 : 9;
    const int column_step = transposes_ ? 9 : 1;
    Grid result;
    std::uint8_t* cell = GridAccess::digits(result);
    for (const int row : rows_) {
        for (const int column : columns_) {
            *cell++ = names[grid.digits()[row * row_step + column * column_step]];
        }
    }
    return result;
}

Transformation Transformation::inverse() const noexcept {
    Transformation undo;
    undo.transposes_ = transposes_;
    undo.rows_ = invert(transposes_ ? columns_ : rows_, 0);
    undo.columns_ = invert(transposes_ ? rows_ : columns_, 0);
    undo.digits_ = invert(digits_, 1);
    return undo;
}

Transformation Transformation::then(const Transformation& next) const noexcept {
    // Transposing after a reordering equals transposing first, with rows and columns exchanged.
    const Order& rows = next.transposes_ ? columns_ : rows_;
    const Order& columns = next.transposes_ ? rows_ : columns_;
    Transformation both;
    both.transposes_ = transposes_ != next.transposes_;
    for (int place = 0; place < 9; ++place) {
        both.rows_[place] = rows[next.rows_[place]];
        both.columns_[place] = columns[next.columns_[place]];
        both.digits_[place] = next.digits_[digits_[place] - 1];
    }
    return both;
}

std::string Transformation::to_string() const {
    std::string text = transposes_ ? "T" : "N";
    append_order('r', rows_, 0, text);
    append_order('c', columns_, 0, text);
    append_order('d', digits_, 1, text);
    return text;
}

Transformation Transformation::parse(std::string_view text) {
    const std::string model = Transformation().to_string();
    const auto fits = [](char read, char modelled) {
        const auto is_digit = [](char character) { return character >= '1' && character <= '9'; };
        return read == modelled || (read == 'T' && modelled == 'N') ||
               (is_digit(read) && is_digit(modelled));
    };
    if (!std::equal(text.begin(), text.end(), model.begin(), model.end(), fits)) {
        throw Error(core::format("'{}' is not a transformation such as {}", text, model));
    }
    const auto after = [&](char name) { return text.substr(text.find(name) + 1); };
    return {text.front() == 'T', read_order(after('r'), 0), read_order(after('c'), 0),
            read_order(after('d'), 1)};
}

std::ostream& operator<<(std::ostream& out, const Transformation& transformation) {
    return out << transformation.to_string();
}

}  // namespace gridwright::sudoku
