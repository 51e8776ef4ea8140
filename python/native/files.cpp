// Reading and writing both kinds of puzzle.

#include "call.hpp"
#include "core/format.hpp"
#include "core/text.hpp"
#include "gridwright/nonogram/stream.hpp"
#include "gridwright/sudoku/stream.hpp"
#include "gridwright/sudoku/writer.hpp"
#include "io/output_file.hpp"
#include "sudoku_arrays.hpp"

namespace gridwright::python {
namespace {

using nonogram::Nonogram;

/// A text, or the path of a file.
using Source = std::variant<nb::bytes, std::filesystem::path>;

/// Each with its line.
template <class Item>
using Lines = std::vector<std::pair<std::uint64_t, Item>>;

template <class Formats>
auto format_in(const Formats& formats, std::string_view kind, std::string_view name) {
    std::vector<std::string> names;
    for (const auto& format : formats) {
        if (names.emplace_back(format.name) == name) {
            return format.format;
        }
    }
    throw Error(core::format("a {} format must be one of {}", kind, core::listed(names, "or")));
}

sudoku::Format sudoku_format(std::string_view name) {
    return format_in(sudoku::list_formats(), "Sudoku", name);
}

nonogram::Format nonogram_format(std::string_view name) {
    return format_in(nonogram::list_formats(), "nonogram", name);
}

/// The two readers, with one face. `read` appends the next few puzzles or errors, and returns false
/// once there are none.
struct SudokuReader {
    using Item = sudoku::Entry;
    /// The format, the boxes, the alphabet, the encoding and the variants.
    using Choices =
        std::tuple<std::string, std::optional<sudoku::Shape>, std::optional<sudoku::Alphabet>,
                   std::string, std::vector<std::string>>;
    static constexpr const char* too_many = "there is more than one puzzle";

    SudokuReader(Input input, const Choices& choices, sudoku::Demands demands = {.details = true})
        : reader(std::move(input), options_of(choices), std::move(demands)) {}

    sudoku::ReadOptions options_of(const Choices& choices) {
        const auto& [format, boxes, alphabet, encoding, rules] = choices;
        const auto note = [this](std::uint64_t line, const std::string& assumption) {
            assumptions.emplace_back(line, assumption);
        };
        return {.format = format.empty() ? std::nullopt : std::optional(sudoku_format(format)),
                .shape = boxes,
                .alphabet = alphabet,
                .on_assumption = note,
                .encoding = encoding,
                .rules = rules};
    }

    bool read(Lines<std::variant<Item, Error>>& items) {
        const bool has_more = reader.read(chunk);
        chunk.for_each(
            [&](std::size_t index) {
                items.emplace_back(
                    chunk.line(index),
                    Item{chunk.puzzle(index), chunk.details(index), chunk.alphabet(index)});
            },
            [&](const Error& error) { items.emplace_back(error.line(), error); });
        return has_more;
    }

    Lines<std::string> assumptions;
    sudoku::StreamReader reader;
    sudoku::Chunk chunk;
};

struct NonogramReader {
    using Item = Nonogram;
    /// The format and the encoding.
    using Choices = std::pair<std::string, std::string>;
    static constexpr const char* too_many = "expected one puzzle, but a second starts here";

    NonogramReader(Input input, const Choices& choices)
        : reader(
              std::move(input),
              {choices.first.empty() ? std::nullopt : std::optional(nonogram_format(choices.first)),
               choices.second}) {}

    bool read(Lines<std::variant<Item, Error>>& items) {
        std::optional<nonogram::Entry> entry = reader.next();
        if (!entry) {
            return false;
        }
        for (const std::string& notice : entry->notices) {
            assumptions.emplace_back(entry->line, notice);
        }
        entry->puzzle ? items.emplace_back(entry->line, std::move(*entry->puzzle))
                      : items.emplace_back(entry->line, *entry->error);
        return true;
    }

