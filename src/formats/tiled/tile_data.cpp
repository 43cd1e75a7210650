#include "formats/tiled/tile_data.hpp"

#include "base/base64.hpp"
#include "base/strings.hpp"
#include "formats/layered/layered_source.hpp"

namespace gridtune::tiled {
namespace {

constexpr std::size_t gid_bytes = 4;

/// Layers may be larger than their map, as old versions of Tiled allowed, but only by this many
/// cells in all. The limit keeps a small map from costing the memory of a huge one.
constexpr std::int64_t most_spare_cells = std::int64_t{1} << 20;

/// The chunk that Tiled would make for `cell`, but no larger than the map, with what is there now.
Block new_chunk(const Layer& layer, Point cell) {
  constexpr int usual_side = 16;
  const Block like =
      layer.blocks.empty()
          ? Block{{}, usual_side, usual_side, {}}
          : Block{layer.blocks[0].corner, layer.blocks[0].width, layer.blocks[0].height, {}};
  const auto past_corner = [](int offset, int side) { return (offset % side + side) % side; };
  const Point aligned = cell - Point{past_corner(cell.x - like.corner.x, like.width),
                                     past_corner(cell.y - like.corner.y, like.height)};
  const Frame& frame = layer.frame;
  const Point corner{std::max(aligned.x, frame.origin.x), std::max(aligned.y, frame.origin.y)};
  Block block{corner,
              std::min(aligned.x + like.width, frame.origin.x + frame.width) - corner.x,
              std::min(aligned.y + like.height, frame.origin.y + frame.height) - corner.y,
              {}};
  for (int y = 0; y < block.height; ++y) {
    for (int x = 0; x < block.width; ++x) block.values.push_back(layer.at(corner + Point{x, y}));
  }
  return block;
}

std::map<std::size_t, TileValue> changes_in(const Block& block,
                                            const std::map<Point, TileValue>& cells) {
  std::map<std::size_t, TileValue> values;
  for (const auto& [cell, value] : cells) {
    if (const auto index = block.index_of(cell)) values[*index] = value;
  }
  return values;
}

}  // namespace

TileData::TileData(const File& file, const Element& layer)
    : file_(&file),
      layer_(&layer),
      data_(layer.child("data")),
      what_("the layer " + in_quotes(layer.value("name"))) {
  if (data_ == nullptr) throw file.error(layer, what_ + " has no data");
  const std::string encoding = data_->value("encoding");
  const std::optional<Compression> compression = compression_named(data_->value("compression"));
  if (!encoding.empty() && encoding != "csv" && encoding != "base64") {
    throw file.error(layer, what_ + " has the unknown encoding " + in_quotes(encoding));
  }
  if (!compression)
    throw file.error(
        layer, what_ + " has the unknown compression " + in_quotes(data_->value("compression")));
  encoding_ = encoding.empty()    ? Encoding::elements
              : encoding == "csv" ? Encoding::csv
                                  : Encoding::base64;
  compression_ = *compression;
  for (const Element& child : data_->children) {
    if (child.tag == "chunk") chunks_.push_back(&child);
  }
}

Point TileData::position_of(const Element& element) const {
  const std::optional<int> fallback = &element == layer_ ? std::optional(0) : std::nullopt;
  const Point corner{file_->integer(element, "x", fallback),
                     file_->integer(element, "y", fallback)};
  if (std::max(std::abs(std::int64_t{corner.x}), std::abs(std::int64_t{corner.y})) > max_cells) {
    throw file_->error(element, "a " + element.tag + " at " + to_string(corner) +
                                    " is past the limit of 2^28 cells");
  }
  return corner;
}

std::vector<Block> TileData::declared_blocks(bool infinite) const {
  const auto declared = [this](const Element& sized, Point corner) {
    Block block{corner, file_->integer(sized, "width"), file_->integer(sized, "height"), {}};
    try {
      checked_area(block.width, block.height);
    } catch (const Error& error) {
      throw file_->error(sized, "in " + what_ + ", " + error.message());
    }
    return block;
  };
  const Point position = position_of(*layer_);
  const bool is_empty = data_->children.empty() && data_->content.begin == data_->content.end;
  if (chunks_.empty() && !(infinite && is_empty)) return {declared(*layer_, position)};
  std::vector<Block> blocks;
  blocks.reserve(chunks_.size());
  for (const Element* chunk : chunks_)
    blocks.push_back(declared(*chunk, position + position_of(*chunk)));
  return blocks;
}

void TileData::require_fit(const Layer& layer, std::int64_t& excess) const {
  std::int64_t cells = 0;
  for (const Block& block : layer.blocks) cells += std::int64_t{block.width} * block.height;
  const auto [width, height] = Point{layer.frame.width, layer.frame.height};
  excess += std::max<std::int64_t>(cells - std::int64_t{width} * height, 0);
  if (excess <= most_spare_cells) return;
  const Block& first = layer.blocks.front();
  throw file_->error(*layer_, what_ + " declares " +
                                  (layer.blocks.size() == 1 ? size_text(first.width, first.height)
                                                            : std::to_string(cells)) +
                                  " cells, far more than the map's " + size_text(width, height));
}

void TileData::fill(Layer& layer) const {
  for (std::size_t i = 0; i < layer.blocks.size(); ++i) {
    Block& block = layer.blocks[i];
    block.values =
        read_block(chunks_.empty() ? *data_ : *chunks_[i], checked_area(block.width, block.height));
  }
}

std::vector<TileValue> TileData::read_block(const Element& holder, std::size_t count) const {
  if (encoding_ == Encoding::csv)
    return read_values(file_->text().view(), holder.content, count, what_);
  if (encoding_ == Encoding::base64) return read_base64(holder, count);
  if (holder.children.size() != count)
    throw file_->error(holder, wrong_count(what_, holder.children.size(), count));
  std::vector<TileValue> values;
  values.reserve(count);
  for (const Element& tile : holder.children) values.push_back(file_->gid(tile, "gid"));
  return values;
}

std::vector<TileValue> TileData::read_base64(const Element& holder, std::size_t count) const {
  std::optional<std::string> bytes = from_base64(holder.text);
  if (!bytes) throw file_->error(holder, what_ + " is not sound base64");
  bytes = decompress(std::move(*bytes), compression_, count * gid_bytes);
  if (!bytes)
    throw file_->error(holder, "the compressed data of " + what_ + " is corrupt or cut short");
  if (bytes->size() > count * gid_bytes) {
    throw file_->error(holder, "the data of " + what_ + " goes past its declared size of " +
                                   count_of(static_cast<std::int64_t>(count), "cell"));
  }
  if (bytes->size() < count * gid_bytes)
    throw file_->error(holder, wrong_count(what_, bytes->size() / gid_bytes, count));

  std::vector<TileValue> values(count);
  for (std::size_t i = 0; i < bytes->size(); ++i) {
    values[i / gid_bytes] |= TileValue{static_cast<unsigned char>((*bytes)[i])}
                             << 8 * (i % gid_bytes);
  }
  return values;
}

std::string TileData::spell(std::span<const TileValue> values) const {
  std::string text;
  for (const TileValue value : values) {
    if (encoding_ == Encoding::elements) {
      text += value == 0 ? "<tile/>" : "<tile gid=\"" + std::to_string(value) + "\"/>";
    } else if (encoding_ == Encoding::csv) {
      text += (text.empty() ? "" : ",") + std::to_string(value);
    } else {
      for (std::size_t i = 0; i < gid_bytes; ++i) text += static_cast<char>(value >> 8 * i);
    }
  }
  return encoding_ == Encoding::base64 ? to_base64(compress(std::move(text), compression_)) : text;
}

void TileData::write_block(const Element& holder, const Block& block,
                           const std::map<std::size_t, TileValue>& values, Splices& splices) const {
  if (encoding_ == Encoding::csv) {
    write_values(file_->text().view(), holder.content, values, splices);
  } else if (encoding_ == Encoding::elements) {
    for (const auto& [index, value] : values)
      file_->set(holder.children[index], "gid", std::to_string(value), splices);
  } else if (!values.empty()) {
    std::vector<TileValue> all = block.values;
    for (const auto& [index, value] : values) all[index] = value;
    splices.replace(holder.content, spell(all));
  }
}

void TileData::add_chunk(const Block& block, bool first, Splices& splices) const {
  const bool json = file_->is_json();
  const Point corner = block.corner - position_of(*layer_);
  std::string text = json ? (first ? "{" : ",{") : "<chunk";
  for (const auto& [name, value] : {std::pair<std::string, int>{"x", corner.x},
                                    {"y", corner.y},
                                    {"width", block.width},
                                    {"height", block.height}}) {
    const std::string number = std::to_string(value);
    text += json ? "\"" + name + "\":" + number + "," : " " + name + "=\"" + number + "\"";
  }
  const std::string values = spell(block.values);
  if (!json) {
    text += ">" + values + "</chunk>";
  } else {
    text +=
        encoding_ == Encoding::csv ? "\"data\":[" + values + "]}" : R"("data":")" + values + "\"}";
  }
  splices.insert(chunks_.empty() ? data_->content.begin : chunks_.back()->span.end, text);
}

