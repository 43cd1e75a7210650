#include "image/png.hpp"

#include <algorithm>
#include <bit>
#include <cstring>
#include <utility>

#include <png.h>

#include "gridtune/error.hpp"

#include "base/strings.hpp"

namespace gridtune {
namespace {

/// One read or write by libpng, whose errors come out as Error.
class Codec {
 public:
  explicit Codec(std::string_view input)
      : png_(png_create_read_struct(PNG_LIBPNG_VER_STRING, this, on_error, on_warning)),
        info_(png_create_info_struct(png_)),
        input_(input),
        reading_(true) {
    if (info_ == nullptr) throw std::bad_alloc();
    png_set_read_fn(png_, this, on_read);
    png_set_user_limits(png_, PNG_UINT_31_MAX, PNG_UINT_31_MAX);
  }
  Codec()
      : png_(png_create_write_struct(PNG_LIBPNG_VER_STRING, this, on_error, on_warning)),
        info_(png_create_info_struct(png_)) {
    if (info_ == nullptr) throw std::bad_alloc();
    png_set_write_fn(png_, this, on_write, [](png_structp) {});
    png_set_user_limits(png_, PNG_UINT_31_MAX, PNG_UINT_31_MAX);
  }
  Codec(const Codec&) = delete;
  Codec& operator=(const Codec&) = delete;
  ~Codec() {
    if (reading_) {
      png_destroy_read_struct(&png_, &info_, nullptr);
    } else {
      png_destroy_write_struct(&png_, &info_);
    }
  }

  /// libpng leaves by longjmp, so `calls` must own nothing that needs destroying.
  template <class Calls>
  void run(Calls calls) {
    if (setjmp(png_jmpbuf(png_)) != 0) throw Error("the PNG is not sound: " + problem_);
    calls(png_, info_);
  }

  /// Writes rows of a byte or two to a sample, after `run` has set the header.
  std::string write(const std::uint8_t* samples, std::size_t row_bytes, int height) {
    run([&](png_structp png, png_infop info) {
      png_write_info(png, info);
      png_set_packing(png);
      for (int pass = png_set_interlace_handling(png); pass > 0; --pass) {
        for (int y = 0; y < height; ++y) png_write_row(png, samples + y * row_bytes);
      }
      png_write_end(png, nullptr);
    });
    return std::move(output_);
  }

 private:
  static void on_warning(png_structp /*png*/, png_const_charp /*message*/) {}
  static void on_error(png_structp png, png_const_charp message) {
    static_cast<Codec*>(png_get_error_ptr(png))->problem_ = message;
    png_longjmp(png, 1);
  }
  static void on_read(png_structp png, png_bytep out, std::size_t size) {
    std::string_view& input = static_cast<Codec*>(png_get_io_ptr(png))->input_;
    if (size > input.size()) png_error(png, "it is cut short");
    std::memcpy(out, input.data(), size);
    input.remove_prefix(size);
  }
  static void on_write(png_structp png, png_bytep bytes, std::size_t size) {
    static_cast<Codec*>(png_get_io_ptr(png))->output_.append(bytes, bytes + size);
  }

