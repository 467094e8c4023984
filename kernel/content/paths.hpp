#pragma once
// Which files count as content, and how their paths are spelt.

#include "kernel/content/documents.hpp"

#include <optional>

namespace kata::kernel {

/// In order, however deep, and without litter. A link must lead within it, or into `original`.
std::vector<std::filesystem::path> filesIn(const std::filesystem::path& folder,
                                           const std::filesystem::path& original,
                                           Documents& documents, Problems& problems);
/// Whether it is in the folder by its spelling alone.
bool liesIn(const std::filesystem::path& path, const std::filesystem::path& folder);
/// Whether it is in the folder once links are followed.
bool leadsInto(const std::filesystem::path& link, const std::filesystem::path& folder);
/// Whether it is hidden, or what an archiver, an editor or a desktop adds.
bool isLitter(const std::filesystem::path& file);
/// A path as someone wrote it, with either kind of slash.
std::filesystem::path writtenPath(std::string_view text);
bool isTiledMap(const std::filesystem::path& file);
/// The one spelling by which content is known: normalised, with its ending in lower case, and
/// `.yaml` for any document.
std::string contentPath(std::string_view written);
/// The document that the file at a content path changes, if it is a patch.
std::optional<std::string> patchedBy(const std::string& path);

} // namespace kata::kernel
