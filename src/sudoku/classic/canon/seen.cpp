#include "gridwright/sudoku/canon.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cstring>

#include "core/random.hpp"

namespace gridwright::sudoku {
namespace {

using Bytes = std::span<const std::uint8_t>;

// A record is one bit for each cell, set for a given, and then the givens, two to a byte. Its
// first part tells its length, so no record is the start of another.
constexpr std::size_t mask_size = (cell_count + 7) / 8;
constexpr std::size_t longest_record = mask_size + (cell_count + 1) / 2;

constexpr std::size_t block_size = std::size_t{1} << 16;
constexpr std::uint64_t position_bits = (std::uint64_t{1} << 44) - 1;

Bytes record_at(const std::uint8_t* start) {
    std::size_t givens = 0;
    for (const std::uint8_t cells : Bytes(start, mask_size)) {
        givens += std::popcount(cells);
    }
    return {start, mask_size + (givens + 1) / 2};
}

Bytes pack(const Grid& form, std::array<std::uint8_t, longest_record>& record) {
    std::array<std::uint8_t, cell_count + 1> givens{};
    std::size_t count = 0;
    for (std::size_t byte = 0; byte < mask_size; ++byte) {
        unsigned mask = 0;
        for (std::size_t bit = 0; bit < 8 && 8 * byte + bit < cell_count; ++bit) {
            const std::uint8_t digit = form.digits()[8 * byte + bit];
            const unsigned is_given = digit != 0 ? 1 : 0;
            mask |= is_given << bit;
            givens[count] = digit;
            count += is_given;
        }
        record[byte] = static_cast<std::uint8_t>(mask);
    }
    for (std::size_t pair = 0; mask_size + pair < longest_record; ++pair) {
        record[mask_size + pair] =
            static_cast<std::uint8_t>(givens[2 * pair] << 4 | givens[2 * pair + 1]);
    }
    return {record.data(), mask_size + (count + 1) / 2};
}

std::uint64_t hash_of(Bytes record) {
    std::uint64_t hash = 0;
    for (std::size_t offset = 0; offset < record.size(); offset += sizeof hash) {
        std::uint64_t word = 0;  // the last one may overlap the one before
        std::memcpy(&word, &record[std::min(offset, record.size() - sizeof word)], sizeof word);
        hash = core::scramble(hash + word);
    }
    return hash;
}

// Never zero, so that no full slot is.
std::uint64_t tag_of(std::uint64_t hash) {
    return (hash & ~position_bits) | (position_bits + 1);
}

}  // namespace

bool SeenForms::insert(const Grid& form) {
    if (size_ >= slots_.size() / 4 * 3) {
        grow_index();
    }
    std::array<std::uint8_t, longest_record> buffer{};
    const Record record = pack(form, buffer);
    const std::uint64_t hash = hash_of(record);
    std::uint64_t& slot = find_slot(record, hash);
    if (slot != 0) {
        return false;
    }
    slot = tag_of(hash) | store(record);
    ++size_;
    return true;
}

// The slot that holds the record, or else the empty one where it belongs.
std::uint64_t& SeenForms::find_slot(Record record, std::uint64_t hash) {
    for (std::uint64_t probe = hash;; ++probe) {
        std::uint64_t& slot = slots_[probe & (slots_.size() - 1)];
        if (slot == 0) {
            return slot;
        }
        if ((slot & ~position_bits) == tag_of(hash)) {
            const std::uint64_t position = slot & position_bits;
            const Record held = record_at(&blocks_[position / block_size][position % block_size]);
            if (std::equal(held.begin(), held.end(), record.begin(), record.end())) {
                return slot;
            }
        }
    }
}

// Returns the record's position.
std::uint64_t SeenForms::store(Record record) {
    if (blocks_.empty() || blocks_.back().size() + record.size() > block_size) {
        blocks_.emplace_back().reserve(block_size);
    }
    std::vector<std::uint8_t>& block = blocks_.back();
    const std::uint64_t position = (blocks_.size() - 1) * block_size + block.size();
    block.insert(block.end(), record.begin(), record.end());
    return position;
}

void SeenForms::grow_index() {
    constexpr std::size_t fewest_slots = 64;
    slots_.assign(std::max(fewest_slots, 2 * slots_.size()), 0);
    for (std::size_t block = 0; block < blocks_.size(); ++block) {
        for (std::size_t offset = 0; offset < blocks_[block].size();) {
            const Record record = record_at(&blocks_[block][offset]);
            const std::uint64_t hash = hash_of(record);
            find_slot(record, hash) = tag_of(hash) | (block * block_size + offset);
            offset += record.size();
        }
    }
}

}  // namespace gridwright::sudoku