    Lines<std::string> assumptions;
    nonogram::StreamReader reader;
};

/// Returns `read(input)`. Ctrl-C stops the reading of a file, which may be huge or a silent pipe.
auto read_source(const Source& source, const auto& read) {
    if (const auto* text = std::get_if<nb::bytes>(&source)) {
        return read(Input::text({text->c_str(), text->size()}));
    }
    struct Options {
        Limits limits;
    };
    return Call().run(Options(), [&](const Options& options) {
        return read(Input::file(std::get<std::filesystem::path>(source), options.limits.stop));
    });
}

/// All the puzzles, and what was assumed. Throws at the first error.
template <class Reader>
auto read_all(const Source& source, const typename Reader::Choices& choices, bool only_one) {
    return read_source(source, [&](Input input) {
        const std::string name = input.name;
        Reader reader(std::move(input), choices);
        std::vector<typename Reader::Item> all;
        for (Lines<std::variant<typename Reader::Item, Error>> items; reader.read(items);
             items.clear()) {
            for (auto& [line, item] : items) {
                if (const Error* const error = std::get_if<Error>(&item)) {
                    throw Error(*error);
                }
                if (only_one && !all.empty()) {
                    throw Error(name, line, Reader::too_many);
                }
                all.push_back(std::get<0>(std::move(item)));
            }
        }
        return std::pair(std::move(all), std::move(reader.assumptions));
    });
}

auto read_array(const Source& source, const SudokuReader::Choices& choices) {
    auto [grids, assumptions] = read_source(source, [&](Input input) {
        SudokuReader own(std::move(input), choices, {.refusal = why_no_grid});
        std::vector<sudoku::Grid> all;
        while (own.reader.read(own.chunk)) {
            if (own.chunk.error_count() > 0) {
                own.chunk.for_each([](std::size_t /*index*/) {},
                                   [](const Error& error) { throw Error(error); });
            }
            all.insert(all.end(), own.chunk.grids().begin(), own.chunk.grids().end());
        }
        return std::pair(std::move(all), std::move(own.assumptions));
    });
    return std::pair(array_of(std::move(grids)), std::move(assumptions));
}

/// A file that is read only as far as it is asked for.
template <class Reader>
class Stream {
public:
    Stream(std::filesystem::path path, Reader::Choices choices)
        : path_(std::move(path)), choices_(std::move(choices)) {}

    /// Some puzzles or errors, or none at the end; and what was assumed since the last call.
    auto next() {
        Lines<std::variant<typename Reader::Item, Error>> items;
        call_.watch([&] {
            if (!reader_) {
                reader_.emplace(Input::file(path_, call_.limits().stop), choices_);
            }
            reader_->read(items);
        });
        return std::pair(std::move(items), std::exchange(reader_->assumptions, {}));
    }

    static void bind(nb::module_& module, const char* name) {
        nb::class_<Stream>(module, name)
            .def(nb::init<std::filesystem::path, typename Reader::Choices>())
            .def("next", &Stream::next);
    }

private:
    std::filesystem::path path_;
    Reader::Choices choices_;
    Call call_;
    std::optional<Reader> reader_;
};

/// With the names of the details that it leaves out.
auto sudoku_text(const std::vector<std::variant<sudoku::Puzzle, sudoku::Entry>>& items,
                 std::string_view name) {
    std::vector<sudoku::Entry> entries;
    entries.reserve(items.size());
    for (const auto& item : items) {
        entries.push_back(std::visit([](const auto& it) { return sudoku::Entry{it}; }, item));
    }
    return std::pair(to_text(entries, sudoku_format(name)), left_out(entries, sudoku_format(name)));
}

std::string_view sudoku_format_of_file(const std::filesystem::path& path) {
    const std::string extension = core::lower_case(path.extension().string());
    for (const sudoku::FormatDescription& format : sudoku::list_formats()) {
        if (!extension.empty() && format.extension == extension) {
            return format.name;
        }
    }
    return "line";
}

}  // namespace

void bind_files(nb::module_& module) {
    module.def("write_file", [](const std::filesystem::path& path, const nb::bytes& bytes) {
        const std::string_view content(bytes.c_str(), bytes.size());
        const WithoutGil released;
        io::write_file(path, content);
    });

    module.def("sudoku_read", read_all<SudokuReader>);
    module.def("sudoku_read_array", read_array);
    Stream<SudokuReader>::bind(module, "SudokuStream");
    module.def("sudoku_format_of_file", sudoku_format_of_file);
    module.def("sudoku_to_text", sudoku_text);

    module.def("nonogram_read", read_all<NonogramReader>);
    Stream<NonogramReader>::bind(module, "NonogramStream");
    module.def("nonogram_format_of_file", [](const std::filesystem::path& path) {
        const auto format = nonogram::describe_format_of_file(path.string());
        return format ? format->name : "";
    });
    module.def("nonogram_left_out", [](const Nonogram& puzzle, std::string_view name) {
        return left_out(puzzle, nonogram_format(name));
    });
    module.def("nonogram_to_text", [](const std::vector<Nonogram>& puzzles, std::string_view name) {
        return to_text(puzzles, nonogram_format(name));
    });
    module.def("nonogram_save_all",
               [](const std::filesystem::path& path, const std::vector<Nonogram>& puzzles,
                  std::string_view name) { save_all(path, puzzles, nonogram_format(name)); });
    module.def("nonogram_save", [](const std::filesystem::path& path, const Nonogram& puzzle,
                                   std::string_view name) {
        puzzle.save(path, name.empty() ? std::nullopt : std::optional(nonogram_format(name)));
    });
}

}  // namespace gridwright::python
