// The cells of a tile layer, in each of Tiled's encodings.
#pragma once

#include "formats/layered/model.hpp"
#include "formats/tiled/compression.hpp"
#include "formats/tiled/element.hpp"

namespace gridtune::tiled {

class TileData {
 public:
  /// Throws Error if the layer has no data, or an encoding that is not known.
  TileData(const File& file, const Element& layer);

  /// One block for each chunk, or one for the whole layer, with no values yet.
  [[nodiscard]] std::vector<Block> declared_blocks(bool infinite) const;
  [[nodiscard]] bool has_chunks() const { return !chunks_.empty(); }

  /// Each of these takes a layer with those blocks and the map's frame.
  /// Adds to `excess` its cells beyond the map's count, and throws Error if that is too many.
  void require_fit(const Layer& layer, std::int64_t& excess) const;
  /// Decodes the values.
  void fill(Layer& layer) const;
  /// Changes cells of the blocks, and adds chunks for cells that lie in none.
  void write(const Layer& layer, const std::map<Point, TileValue>& cells, Splices& splices) const;

 private:
  enum class Encoding : std::uint8_t { elements, csv, base64 };

  /// Of the layer, which only old maps move, or of a chunk within it.
  [[nodiscard]] Point position_of(const Element& element) const;
  [[nodiscard]] std::vector<TileValue> read_block(const Element& holder, std::size_t count) const;
  [[nodiscard]] std::vector<TileValue> read_base64(const Element& holder, std::size_t count) const;
  void write_block(const Element& holder, const Block& block,
                   const std::map<std::size_t, TileValue>& values, Splices& splices) const;
  [[nodiscard]] std::string spell(std::span<const TileValue> values) const;
  void add_chunk(const Block& block, bool first, Splices& splices) const;
  void enclose(std::span<const Block> added, Splices& splices) const;

  const File* file_;
  const Element* layer_;
  const Element* data_;
  std::vector<const Element*> chunks_;
  std::string what_;
  Encoding encoding_ = Encoding::elements;
  Compression compression_ = Compression::none;
};

}  // namespace gridtune::tiled
