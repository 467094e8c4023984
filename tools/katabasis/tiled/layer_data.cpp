#include "tiled/layer_data.hpp"

#include <boost/archive/iterators/binary_from_base64.hpp>
#include <boost/archive/iterators/transform_width.hpp>
#include <boost/endian/conversion.hpp>
#include <fmt/format.h>
#include <zlib.h>
#include <zstd.h>

#include <algorithm>
#include <charconv>

namespace kata::tool::tiled {
namespace {

using Bytes = std::vector<unsigned char>;

Mistake damaged(Node data, std::string_view how) {
  return {data, fmt::format("the layer's data is damaged: {}", how),
          "take an earlier copy of the map, or save it again from Tiled"};
}

Bytes fromBase64(Node data) {
  namespace iterators = boost::archive::iterators;
  using Decoder = iterators::transform_width<iterators::binary_from_base64<const char*>, 8, 6>;
  std::string text(data.text());
  std::erase_if(text, [](unsigned char it) { return it <= ' ' || it == '='; });
  if (!std::ranges::all_of(
          text, [](unsigned char it) { return std::isalnum(it) != 0 || it == '+' || it == '/'; }))
    throw damaged(data, "it is not base64");
  Bytes bytes(text.size() * 6 / 8);
  std::copy_n(Decoder(text.data()), bytes.size(), bytes.begin());
  return bytes;
}

/// It stops soon past the size that is wanted.
Bytes unpacked(Bytes packed, Node compression, Node data, std::size_t wanted) {
  if (compression.text().empty()) return packed;
  Bytes bytes(wanted + sizeof(Gid));
  if (compression.text() == "zstd") {
    const std::size_t size =
        ZSTD_decompress(bytes.data(), bytes.size(), packed.data(), packed.size());
    if (ZSTD_isError(size) != 0) throw damaged(data, ZSTD_getErrorName(size));
    bytes.resize(size);
    return bytes;
  }
  if (compression.text() != "zlib" && compression.text() != "gzip")
    throw Mistake{compression,
                  fmt::format("the compression '{}' is not supported", compression.text()),
                  "choose CSV, zlib, gzip or Zstandard as the map's Tile Layer Format"};
  constexpr int eitherHeader = 32;
  z_stream stream{.next_in = packed.data(),
                  .avail_in = static_cast<uInt>(packed.size()),
                  .next_out = bytes.data(),
                  .avail_out = static_cast<uInt>(bytes.size())};
  const bool whole = inflateInit2(&stream, MAX_WBITS + eitherHeader) == Z_OK &&
                     inflate(&stream, Z_FINISH) == Z_STREAM_END;
  bytes.resize(stream.total_out);
  inflateEnd(&stream);
  if (!whole) throw damaged(data, "it does not unpack to the layer's size");
  return bytes;
}

void addNumbers(Node written, std::vector<Gid>& gids) {
  constexpr std::string_view gaps = ", \t\r\n";
  const std::string_view text = written.text();
  for (std::size_t at = text.find_first_not_of(gaps); at != std::string_view::npos;
       at = text.find_first_not_of(gaps, at)) {
    const auto [end, error] =
        std::from_chars(text.data() + at, text.data() + text.size(), gids.emplace_back());
    if (error != std::errc()) throw damaged(written, "it holds something that is no tile's number");
    at = end - text.data();
  }
}

std::vector<Gid> gidsOf(Node data, Node layer, std::size_t count) {
  const std::string_view encoding = layer["encoding"].text();
  std::vector<Gid> gids;
  if (encoding == "base64") {
    const Bytes bytes = unpacked(fromBase64(data), layer["compression"], data, count * sizeof(Gid));
    for (std::size_t at = 0; at + sizeof(Gid) <= bytes.size(); at += sizeof(Gid))
      gids.push_back(boost::endian::load_little_u32(&bytes[at]));
  } else if (encoding.empty() || encoding == "csv") {
    for (const Node item : data.items()) addNumbers(item, gids);
  } else {
    throw Mistake{layer["encoding"], fmt::format("the encoding '{}' is not supported", encoding),
                  "choose CSV or Base64 as the map's Tile Layer Format"};
  }
  return gids;
}

} // namespace

std::vector<Cell> cellsOf(Node layer, std::size_t& allowance) {
  constexpr int farthest = 1'000'000;
  std::vector<Cell> cells;
  const bool chunked = static_cast<bool>(layer["chunks"]);
  // An infinite map's empty layer has neither chunks nor data.
  if (!chunked && !layer["data"].isList() &&
      layer["data"].text().find_first_not_of(" \r\n") == std::string_view::npos)
    return cells;
  for (const Node block : chunked ? layer["chunks"].items() : std::vector{layer}) {
    const int width = wholeAt(block, "width", 0, 0, longestSide);
    const auto count =
        static_cast<std::size_t>(width) * wholeAt(block, "height", 0, 0, longestSide);
    if (count > allowance)
      throw Mistake{block, "the layers of this map have too many cells in all",
                    "use fewer layers, or split it into several rooms"};
    allowance -= count;
    const std::vector<Gid> gids = gidsOf(block["data"], layer, count);
    if (gids.size() != count)
      throw damaged(block.at("data"),
                    fmt::format("it has {} cells in place of {}", gids.size(), count));
    const int left = wholeAt(block, "x", 0, -farthest, farthest);
    const int top = wholeAt(block, "y", 0, -farthest, farthest);
    for (int i = 0; i < std::ssize(gids); ++i)
      if (gids[i] != 0) cells.push_back({left + i % width, top + i / width, gids[i]});
  }
  return cells;
}

} // namespace kata::tool::tiled
