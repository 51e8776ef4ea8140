#include "io/gzip.hpp"

#include <zlib.h>

#include <algorithm>
#include <new>
#include <utility>

#include "gridwright/error.hpp"

namespace gridwright::io {
namespace {

class GzipSource final : public ByteSource {
public:
    GzipSource(std::string head, std::unique_ptr<ByteSource> rest, std::string name,
               const UnpackLimits& limits)
        : source_(std::move(rest)),
          name_(std::move(name)),
          limits_(limits),
          input_(std::move(head)),
          packed_(input_) {
        constexpr int gzip_wrapper = 16;
        if (inflateInit2(&stream_, gzip_wrapper + MAX_WBITS) != Z_OK) {
            throw std::bad_alloc();
        }
    }
    GzipSource(const GzipSource&) = delete;
    GzipSource& operator=(const GzipSource&) = delete;
    ~GzipSource() override { inflateEnd(&stream_); }

    std::size_t read(std::span<char> buffer) override {
        while (!has_answer()) {
            advance();
        }
        if (unpacked_.empty() && !failure_.empty()) {
            throw Error(name_, 0, failure_);
        }
        const std::size_t count = unpacked_.copy(buffer.data(), buffer.size());
        unpacked_.remove_prefix(count);
        return count;
    }

    bool ready() override {
        while (!has_answer() && (!is_hungry() || source_->ready())) {
            advance();
        }
        return has_answer();
    }

private:
    static constexpr std::size_t block_bytes = std::size_t{64} << 10;

    [[nodiscard]] bool has_answer() const noexcept {
        return !unpacked_.empty() || ended_ || !failure_.empty();
    }
    /// After a full block, zlib may hold more without further input.
    [[nodiscard]] bool is_hungry() const noexcept { return packed_.empty() && !filled_block_; }

    void advance() {
        if (is_hungry()) {
            read_block();
        } else if (between_members_) {
            start_member();
        } else {
            inflate_block();
        }
    }

    void read_block() {
        input_.resize(block_bytes);
        packed_ = {input_.data(), source_->read(input_)};
        ended_ = packed_.empty();
        if (ended_ && !between_members_) {
            failure_ = "the gzip data is cut short";
        }
    }

    /// Tapes pad with zeros, and `echo` adds a line end.
    void start_member() {
        constexpr std::string_view padding("\0\r\n", 3);
        packed_.remove_prefix(std::min(packed_.find_first_not_of(padding), packed_.size()));
        if (!packed_.empty()) {
            inflateReset(&stream_);
            between_members_ = false;
        }
    }

    void inflate_block() {
        output_.resize(block_bytes);
        stream_.next_in = reinterpret_cast<Bytef*>(const_cast<char*>(packed_.data()));
        stream_.avail_in = static_cast<uInt>(packed_.size());
        stream_.next_out = reinterpret_cast<Bytef*>(output_.data());
        stream_.avail_out = block_bytes;
        const int outcome = inflate(&stream_, Z_NO_FLUSH);
        const std::size_t used = packed_.size() - stream_.avail_in;
        packed_.remove_prefix(used);
        unpacked_ = {output_.data(), block_bytes - stream_.avail_out};
        between_members_ = outcome == Z_STREAM_END;
        filled_block_ = !between_members_ && stream_.avail_out == 0;
        if (outcome != Z_OK && outcome != Z_STREAM_END && outcome != Z_BUF_ERROR) {
            failure_ = "the gzip data is damaged: ";
            failure_ += stream_.msg != nullptr ? stream_.msg : zError(outcome);
        }
        check_limits(used);
    }

    void check_limits(std::size_t used) {
        total_ += unpacked_.size();
        stretch_ += unpacked_.size();
        packed_stretch_ += used;
        if (total_ > limits_.total_bytes) {
            refuse("the limit of " + std::to_string(limits_.total_bytes >> 30) + " GiB");
        } else if (stretch_ > limits_.stretch_bytes) {
            if (stretch_ > limits_.ratio * packed_stretch_) {
                refuse("the limit of " + std::to_string(limits_.ratio) + " times its size");
            }
            stretch_ = packed_stretch_ = 0;
        }
    }

    void refuse(const std::string& limit) {
        unpacked_ = {};
        failure_ = "the gzip data unpacks to more than " + limit;
    }

    std::unique_ptr<ByteSource> source_;
    std::string name_;
    UnpackLimits limits_;
    z_stream stream_ = {};
    std::string input_;
    std::string output_;
    std::string_view packed_;    // the part of `input_` that is still to unpack
    std::string_view unpacked_;  // the part of `output_` that is still to read
    std::string failure_;
    std::uint64_t total_ = 0;
    std::uint64_t stretch_ = 0;
    std::uint64_t packed_stretch_ = 0;
    bool filled_block_ = false;
    bool between_members_ = false;
    bool ended_ = false;
};

}  // namespace

std::unique_ptr<ByteSource> unpack_gzip(std::string head, std::unique_ptr<ByteSource> rest,
                                        std::string name, const UnpackLimits& limits) {
    return std::make_unique<GzipSource>(std::move(head), std::move(rest), std::move(name), limits);
}

}  // namespace gridwright::io
