// That reading each format takes time and memory linear in its cells.
#include <fmt/core.h>

#include "gridtune/files.hpp"

#include "harness.hpp"
#include "scenes/saved.hpp"

namespace gridtune::bench {
namespace {

/// Writes a maze in a format, and returns the command that reads it.
Command reading_of(const scenes::SavedAs& format, const scenes::Rows& rows) {
  const std::filesystem::path file =
      built(fmt::format("bench/reading/{}-{}", rows.size(), format.file));
  write_file(file, format.write(rows));
  Command command{built("gridtune"), "inspect", file, "--json", "--quiet"};
  for (const std::string& walls : format.walls) command.insert(command.end(), {"--walls", walls});
  if (format.has_thin_walls) command.emplace_back("--thin-walls");
  return command;
}

std::string as_ros_map(const scenes::Rows& rows) {
  const std::string image = fmt::format("{}-map.pgm", rows.size());
  write_file(built("bench/reading/" + image), scenes::saved_as("binary.pgm").write(rows));
  return "image: " + image + "\nfree_thresh: 0.196\n";
}

/// As many small levels as make the same number of cells.
std::string as_collection(const scenes::Rows& rows) {
  std::string text;
  for (std::size_t level = 0; level < rows.size() * rows[0].size() / 25; ++level)
    text += fmt::format("; {}\n#####\n#@$.#\n#   #\n#   #\n#####\n\n", level);
  return text;
}

}  // namespace

void bench_reading() {
  print_heading("Reading",
                {"File", "Time", "Against a tenth of the cells", "Memory", "Against a tenth"});
  scenes::Dice dice(1);
  const scenes::Rows usual = scenes::maze(317, 317, 5, dice);
  const scenes::Rows large = scenes::maze(1003, 1003, 5, dice);
  std::vector<scenes::SavedAs> formats = scenes::every_format();
  formats.push_back(
      {"grey.jpg", [](const scenes::Rows& rows) { return scenes::as_jpeg(rows, 1); }});
  formats.push_back({"ros.yaml", as_ros_map});
  formats.push_back({"collection.xsb", as_collection});
  std::filesystem::create_directories(built("bench/reading"));
  for (const scenes::SavedAs& format : formats) {
    const Command few = reading_of(format, usual);
    const Command many = reading_of(format, large);
    const std::vector<double> times =
        time_side_by_side({[&] { run(few, "/dev/null"); }, [&] { run(many, "/dev/null"); }});
    const double megabytes = peak_megabytes(many, "/dev/null");
    print_row({format.file, milliseconds(times[1]), ratio(times[1] / times[0]),
               fmt::format("{:.0f} MB", megabytes),
               ratio(megabytes / peak_megabytes(few, "/dev/null"))});
  }
  std::filesystem::remove_all(built("bench/reading"));
}

}  // namespace gridtune::bench
