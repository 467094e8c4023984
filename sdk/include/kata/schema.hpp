#pragma once

#include <kata/context.hpp>

namespace kata {

/// A JSON Schema of what the content reader accepts for a described type, for editors.
std::string schemaOf(const KataType& type);

/// The same for what `Reader::readOver` accepts, with `further` keys, or if `open` with any.
std::string schemaOfChanges(const KataType& type, std::span<const std::string_view> further,
                            bool open = false);

using NamedType = std::pair<std::string_view, const KataType*>;
/// The same for one of several structs, which `key` chooses among.
std::string schemaOfChoice(std::string_view key, std::span<const NamedType> choices);

/// Whether a command is studying the game. If not, no schema is looked at, and making one is waste.
bool isSurveyed(const Context& game);

/// Says that this plugin reads the documents under a content folder, and in what form, so that
/// `katabasis schemas` covers them and `katabasis check` notices one that is misfiled. Call it from
/// `check`. Settings and <kata/catalogue.hpp> need none, and a folder read with `Content::load`
/// gets a schema without it.
void describeFolder(Context& game, std::string_view folder, std::string_view schema);

template <class Document>
void describeFolder(Context& game, std::string_view folder) {
  if (isSurveyed(game)) describeFolder(game, folder, schemaOf(typeOf<Document>()));
}

} // namespace kata
