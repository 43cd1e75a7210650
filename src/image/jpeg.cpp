#include "image/jpeg.hpp"

#include <array>
#include <csetjmp>
#include <cstdio>

// clang-format off: the second needs the first.
#include <jpeglib.h>
#include <jerror.h>
// clang-format on

#include "gridtune/error.hpp"

#include "base/strings.hpp"

namespace gridtune {
namespace {

/// One read by libjpeg, whose errors come out as Error.
class JpegReader {
 public:
  JpegReader() {
    jpeg_.err = jpeg_std_error(&errors_);
    jpeg_.client_data = this;
    errors_.error_exit = on_error;
    errors_.emit_message = on_warning;
    progress_.progress_monitor = on_progress;
  }
  JpegReader(const JpegReader&) = delete;
  JpegReader& operator=(const JpegReader&) = delete;
  ~JpegReader() { jpeg_destroy_decompress(&jpeg_); }

  /// libjpeg leaves by longjmp, so `calls` must own nothing that needs destroying.
  template <class Calls>
  void run(Calls calls) {
    if (setjmp(way_out_) != 0) throw Error("the JPEG is not sound: " + problem_);
    calls(jpeg_);
  }

  Point read_header(std::string_view bytes) {
    run([&](jpeg_decompress_struct& jpeg) {
      jpeg_create_decompress(&jpeg);
      jpeg.progress = &progress_;
      jpeg_mem_src(&jpeg, reinterpret_cast<const unsigned char*>(bytes.data()), bytes.size());
      jpeg_read_header(&jpeg, TRUE);
    });
    return {static_cast<int>(jpeg_.image_width), static_cast<int>(jpeg_.image_height)};
  }

 private:
  [[noreturn]] static void fail(j_common_ptr jpeg, const char* problem) {
    auto* const reader = static_cast<JpegReader*>(jpeg->client_data);
    reader->problem_ = problem;
    std::longjmp(reader->way_out_, 1);
  }
  static void on_error(j_common_ptr jpeg) {
    std::array<char, JMSG_LENGTH_MAX> message{};
    jpeg->err->format_message(jpeg, message.data());
    fail(jpeg, message.data());
  }
  // After these libjpeg goes on, and makes up the pixels that are lost.
  static void on_warning(j_common_ptr jpeg, int level) {
    const int code = level < 0 ? jpeg->err->msg_code : 0;
    if (code == JWRN_JPEG_EOF) fail(jpeg, "it is cut short");
    if (code == JWRN_HIT_MARKER || code == JWRN_HUFF_BAD_CODE || code == JWRN_MUST_RESYNC)
      on_error(jpeg);
  }
  static void on_progress(j_common_ptr jpeg) {
    // Encoders write about ten. Each takes a pass over the whole image, and may be a few bytes.
    constexpr int most_scans = 100;
    if (static_cast<JpegReader*>(jpeg->client_data)->jpeg_.input_scan_number > most_scans)
      fail(jpeg, "it has more than 100 scans");
  }

  jpeg_decompress_struct jpeg_{};
  jpeg_error_mgr errors_{};
  jpeg_progress_mgr progress_{};
  std::jmp_buf way_out_{};
  std::string problem_;
};

}  // namespace

Point jpeg_size(std::string_view bytes) { return JpegReader().read_header(bytes); }

Pixels decode_jpeg(std::string_view bytes) {
  JpegReader reader;
  const Point size = reader.read_header(bytes);
  // Each block of 64 pixels takes at least a bit, which exposes a false size before it costs
  // memory.
  constexpr std::size_t densest = 512;
  if (checked_area(size.x, size.y) > densest * bytes.size())
    throw Error("the JPEG is far too short for its size of " + size_text(size.x, size.y));

  Pixels pixels(size.x, size.y);
  std::vector<JSAMPLE> row(std::size_t{4} * size.x);
  reader.run([&](jpeg_decompress_struct& jpeg) {
    const bool is_cmyk = jpeg.num_components == 4;
    jpeg.out_color_space = is_cmyk ? JCS_CMYK : JCS_RGB;
    jpeg_start_decompress(&jpeg);
    for (int y = 0; y < size.y; ++y) {
      JSAMPROW samples = row.data();
      jpeg_read_scanlines(&jpeg, &samples, 1);
      for (int x = 0; x < size.x; ++x, samples += jpeg.output_components) {
        // Adobe's programs, which write nearly all of those, store each ink inverted.
        const int light = is_cmyk ? samples[3] : 0xFF;
        for (int i = 0; i < 3; ++i)
          pixels[{x, y}] = pixels[{x, y}] << 8 | samples[i] * light / 0xFF;
      }
    }
    jpeg_finish_decompress(&jpeg);
  });
  return pixels;
}

}  // namespace gridtune
