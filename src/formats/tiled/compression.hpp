// The three compressions that Tiled may put under base64.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace gridtune::tiled {

enum class Compression : std::uint8_t { none, zlib, gzip, zstd };

[[nodiscard]] std::optional<Compression> compression_named(std::string_view name);

/// Nothing if the data is corrupt or cut short. Stops soon after `limit` bytes are passed, and
/// takes memory only as the data bears it out.
[[nodiscard]] std::optional<std::string> decompress(std::string bytes, Compression compression,
                                                    std::size_t limit);
[[nodiscard]] std::string compress(std::string bytes, Compression compression);

}  // namespace gridtune::tiled
