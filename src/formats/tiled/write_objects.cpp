// A new object is the text of an old one with another id, place and size, so that it keeps every
// property and the file's own layout.
#include <array>

#include "base/strings.hpp"
#include "formats/tiled/objects.hpp"

namespace gridtune::tiled {
namespace {

std::string spell(double value) {
  // Finer than anyone places an object, and coarse enough to hide rounding errors.
  constexpr double precision = 1e6;
  // The largest double has 309 digits.
  std::array<char, 400> text{};
  const double rounded = std::round(value * precision) / precision + 0.0;
  return {
      text.data(),
      std::to_chars(text.data(), text.data() + text.size(), rounded, std::chars_format::fixed).ptr};
}

class ObjectWriter {
 public:
  ObjectWriter(const File& map, const std::function<void(const Element&, Splices&)>& rebase)
      : map_(&map), text_(map.text().view()), rebase_(&rebase) {}

  void reserve_ids(std::span<const ObjectPlace> places) {
    next_id_ = map_->gid(map_->root(), "nextobjectid");
    for (const ObjectPlace& place : places)
      next_id_ = std::max(next_id_, std::int64_t{map_->gid(*place.element, "id")} + 1);
    first_id_ = next_id_;
  }

  void record_ids(Splices& splices) const {
    if (next_id_ != first_id_ && map_->root().find("nextobjectid") != nullptr) {
      map_->set(map_->root(), "nextobjectid", std::to_string(next_id_), splices);
    }
  }

  /// The text that takes the place of an object, which is empty if nothing does.
  std::string replacement(const Element& element, const Shape& shape,
                          const Plan::ObjectChange& change) {
    const std::string separator =
        (map_->is_json() ? "," : "") + std::string(space_before(element).in(text_));
    std::string text = change.kept ? respell(element, {}) : "";
    for (const Box& box : change.copies) {
      Splices splices = move_to(element, shape, box);
      if (!text.empty()) {
        if (element.find("id") != nullptr || map_->root().find("nextobjectid") != nullptr) {
          map_->set(element, "id", std::to_string(next_id_++), splices);
        }
        text += separator;
      }
      text += respell(element, std::move(splices));
    }
    return text;
  }

  /// The object with the space before it and, in JSON, the comma that it makes needless.
  [[nodiscard]] Span span_to_delete(const Element& element, bool follows_survivor) const {
    const Span whole{space_before(element).begin, element.span.end};
    if (!map_->is_json()) return whole;
    if (follows_survivor) return {whole.begin - 1, whole.end};
    const std::size_t next = text_.find_first_not_of(blanks, whole.end);
    return text_[next] == ',' ? Span{whole.begin, next + 1} : whole;
  }

 private:
  [[nodiscard]] Span space_before(const Element& element) const {
    return {text_.find_last_not_of(blanks, element.span.begin - 1) + 1, element.span.begin};
  }

  [[nodiscard]] std::string respell(const Element& element, Splices splices) const {
    (*rebase_)(element, splices);
    return splices.apply(text_, element.span);
  }

  [[nodiscard]] Splices move_to(const Element& element, const Shape& shape, const Box& box) const {
    Splices splices;
    const auto shift = [&](std::string_view name, double by, double from) {
      if (by != 0) map_->set(element, name, spell(from + by), splices);
    };
    const bool is_point = shape.kind == Shape::Kind::point;
    const Pixel pivot = is_point ? Pixel{0.5, 0.5} : shape.pivot;
    shift("x", box.left + pivot.x * box.width - shape.anchor.x, map_->real(element, "x"));
    shift("y", box.top + pivot.y * box.height - shape.anchor.y, map_->real(element, "y"));
    if (is_point || (box.width == shape.size.x && box.height == shape.size.y)) return splices;
    // Tiled ignores one side of a template's instance that comes without the other.
    for (const auto& [name, side] : {std::pair{"width", box.width}, {"height", box.height}}) {
      if (map_->real(element, name) != side) map_->set(element, name, spell(side), splices);
    }
    return splices;
  }

  const File* map_;
  std::string_view text_;
  const std::function<void(const Element&, Splices&)>* rebase_;
  std::int64_t first_id_ = 0;
  std::int64_t next_id_ = 0;
};

}  // namespace

void write_objects(const File& map, const Model& model, std::span<const ObjectPlace> places,
                   const Plan& plan, const std::function<void(const Element&, Splices&)>& rebase,
                   Splices& splices) {
  ObjectWriter writer(map, rebase);
  if (!plan.objects.empty()) writer.reserve_ids(places);
  const Element* layer_with_survivor = nullptr;
  for (std::size_t index = 0; index < places.size(); ++index) {
    const auto [element, layer] = places[index];
    const auto change = plan.objects.find(index);
    if (change == plan.objects.end()) {
      rebase(*element, splices);
    } else if (std::string text =
                   writer.replacement(*element, model.objects[index].shape, change->second);
               !text.empty()) {
      splices.replace(element->span, std::move(text));
    } else {
      splices.replace(writer.span_to_delete(*element, layer == layer_with_survivor), "");
      continue;
    }
    layer_with_survivor = layer;
  }
  writer.record_ids(splices);
}

}  // namespace gridtune::tiled
