#pragma once

#include <cstdint>
#include <memory>
#include <mutex>
#include <vector>

#include "sudoku/classic/grids/band_scan.hpp"

namespace gridwright::sudoku {

/// The parts of some bands, as numbered units. Any thread may use it.
class GridCatalogue {
public:
    /// The bands count from 0.
    GridCatalogue(int first_band, int bands) : first_band_(first_band), bands_(bands) {}

    [[nodiscard]] std::uint64_t unit_count() const noexcept { return bands_ * parts; }

    /// As `BandScan::scan`.
    std::uint64_t scan(std::uint64_t unit, std::vector<Grid>* grids) const {
        const int band = first_band_ + static_cast<int>(unit / parts);
        std::unique_lock lock(mutex_);
        if (!latest_ || latest_->band() != band) {
            latest_ = std::make_shared<const grids::BandScan>(band);
        }
        const std::shared_ptr<const grids::BandScan> own = latest_;
        lock.unlock();
        return own->scan(static_cast<int>(unit % parts), grids);
    }

private:
    static constexpr std::uint64_t parts = grids::BandScan::parts;

    int first_band_;
    int bands_;
    mutable std::mutex mutex_;
    /// Its tables fill as it is used, to about 100 MB, and serve the band's later units.
    mutable std::shared_ptr<const grids::BandScan> latest_;
};

}  // namespace gridwright::sudoku
