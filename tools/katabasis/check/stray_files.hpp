#pragma once
// Files that are named and not there, and files that are there and will never be read.

#include "check/survey.hpp"

namespace kata::tool {

/// Every value in settings and content that looks like the path of an image or a sound.
std::vector<Node> mediaNamed(Session& session, const Survey& survey);

/// Reports images and sounds that are named and missing, and documents that are malformed or
/// misfiled.
void checkFiles(Session& session, const Survey& survey);

} // namespace kata::tool
