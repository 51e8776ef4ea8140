// Lines that go round a few classes of digits.

#include "core/format.hpp"
#include "sudoku/variants/variant.hpp"

namespace gridwright::sudoku::variant {
namespace {

/// Any `count` cells in a row have digits of different classes.
struct Classes {
    int count;
    std::function<int(int digit)> of;
};

Classes thirds(const Clue& clue) {
    if (clue.side % 3 != 0) {
        throw Error("it needs a side that three divides");
    }
    return {3, [size = clue.side / 3](int digit) { return (digit - 1) / size; }};
}

Classes remainders(const Clue& clue) {
    const int modulus = clue.value_or(3);
    if (modulus < 2 || modulus > clue.side) {
        throw Error("its modulus must be from 2 to the side");
    }
    return {modulus, [=](int digit) { return digit % modulus; }};
}

template <Classes (*ClassesOf)(const Clue&)>
Variant cycle(std::string_view name, std::string_view rule, Form form, Stroke stroke) {
    return {
        .name = name,
        .rule = rule,
        .form = form,
        .holds =
            [](const Clue& clue, Filling digits) {
                const Classes classes = ClassesOf(clue);
                bool holds = true;
                for (int distance = 1; distance < classes.count; ++distance) {
                    holds =
                        holds &&
                        all_pairs(
                            clue.cells, digits,
                            [&](int a, int b) { return classes.of(a) != classes.of(b); }, distance);
                }
                return holds;
            },
        .lower =
            [](const Clue& clue, Primitives& primitives) {
                const Classes classes = ClassesOf(clue);
                const int same = primitives.relation(
                    [&](int a, int b) { return classes.of(a) == classes.of(b); });
                const int other = primitives.relation(
                    [&](int a, int b) { return classes.of(a) != classes.of(b); });
                for (int distance = 1; distance <= classes.count; ++distance) {
                    primitives.add_pairs(clue.cells, distance < classes.count ? other : same,
                                         distance);
                }
            },
        .look = {Layer::wide_lines, stroke},
    };
}

}  // namespace

Family cycles() {
    Variant modular = cycle<remainders>(
        "modular",
        "Any 3 digits in a row on a dotted teal line leave different remainders when divided by 3.",
        Form::line(0, 1), {0.17, 0x52BDB4, Stroke::Pattern::dotted});
    modular.tell = [](const Clue& clue) {
        return core::format(
            "Any {0} digits in a row on a dotted teal line leave different remainders when divided "
            "by {0}.",
            clue.value_or(3));
    };
    return {cycle<thirds>(
                "entropic",
                "Any 3 digits in a row on a dashed orange line are a low, a middle and a high one.",
                Form::line(), {0.22, 0xFBBE86, Stroke::Pattern::dashed}),
            modular};
}

}  // namespace gridwright::sudoku::variant
