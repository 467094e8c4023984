#include <kata/language_codes.hpp>

#include <kata/text.hpp>

#include <algorithm>
#include <cctype>

namespace kata {

std::string languageCode(std::string_view written) {
  std::string code = lowerCase(trimmed(written));
  if (const std::size_t dot = code.find('.'); dot != std::string::npos)
    code.erase(dot, code.find('@', dot) - dot);
  std::ranges::replace(code, '-', '_');
  // A region is in capitals, and a script begins with one.
  for (std::size_t at = code.find('_'); at != std::string::npos; at = code.find('_', at + 1)) {
    const std::size_t length = std::min(code.find_first_of("_@", at + 1), code.size()) - at - 1;
    for (std::size_t i = 1; i <= (length == 4 ? 1 : length); ++i)
      code[at + i] = static_cast<char>(std::toupper(static_cast<unsigned char>(code[at + i])));
  }
  return code;
}

std::string languageOfPath(std::string_view path) {
  if (!path.starts_with(std::string(languageFolder) + '/') || !path.ends_with(".po")) return "";
  path.remove_prefix(languageFolder.size() + 1);
  return languageCode(path.substr(0, std::min(path.find('/'), path.rfind('.'))));
}

std::vector<std::string> fallbacksOf(std::string code) {
  std::vector<std::string> all{code};
  for (std::size_t at = code.find_last_of("_@"); at != std::string::npos;
       at = code.find_last_of("_@"))
    all.push_back(code.erase(at));
  return all;
}

} // namespace kata