// In JSON a layer says where its chunks lie, and engines size their arrays by that.
void TileData::enclose(std::span<const Block> added, Splices& splices) const {
  if (layer_->find("startx") == nullptr) return;
  const auto enclose_axis = [&](const char* start, const char* size, int Point::* axis,
                                int Block::* side) {
    const std::int64_t old_low = file_->integer(*layer_, start, 0);
    const std::int64_t old_size = file_->integer(*layer_, size, 0);
    std::int64_t low = chunks_.empty() ? max_cells : old_low;
    std::int64_t high = chunks_.empty() ? -max_cells : old_low + old_size;
    for (const Block& block : added) {
      const std::int64_t corner = (block.corner - position_of(*layer_)).*axis;
      low = std::min(low, corner);
      high = std::max(high, corner + block.*side);
    }
    if (low != old_low) file_->set(*layer_, start, std::to_string(low), splices);
    if (high - low != old_size) file_->set(*layer_, size, std::to_string(high - low), splices);
  };
  enclose_axis("startx", "width", &Point::x, &Block::width);
  enclose_axis("starty", "height", &Point::y, &Block::height);
}

void TileData::write(const Layer& layer, const std::map<Point, TileValue>& cells,
                     Splices& splices) const {
  for (std::size_t i = 0; i < layer.blocks.size(); ++i) {
    write_block(chunks_.empty() ? *data_ : *chunks_[i], layer.blocks[i],
                changes_in(layer.blocks[i], cells), splices);
  }
  std::vector<Block> added;
  for (const auto& [cell, value] : cells) {
    const auto holds_cell = [at = cell](const Block& block) {
      return block.index_of(at).has_value();
    };
    if (std::ranges::any_of(layer.blocks, holds_cell) || std::ranges::any_of(added, holds_cell))
      continue;
    if (!layer.grows) throw file_->error(*layer_, what_ + " does not reach " + to_string(cell));
    added.push_back(new_chunk(layer, cell));
  }
  if (added.empty()) return;
  enclose(added, splices);

  // A layer with no chunks yet may be written as <data/>, which must be opened to take them.
  const Span closing{data_->span.end - 2, data_->span.end};
  const bool is_empty_tag = closing.in(file_->text().view()) == "/>";
  if (is_empty_tag) splices.replace(closing, ">");
  for (Block& block : added) {
    for (const auto& [index, value] : changes_in(block, cells)) block.values[index] = value;
    add_chunk(block, chunks_.empty() && &block == added.data(), splices);
  }
  if (is_empty_tag) splices.insert(closing.end, "</data>");
}

}  // namespace gridtune::tiled