  std::string problem_;
  png_structp png_;
  png_infop info_;
  std::string_view input_;
  std::string output_;
  bool reading_ = false;
};

constexpr std::size_t signature_size = 8;

/// The chunks of a sound file, each with its length, type and checksum, and then whatever follows
/// the last of them.
std::vector<std::string_view> split_chunks(std::string_view file) {
  constexpr std::size_t framing = 12;
  std::vector<std::string_view> chunks;
  file.remove_prefix(signature_size);
  for (bool ended = false; !ended && file.size() >= framing;
       file.remove_prefix(chunks.back().size())) {
    ended = file.substr(4, 4) == "IEND";
    const std::size_t size = png_get_uint_32(reinterpret_cast<png_const_bytep>(file.data()));
    chunks.push_back(file.substr(0, framing + size));
  }
  chunks.push_back(file);
  return chunks;
}

/// A capital last letter marks a chunk that depends on the pixels. An editor that changes them must
/// drop it unless it knows the chunk (PNG specification, 14.2), and these stay true.
bool survives_an_edit(std::string_view type) {
  constexpr std::string_view known =
      "IHDR PLTE IEND tRNS cHRM gAMA iCCP sBIT sRGB cICP mDCV cLLI bKGD hIST sPLT tIME acTL fcTL "
      "fdAT pCAL sCAL sTER";
  return type.back() >= 'a' || contains(known, type);
}

constexpr std::uint32_t pack(unsigned red, unsigned green, unsigned blue, unsigned alpha) {
  return red << 24 | green << 16 | blue << 8 | alpha;
}

}  // namespace

PngImage::PngImage(std::string bytes) : bytes_(std::move(bytes)) {
  Codec codec(bytes_);
  codec.run([this](png_structp png, png_infop info) {
    png_set_keep_unknown_chunks(png, PNG_HANDLE_CHUNK_NEVER, nullptr, -1);
    png_read_info(png, info);
    width_ = static_cast<int>(png_get_image_width(png, info));
    height_ = static_cast<int>(png_get_image_height(png, info));
    depth_ = png_get_bit_depth(png, info);
    type_ = png_get_color_type(png, info);
    interlace_ = png_get_interlace_type(png, info);
    channels_ = png_get_channels(png, info);

    png_colorp colours = nullptr;
    png_bytep alphas = nullptr;
    png_color_16p key = nullptr;
    int colour_count = 0;
    int alpha_count = 0;
    png_get_PLTE(png, info, &colours, &colour_count);
    const bool has_key = png_get_tRNS(png, info, &alphas, &alpha_count, &key) != 0;
    has_alpha_ = has_key || channels_ % 2 == 0;
    for (int i = 0; type_ == PNG_COLOR_TYPE_PALETTE && i < colour_count; ++i) {
      palette_.at(i) = pack(colours[i].red, colours[i].green, colours[i].blue,
                            i < alpha_count ? alphas[i] : 0xFF);
    }
    if (has_key && type_ == PNG_COLOR_TYPE_GRAY) transparent_ = {key->gray, key->gray, key->gray};
    if (has_key && type_ == PNG_COLOR_TYPE_RGB) transparent_ = {key->red, key->green, key->blue};
  });

  // Deflate packs at most 1032 bytes into one, which exposes a false size before it costs memory.
  constexpr std::uint64_t densest = 1032;
  if (std::uint64_t{checked_area(width_, height_)} * channels_ * depth_ / 8 >
      densest * bytes_.size()) {
    throw Error("the PNG is far too short for its size of " + size_text(width_, height_));
  }
  samples_.resize(offset({0, height_}));
  codec.run([this](png_structp png, png_infop info) {
    png_set_packing(png);
    const int passes = png_set_interlace_handling(png);
    png_read_update_info(png, info);
    png_set_benign_errors(png, 0);
    for (int pass = 0; pass < passes; ++pass) {
      for (int y = 0; y < height_; ++y) png_read_row(png, &samples_[offset({0, y})], nullptr);
    }
    png_set_benign_errors(png, 1);
    png_read_end(png, nullptr);
  });
}

std::uint32_t PngImage::colour(Point pixel) const {
  const std::uint8_t* const at = &samples_[offset(pixel)];
  if (type_ == PNG_COLOR_TYPE_PALETTE) return palette_[*at];
  const auto sample = [&](int channel) -> unsigned {
    return depth_ == 16 ? at[2 * channel] << 8 | at[2 * channel + 1] : at[channel];
  };
  const auto scale = [this](unsigned value) {
    return depth_ == 16 ? value >> 8 : value * 0xFF / ((1U << depth_) - 1);
  };
  const int step = channels_ >= 3 ? 1 : 0;
  const std::array rgb{sample(0), sample(step), sample(2 * step)};
  const unsigned alpha = channels_ % 2 == 0    ? scale(sample(channels_ - 1))
                         : rgb == transparent_ ? 0
                                               : 0xFF;
  return pack(scale(rgb[0]), scale(rgb[1]), scale(rgb[2]), alpha);
}

void PngImage::copy_pixel(const PngImage& source, Point from, Point to) {
  std::memmove(&samples_[offset(to)], &source.samples_[offset(from)], offset({1, 0}));
}

std::string PngImage::encode_bare() const {
  Codec codec;
  codec.run([this](png_structp png, png_infop info) {
    png_set_IHDR(png, info, width_, height_, depth_, type_, interlace_,
                 PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
    const std::array<png_color, 256> unused{};
    if (type_ == PNG_COLOR_TYPE_PALETTE) png_set_PLTE(png, info, unused.data(), 1 << depth_);
  });
  return codec.write(samples_.data(), offset({0, 1}), height_);
}

std::string PngImage::encode() const {
  const std::string bare = encode_bare();
  std::string pixel_data;
  for (const std::string_view chunk : split_chunks(bare)) {
    if (!chunk.empty() && chunk.substr(4, 4) == "IDAT") pixel_data += chunk;
  }
  const std::vector<std::string_view> chunks = split_chunks(bytes_);
  std::string edited = bytes_.substr(0, signature_size);
  for (const std::string_view chunk : std::span(chunks).first(chunks.size() - 1)) {
    if (chunk.substr(4, 4) == "IDAT") edited += std::exchange(pixel_data, {});
    if (survives_an_edit(chunk.substr(4, 4))) edited += chunk;
  }
  return edited.append(chunks.back());
}

Point png_size(std::string_view bytes) {
  Point size;
  Codec(bytes).run([&](png_structp png, png_infop info) {
    png_set_keep_unknown_chunks(png, PNG_HANDLE_CHUNK_NEVER, nullptr, -1);
    png_read_info(png, info);
    size = {static_cast<int>(png_get_image_width(png, info)),
            static_cast<int>(png_get_image_height(png, info))};
  });
  return size;
}

std::string encode_png(const Grid<std::uint8_t>& pixels, std::span<const std::uint32_t> palette) {
  std::vector<png_color> colours;
  for (const std::uint32_t colour : palette) {
    colours.push_back({static_cast<png_byte>(colour >> 24), static_cast<png_byte>(colour >> 16),
                       static_cast<png_byte>(colour >> 8)});
  }
  Codec codec;
  codec.run([&](png_structp png, png_infop info) {
    png_set_IHDR(png, info, pixels.width(), pixels.height(), 8, PNG_COLOR_TYPE_PALETTE,
                 PNG_INTERLACE_NONE, PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
    png_set_PLTE(png, info, colours.data(), static_cast<int>(colours.size()));
  });
  return codec.write(pixels.values().data(), pixels.width(), pixels.height());
}

std::string encode_png(const Pixels& pixels) {
  const std::vector<std::uint8_t> samples = rgb_bytes(pixels.values());
  Codec codec;
  codec.run([&](png_structp png, png_infop info) {
    png_set_IHDR(png, info, pixels.width(), pixels.height(), 8, PNG_COLOR_TYPE_RGB,
                 PNG_INTERLACE_NONE, PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
  });
  return codec.write(samples.data(), samples.size() / pixels.height(), pixels.height());
}

std::string encode_png_with_alpha(const Bitmap& bitmap) {
  Codec codec;
  codec.run([&](png_structp png, png_infop info) {
    png_set_IHDR(png, info, bitmap.width(), bitmap.height(), 8, PNG_COLOR_TYPE_RGB_ALPHA,
                 PNG_INTERLACE_NONE, PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
    // Tiles repeat exactly, and filtering only hides that from deflate.
    png_set_filter(png, PNG_FILTER_TYPE_BASE, PNG_FILTER_NONE);
    // The pixels go as they lie in memory, which spares a copy of a large picture.
    if constexpr (std::endian::native == std::endian::little) {
      png_set_swap_alpha(png);
      png_set_bgr(png);
    }
  });
  return codec.write(reinterpret_cast<const std::uint8_t*>(bitmap.values().data()),
                     bitmap.width() * sizeof(Rgba), bitmap.height());
}

}  // namespace gridtune
