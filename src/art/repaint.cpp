#include "gridtune/repaint.hpp"

#include "art/find_groups.hpp"
#include "art/obstructions.hpp"
#include "art/paint_edits.hpp"

namespace gridtune {
namespace {

/// Any answer will do to show what is in the way, and the user is already waiting for a refusal.
constexpr double effort_to_blame = 1.0 / 8;

/// If the target can be met with no regard for the art, a clause that says which art forbids that.
Message blame_art(art::Canvas& canvas, TuneOptions options) {
  options.paintable.reset();
  options.effort *= effort_to_blame;
  options.alternatives = 1;
  const std::vector<Edit> unshown =
      art::paint_edits(canvas, tune(canvas.art().reading->level, options).edits);
  if (unshown.empty()) return {};
  return "; it could be done but for the art: " + art::describe_obstructions(canvas, unshown);
}

}  // namespace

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
    throw error.in_file(contents->document.file().string());
  }
  contents_ = std::move(contents);
}

const std::vector<Message>& Repainter::notes() const { return contents_->notes; }

TuneResult Repainter::tune(TuneOptions options, const Wording& wording) const {
  const Level& level = contents_->document.level();
  if (!contents_->art) return gridtune::tune(level, options);

  art::Canvas canvas(*contents_->art);
  art::PaintTester tester(canvas);
  bool is_stopped = false;
  const auto goes_on = [&] {
    is_stopped = is_stopped || (options.on_progress && !options.on_progress({}));
    return !is_stopped;
  };
  options.paintable =
      PaintableEdits{[&](Tile to) { return art::find_groups(canvas, to, goes_on); },
                     [&](std::span<const Edit> edits) { return tester.can_paint(edits); }};
  TuneResult result = gridtune::tune(level, options);

  // A proof that knew only some of the groups proves nothing.
  if (is_stopped) {
    result.cancelled = true;
    result.optimal = false;
    result.lower_bound = 1;
    if (result.status == TuneStatus::tuned) return result;
    result.status = TuneStatus::not_found;
    result.length = result.length_before;
    result.nearest.clear();
    result.reason = "the search was stopped while it was finding what can be painted";
  }
  if (result.status != TuneStatus::tuned && !result.cancelled)
    result.reason += blame_art(canvas, options).text(wording);
  return result;
}

Rewrite Repainter::rewrite(std::span<const Edit> edits,
                           const std::filesystem::path& destination) const {
  const Document& document = contents_->document;
  if (!contents_->art) return document.rewrite(edits, destination);

  const art::GameArt& game = *contents_->art;
  art::Canvas canvas(game);
  const std::vector<Edit> unshown = art::paint_edits(
      canvas, edits_between(document.level(), with_edits(document.level(), edits)));
  Repainting paint{canvas.changes(), game.wall_tile != art::no_tile,
                   game.floor_tile != art::no_tile};
  if (!unshown.empty())
    paint.warnings.push_back("some edits are not repainted: " +
                             art::describe_obstructions(canvas, unshown));
  return DocumentStorage::of(document).rewrite(edits, destination, &paint);
}

}  // namespace gridtune
