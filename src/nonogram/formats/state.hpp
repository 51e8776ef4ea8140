#pragma once

#include <memory>
#include <string>
#include <vector>

#include "gridwright/nonogram/nonogram.hpp"
#include "io/byte_source.hpp"

namespace gridwright::nonogram {

/// A file with a partly filled board: a picture in characters, or a puzzle file with a saved board,
/// a picture or given cells. It is kept as text, since only a puzzle tells how to read a picture.
class StateFile {
public:
    struct Board {
        /// Row by row, with the puzzle's own givens added.
        std::vector<Cell> cells;
        std::vector<std::string> notices;
    };

    /// Throws Error if it cannot be read, or is larger than 64 MiB.
    StateFile(std::unique_ptr<io::ByteSource> source, std::string name, std::string encoding = {});

    /// Its first board. Throws Error, with the place, if there is none or it does not fit.
    [[nodiscard]] Board board_for(const Nonogram& puzzle) const;
    [[nodiscard]] const std::string& name() const noexcept { return name_; }

private:
    std::string name_;
    std::string encoding_;
    std::string bytes_;
};

}  // namespace gridwright::nonogram
