#pragma once

#include <memory>
#include <string>

#include "io/byte_source.hpp"

namespace gridwright::io {

/// Throws Error unless iconv knows an encoding of this name.
void check_encoding(const std::string& encoding);

/// The text of `source`, unpacked if it is gzip data. It is converted to UTF-8 from the encoding
/// that its byte-order mark names, or else `encoding`, or else its XML declaration, which is the
/// order of RFC 7303. With none of them it passes through uncopied, and so does a packed bitmap
/// (PBM's `P4`).
///
/// A read throws an Error that calls the source `name` if this is other binary data, or at the
/// first bytes that the encoding does not have.
std::unique_ptr<ByteSource> decode_text(std::unique_ptr<ByteSource> source, std::string name,
                                        std::string encoding = {});

}  // namespace gridwright::io
