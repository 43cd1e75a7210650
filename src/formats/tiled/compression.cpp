#include "formats/tiled/compression.hpp"

#include <array>
#include <memory>
#include <new>

#include <zlib.h>
#include <zstd.h>

namespace gridtune::tiled {
namespace {

constexpr std::size_t block_size = 16384;

// What zlib adds to its window size to ask for a gzip header, or to accept either kind.
constexpr int with_gzip_header = 16;
constexpr int with_either_header = 32;

Bytef* as_zlib(char* bytes) { return reinterpret_cast<Bytef*>(bytes); }

std::optional<std::string> inflate_zlib(std::string& bytes, std::size_t limit) {
  z_stream stream{};
  if (inflateInit2(&stream, MAX_WBITS + with_either_header) != Z_OK) throw std::bad_alloc();
  const std::unique_ptr<z_stream, decltype(&inflateEnd)> cleanup(&stream, inflateEnd);
  stream.next_in = as_zlib(bytes.data());
  stream.avail_in = static_cast<uInt>(bytes.size());

  std::string result;
  std::array<char, block_size> block{};
  for (int status = Z_OK; status != Z_STREAM_END && result.size() <= limit;) {
    stream.next_out = as_zlib(block.data());
    stream.avail_out = block_size;
    status = inflate(&stream, Z_NO_FLUSH);
    if (status != Z_OK && status != Z_STREAM_END) return std::nullopt;
    result.append(block.data(), block_size - stream.avail_out);
  }
  return result;
}

std::optional<std::string> inflate_zstd(std::string_view bytes, std::size_t limit) {
  const std::unique_ptr<ZSTD_DCtx, decltype(&ZSTD_freeDCtx)> context(ZSTD_createDCtx(),
                                                                     ZSTD_freeDCtx);
  if (!context) throw std::bad_alloc();
  ZSTD_inBuffer input{bytes.data(), bytes.size(), 0};

  std::string result;
  std::array<char, block_size> block{};
  for (std::size_t to_come = 1; to_come != 0 && result.size() <= limit;) {
    ZSTD_outBuffer output{block.data(), block_size, 0};
    to_come = ZSTD_decompressStream(context.get(), &output, &input);
    const bool starved = to_come != 0 && input.pos == input.size && output.pos < block_size;
    if (ZSTD_isError(to_come) != 0 || starved) return std::nullopt;
    result.append(block.data(), output.pos);
  }
  return result;
}

std::string deflate_zlib(std::string& bytes, int window) {
  constexpr int usual_memory_level = 8;
  z_stream stream{};
  if (deflateInit2(&stream, Z_DEFAULT_COMPRESSION, Z_DEFLATED, window, usual_memory_level,
                   Z_DEFAULT_STRATEGY) != Z_OK) {
    throw std::bad_alloc();
  }
  const std::unique_ptr<z_stream, decltype(&deflateEnd)> cleanup(&stream, deflateEnd);
  std::string result(deflateBound(&stream, static_cast<uLong>(bytes.size())), '\0');
  stream.next_in = as_zlib(bytes.data());
  stream.avail_in = static_cast<uInt>(bytes.size());
  stream.next_out = as_zlib(result.data());
  stream.avail_out = static_cast<uInt>(result.size());
  deflate(&stream, Z_FINISH);
  result.resize(stream.total_out);
  return result;
}

}  // namespace

std::optional<Compression> compression_named(std::string_view name) {
  if (name.empty()) return Compression::none;
  if (name == "zlib") return Compression::zlib;
  if (name == "gzip") return Compression::gzip;
  if (name == "zstd") return Compression::zstd;
  return std::nullopt;
}

std::optional<std::string> decompress(std::string bytes, Compression compression,
                                      std::size_t limit) {
  if (compression == Compression::none) return bytes;
  return compression == Compression::zstd ? inflate_zstd(bytes, limit) : inflate_zlib(bytes, limit);
}

std::string compress(std::string bytes, Compression compression) {
  if (compression == Compression::none) return bytes;
  if (compression != Compression::zstd) {
    return deflate_zlib(bytes,
                        MAX_WBITS + (compression == Compression::gzip ? with_gzip_header : 0));
  }
  std::string result(ZSTD_compressBound(bytes.size()), '\0');
  const std::size_t size =
      ZSTD_compress(result.data(), result.size(), bytes.data(), bytes.size(), ZSTD_CLEVEL_DEFAULT);
  if (ZSTD_isError(size) != 0) throw std::bad_alloc();
  result.resize(size);
  return result;
}

}  // namespace gridtune::tiled
