#include "service/editor.hpp"

#include "service/outputs.hpp"
#include "service/save.hpp"

namespace gridtune::service {
namespace {

/// The output is always in the input's format, whatever it is called.
void vet_format(const std::string& output, const LoadedLevel& level, const FrontEnd& front) {
  const std::optional<Format> named = format_of_extension(output);
  const std::filesystem::path& home = level.document.file();
  const bool external = home != input_name(level.subject.file);
  if (external && (named == Format::ldtk || is_same_file(output, level.subject.file))) {
    throw Error("this level lives in " + home.string() +
                ", so the output must be a .ldtkl, not a project");
  }
  if (named && named != level.format && named != format_of_extension(level.subject.file))
    front.note({output},
               {"this will be in the input's format; converting is what changes formats"});
}

}  // namespace

Editor::Editor(LoadedLevel level, FrontEnd front)
    : level_(std::move(level)), front_(std::move(front)) {
  if (!level_.settings.repaint) return;
  repainter_.emplace(level_.document, RepaintOptions{level_.settings.learn_from.value_or("")});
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
  if (!to.output) return to;
  vet_format(*to.output, level_, front_);
  to.in_place |= to.output != "-" && is_same_file(*to.output, level_.document.file());
  return to;
}

std::vector<Edit> Editor::save(std::span<const Edit> edits, const Destination& to) const {
  if (!to.in_place) {
    const Rewrite edited = rewrite(edits, to.output == "-" ? "" : to.output.value());
    write_output(*to.output, edited.bytes, front_);
    for (const Message& warning : edited.warning_messages) front_.note(level_.subject, warning);
    return edited.unpainted;
  }
  std::vector<Edit> unpainted;
  const auto make = [&](const Document& document) {
    Rewrite edited = with(document).rewrite(edits, to.output.value_or(""));
    unpainted = edited.unpainted;
    return edited;
  };
  save_in_place(level_, make, front_, to.output);
  return unpainted;
}

}  // namespace gridtune::service
