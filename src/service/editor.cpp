#include "service/editor.hpp"

#include "base/file_names.hpp"
#include "formats/source.hpp"
#include "service/save.hpp"

namespace gridtune::service {
namespace {

/// A ROS map is two files, and naming the YAML asks for its image too.
std::optional<std::filesystem::path> image_for(const std::string& output,
                                               const LoadedLevel& level) {
  if (level.format != Format::ros || format_of_extension(to_path(output)) != Format::ros)
    return std::nullopt;
  return to_path(output).replace_extension(
      level.source().is_lossy() ? ".png" : level.document.file().extension());
}

/// The output is always in the input's format, whatever it is called, except that a JPEG's is PNG.
void vet_format(const std::string& output, const LoadedLevel& level, const FrontEnd& front) {
  const std::optional<Format> named = format_of_extension(to_path(output));
  const std::filesystem::path& home = level.document.file();
  const bool external = level.format == Format::ldtk && home != input_path(level.subject.file);
  if (external &&
      (named == Format::ldtk || is_same_file(to_path(output), to_path(level.subject.file)))) {
    throw Error("this level lives in " + to_name(home) +
                ", so the output must be a .ldtkl, not a project");
  }
  if (level.source().is_lossy()) {
    if (named != Format::png && output != "-")
      front.note({output}, {"this will be a PNG, as a JPEG would not keep the other pixels"});
  } else if (named && named != level.format && named != format_of_extension(home)) {
    front.note({output},
               {"this will be in the input's format; converting is what changes formats"});
  }
}

}  // namespace

void require_safe_outputs(const LoadedLevel& level, std::vector<Output> outputs,
                          std::span<const Output> others) {
  for (const Output& output : std::vector(outputs)) {
    if (const auto image = image_for(output.file, level))
      outputs.push_back({to_name(*image), "the image of " + output.what});
  }
  outputs.insert(outputs.end(), others.begin(), others.end());
  require_distinct(level.read_from(), outputs);
}

Editor::Editor(LoadedLevel level, FrontEnd front)
    : level_(std::move(level)), front_(std::move(front)) {
  if (!level_.settings.repaint) return;
  repainter_.emplace(level_.document,
                     RepaintOptions{to_path(level_.settings.learn_from.value_or(""))});
  for (const Message& note : repainter_->notes()) front_.note(level_.subject, note);
}

TuneResult Editor::tune(const TuneOptions& options) const {
  return repainter_ ? repainter_->tune(options, front_.wording)
                    : gridtune::tune(level_.document.level(), options);
}

Rewrite Editor::rewrite(std::span<const Edit> edits,
                        const std::filesystem::path& destination) const {
  return repainter_ ? repainter_->rewrite(edits, destination)
                    : level_.document.rewrite(edits, destination);
}

Editor Editor::with(const Document& document) const {
  if (document.read_from() == level_.document.read_from()) return *this;
  LoadedLevel reloaded = level_;
  reloaded.document = document;
  return {std::move(reloaded), FrontEnd{}};
}

Destination Editor::settle(Destination to) const {
  if (to.in_place && level_.subject.file == "-")
    throw Error(Message::suggesting("in-place") + " needs a file, not standard input");
  const auto writes_over = [&](const std::filesystem::path& file) {
    return to.output && to.output != "-" && is_same_file(to_path(*to.output), file);
  };
  if (level_.format == Format::ros && writes_over(to_path(level_.subject.file)))
    to = {.in_place = true};
  to.in_place |= writes_over(level_.document.file());
  if (to.in_place) require_lossless(level_);
  if (to.output) vet_format(*to.output, level_, front_);
  return to;
}

void Editor::write_copy(const Rewrite& edited, const std::string& output) const {
  const std::optional<std::filesystem::path> image = image_for(output, level_);
  if (!image) {
    write_output(output, edited.bytes, front_);
    return;
  }
  const std::string yaml = level_.source().index_naming(to_name(image->filename())).value();
  write_output(to_name(*image), edited.bytes, front_);
  write_output(output, yaml, front_);
  front_.note({output}, "its image is " + to_name(*image));
}

std::vector<Edit> Editor::save(std::span<const Edit> edits, const Destination& to) const {
  if (!to.in_place) {
    const Rewrite edited = rewrite(edits, to_path(to.output == "-" ? "" : to.output.value()));
    write_copy(edited, *to.output);
    for (const Message& warning : edited.warning_messages) front_.note(level_.subject, warning);
    return edited.unpainted;
  }
  std::vector<Edit> unpainted;
  const auto make = [&](const Document& document) {
    Rewrite edited = with(document).rewrite(edits, to_path(to.output.value_or("")));
    unpainted = edited.unpainted;
    return edited;
  };
  save_in_place(level_, make, front_, to.output);
  return unpainted;
}

}  // namespace gridtune::service
