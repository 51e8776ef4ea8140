#include "jobs/digest.hpp"

#define XXH_STATIC_LINKING_ONLY
#include <xxhash.h>

#include <cstddef>
#include <vector>

namespace gridwright::jobs {
namespace {

std::string hexadecimal(XXH128_hash_t hash) {
    XXH128_canonical_t canonical;
    XXH128_canonicalFromHash(&canonical, hash);
    std::string text;
    for (const unsigned char byte : canonical.digest) {
        text += "0123456789abcdef"[byte >> 4];
        text += "0123456789abcdef"[byte & 15];
    }
    return text;
}

}  // namespace

std::string digest_of(std::string_view bytes) {
    return hexadecimal(XXH3_128bits(bytes.data(), bytes.size()));
}

std::string digest_of(io::ByteSource& source) {
    XXH3_state_t state = {};
    XXH3_128bits_reset(&state);
    std::vector<char> buffer(std::size_t{1} << 18);
    while (const std::size_t bytes = source.read(buffer)) {
        XXH3_128bits_update(&state, buffer.data(), bytes);
    }
    return hexadecimal(XXH3_128bits_digest(&state));
}

}  // namespace gridwright::jobs
