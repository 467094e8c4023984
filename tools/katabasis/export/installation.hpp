#pragma once
// Where the parts of an installation are, be it ours or an exported game.

#include <filesystem>
#include <optional>
#include <string>

namespace kata::tool {

/// Beside the program, which has it for its run path. Its `spare/` is for <platform/process.hpp>.
inline constexpr auto librariesFolder = "libraries";
/// In the home.
inline constexpr auto licencesFolder = "licences";

/// The folder that holds the shipped plugins/.
std::filesystem::path homeOf(const std::filesystem::path& program);

/// The id of the game that was exported there, if one was.
std::optional<std::string> exportedId(const std::filesystem::path& home);

} // namespace kata::tool
