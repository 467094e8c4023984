#include <kata/content.hpp>

#include <kata/detail/extensions.hpp>
#include <kata/schema.hpp>

#include <algorithm>

namespace kata {

Node Content::document(std::string_view path) const {
  return Node(host_.document(host_.context, Text(path).raw()));
}

Node Content::parse(Data data) const {
  return Node(host_.parse(host_.context, data.json.raw()));
}

std::vector<std::string> Content::list(std::string_view folder) const {
  const KataList found = host_.list(host_.context, Text(folder).raw());
  std::vector<std::string> paths;
  for (const Text path : std::span(static_cast<const KataText*>(found.data), found.count))
    paths.push_back(path.str());
  return paths;
}

std::vector<std::string> Content::ids(std::string_view folder) const {
  constexpr std::string_view suffix = ".yaml";
  const std::size_t skip = folder.size() + (folder.empty() || folder.ends_with('/') ? 0 : 1);
  std::vector<std::string> found;
  for (const std::string& path : list(folder))
    if (path.ends_with(suffix))
      found.push_back(path.substr(skip, path.size() - skip - suffix.size()));
  std::ranges::sort(found);
  return found;
}

std::optional<std::string> Content::locate(std::string_view path) const {
  const Text file = host_.locate(host_.context, Text(path).raw());
  return file.empty() ? std::nullopt : std::optional(file.str());
}

bool Content::read(Node node, const KataType& type, void* value) const {
  const KataSurvey* survey = detail::surveyOf(host_);
  if (survey && survey->wantsSchema(survey->self, node.raw()) != 0)
    survey->schema(survey->self, node.raw(), Text(schemaOf(type)).raw());
  return Reader(problems_).read(node, type, value);
}

} // namespace kata
