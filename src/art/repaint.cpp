#include "gridtune/repaint.hpp"

#include "art/obstructions.hpp"
#include "art/paint_edits.hpp"
#include "art/paintable_tuning.hpp"
#include "base/file_names.hpp"

namespace gridtune {

struct Repainter::Contents {
  explicit Contents(Document loaded) : document(std::move(loaded)) {}

  Document document;
  Notes notes;
  std::optional<art::GameArt> art;
};

Repainter::Repainter(Document document, const RepaintOptions& options) {
  auto contents = std::make_shared<Contents>(std::move(document));
  const DocumentStorage& storage = DocumentStorage::of(contents->document);
  try {
    if (storage.source().layered() == nullptr) {
      contents->notes.emplace_back("this format has no art to repaint");
    } else {
      contents->art.emplace(storage, options.learn_from, contents->notes);
    }
  } catch (const Error& error) {
    throw error.in_file(to_name(contents->document.file()));
  }
  contents_ = std::move(contents);
}

const std::vector<Message>& Repainter::notes() const { return contents_->notes; }

TuneResult Repainter::tune(TuneOptions options, const Wording& wording) const {
  if (!contents_->art) return gridtune::tune(contents_->document.level(), options);
  return art::tune_paintably(*contents_->art, std::move(options), wording);
}

Rewrite Repainter::rewrite(std::span<const Edit> edits,
                           const std::filesystem::path& destination) const {
  const Document& document = contents_->document;
  if (!contents_->art) return document.rewrite(edits, destination);

  const art::GameArt& game = *contents_->art;
  art::Canvas canvas(game);
  const std::vector<Edit> unshown = art::paint_edits(
      canvas, edits_between(document.level(), with_edits(document.level(), edits)));
  Repainting paint{.tiles = canvas.changes(),
                   .took_wall_tile = game.wall_tile != art::no_tile,
                   .took_floor_tile = game.floor_tile != art::no_tile,
                   .marker = game.marker};
  if (!unshown.empty())
    paint.warnings.push_back("the walls are changed, but some art does not match them: " +
                             art::describe_obstructions(canvas, unshown));
  Rewrite result = DocumentStorage::of(document).rewrite(edits, destination, &paint);
  result.unpainted = unshown;
  return result;
}

}  // namespace gridtune
