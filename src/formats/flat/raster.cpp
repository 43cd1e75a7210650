#include "formats/flat/raster.hpp"

#include <algorithm>
#include <cstring>

#include <png.h>

#include "gridtune/error.hpp"

#include "formats/splice.hpp"

namespace gridtune {
namespace {

/// One read or write by libpng, whose errors come out as Error.
class Session {
 public:
  explicit Session(std::string_view input)
      : png_(png_create_read_struct(PNG_LIBPNG_VER_STRING, this, on_error, on_warning)),
        info_(png_create_info_struct(png_)),
        input_(input),
        reading_(true) {
    if (info_ == nullptr) throw std::bad_alloc();
    png_set_read_fn(png_, this, on_read);
    png_set_user_limits(png_, PNG_UINT_31_MAX, PNG_UINT_31_MAX);
  }
  Session()
      : png_(png_create_write_struct(PNG_LIBPNG_VER_STRING, this, on_error, on_warning)),
        info_(png_create_info_struct(png_)) {
    if (info_ == nullptr) throw std::bad_alloc();
    png_set_write_fn(png_, this, on_write, [](png_structp) {});
    png_set_user_limits(png_, PNG_UINT_31_MAX, PNG_UINT_31_MAX);
  }
  Session(const Session&) = delete;
  Session& operator=(const Session&) = delete;
  ~Session() {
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
    static_cast<Session*>(png_get_error_ptr(png))->problem_ = message;
    png_longjmp(png, 1);
  }
  static void on_read(png_structp png, png_bytep out, std::size_t size) {
    std::string_view& input = static_cast<Session*>(png_get_io_ptr(png))->input_;
    if (size > input.size()) png_error(png, "it is cut short");
    std::memcpy(out, input.data(), size);
    input.remove_prefix(size);
  }
  static void on_write(png_structp png, png_bytep bytes, std::size_t size) {
    static_cast<Session*>(png_get_io_ptr(png))->output_.append(bytes, bytes + size);
  }

  std::string problem_;
  png_structp png_;
  png_infop info_;
  std::string_view input_;
  std::string output_;
  bool reading_ = false;
};

/// The run of IDAT chunks in a sound file.
Span pixel_data(std::string_view file) {
  constexpr std::size_t signature = 8;
  constexpr std::size_t framing = 12;
  Span found;
  for (std::size_t at = signature; at + framing <= file.size();) {
    const std::size_t next =
        at + framing + png_get_uint_32(reinterpret_cast<png_const_bytep>(&file[at]));
    if (file.substr(at + 4, 4) == "IDAT") {
      found = {found.begin == 0 ? at : found.begin, next};
    } else if (found.begin != 0) {
      break;
    }
    at = next;
  }
  return found;
}

constexpr std::uint32_t pack(unsigned red, unsigned green, unsigned blue, unsigned alpha) {
  return red << 24 | green << 16 | blue << 8 | alpha;
}

}  // namespace

Raster::Raster(std::string bytes) : bytes_(std::move(bytes)) {
  Session session(bytes_);
  session.run([this](png_structp png, png_infop info) {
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
    throw Error("the PNG is far too short for its size of " + std::to_string(width_) + "x" +
                std::to_string(height_));
  }
  samples_.resize(offset({0, height_}));
  session.run([this](png_structp png, png_infop info) {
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

std::uint32_t Raster::colour(Point pixel) const {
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

void Raster::copy_pixel(const Raster& source, Point from, Point to) {
  std::memmove(&samples_[offset(to)], &source.samples_[offset(from)], offset({1, 0}));
}

std::string Raster::encode_bare() const {
  Session session;
  session.run([this](png_structp png, png_infop info) {
    png_set_IHDR(png, info, width_, height_, depth_, type_, interlace_,
                 PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
    const std::array<png_color, 256> unused{};
    if (type_ == PNG_COLOR_TYPE_PALETTE) png_set_PLTE(png, info, unused.data(), 1 << depth_);
  });
  return session.write(samples_.data(), offset({0, 1}), height_);
}

std::string Raster::encode() const {
  const std::string bare = encode_bare();
  Splices splices;
  splices.replace(pixel_data(bytes_), std::string(pixel_data(bare).in(bare)));
  return splices.apply(bytes_);
}

std::string encode_png(const Grid<std::uint8_t>& pixels, std::span<const std::uint32_t> palette) {
  std::vector<png_color> colours;
  for (const std::uint32_t colour : palette) {
    colours.push_back({static_cast<png_byte>(colour >> 24), static_cast<png_byte>(colour >> 16),
                       static_cast<png_byte>(colour >> 8)});
  }
  Session session;
  session.run([&](png_structp png, png_infop info) {
    png_set_IHDR(png, info, pixels.width(), pixels.height(), 8, PNG_COLOR_TYPE_PALETTE,
                 PNG_INTERLACE_NONE, PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
    png_set_PLTE(png, info, colours.data(), static_cast<int>(colours.size()));
  });
  return session.write(pixels.values().data(), pixels.width(), pixels.height());
}

}  // namespace gridtune
