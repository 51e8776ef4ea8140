#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "io/json.hpp"
#include "nonogram/formats/source.hpp"

namespace gridwright::nonogram {

/// The values of a stream of JSON, or those that a program's source gives its variables, as in
/// `rows = [(2, 1), (), (3,)]`. Whatever is JSON goes to the library's parser.
class LiteralReader {
public:
    /// A variable's name becomes the value's key if it `has_meaning`.
    LiteralReader(Source& source, bool (*has_meaning)(std::string_view name))
        : source_(&source), has_meaning_(has_meaning) {}

    /// The objects of an outermost list come one by one. Nothing at the end of the input or of its
    /// format. If the value is malformed, `error` says so, and reading resumes at the next line
    /// that starts with `{"`.
    [[nodiscard]] std::optional<io::JsonReading> next();

private:
    bool take_line();
    [[nodiscard]] bool is_at_line_end();
    /// These move on to what is neither space nor a comment, outside and inside of brackets. They
    /// return false at the end.
    bool find_statement_part();
    bool has_more();
    /// Whether the next bracket holds no value of its own, as in `int rows[3]` and `np.array(`.
    [[nodiscard]] bool is_suffix() const;
    /// A variable's name, or the number or string that it is given.
    std::optional<io::Json> read_word();
    [[nodiscard]] bool opens_list_of_objects();
    io::JsonReading read_brackets();
    /// These two put a fault in `error_`.
    io::Json read_literal(std::size_t depth);
    io::Json read_scalar();

    Source* source_;
    bool (*has_meaning_)(std::string_view name);
    SourceLine line_;
    std::string_view rest_;  // of `line_`
    std::string name_;       // of the variable that is being set
    char before_ = ';';      // the last mark of its statement
    std::string error_;
    std::uint64_t open_list_ = 0;  // the line of the outermost list, while its objects come
    std::size_t values_ = 0;       // and commas, in the brackets that are being read
    bool is_lost_ = false;
};

}  // namespace gridwright::nonogram
