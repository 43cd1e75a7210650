#include "formats/tiled/tile_data.hpp"

#include "formats/layered/layered_source.hpp"
#include "formats/strings.hpp"

namespace gridtune::tiled {
namespace {

constexpr std::size_t gid_bytes = 4;

/// The chunk that Tiled would make for `cell`, but no larger than the map, with what is there now.
Block new_chunk(const Layer& layer, Point cell) {
  constexpr int side = 16;
  const Frame& frame = layer.frame;
  const Point aligned{cell.x & -side, cell.y & -side};
  const Point corner{std::max(aligned.x, frame.origin.x), std::max(aligned.y, frame.origin.y)};
  Block block{corner,
              std::min(aligned.x + side, frame.origin.x + frame.width) - corner.x,
              std::min(aligned.y + side, frame.origin.y + frame.height) - corner.y,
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

std::vector<Block> TileData::read(bool infinite) const {
  const bool is_empty = data_->children.empty() && data_->content.begin == data_->content.end;
  if (chunks_.empty() && !(infinite && is_empty)) return {read_block(*data_, *layer_, {})};
  std::vector<Block> blocks;
  for (const Element* chunk : chunks_) {
    const Point corner{file_->integer(*chunk, "x"), file_->integer(*chunk, "y")};
    if (std::max(std::abs(std::int64_t{corner.x}), std::abs(std::int64_t{corner.y})) > max_cells) {
      throw file_->error(*chunk,
                         "a chunk at " + to_string(corner) + " is past the limit of 2^28 cells");
    }
    blocks.push_back(read_block(*chunk, *chunk, corner));
  }
  return blocks;
}

Block TileData::read_block(const Element& holder, const Element& sized, Point corner) const {
  Block block{corner, file_->integer(sized, "width"), file_->integer(sized, "height"), {}};
  std::size_t count = 0;
  try {
    count = checked_area(block.width, block.height);
  } catch (const Error& error) {
    throw file_->error(sized, "in " + what_ + ", " + error.message());
  }
  if (encoding_ == Encoding::csv) {
    block.values = read_values(file_->text().view(), holder.content, count, what_);
  } else if (encoding_ == Encoding::base64) {
    block.values = read_base64(holder, count);
  } else {
    if (holder.children.size() != count)
      throw file_->error(holder, wrong_count(what_, holder.children.size(), count));
    for (const Element& tile : holder.children) block.values.push_back(file_->gid(tile, "gid"));
  }
  return block;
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
  std::string text = json ? (first ? "{" : ",{") : "<chunk";
  for (const auto& [name, value] : {std::pair<std::string, int>{"x", block.corner.x},
                                    {"y", block.corner.y},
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
    if (chunks_.empty() && !layer.blocks.empty())
      throw file_->error(*layer_, what_ + " does not reach " + to_string(cell));
    added.push_back(new_chunk(layer, cell));
  }
  if (added.empty()) return;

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
