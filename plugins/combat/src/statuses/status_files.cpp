#include "statuses/status_files.hpp"

#include <kata/atlas.hpp>
#include <kata/catalogue.hpp>
#include <kata/format.hpp>
#include <kata/schema.hpp>

#include <utility>

namespace kata::combat {
namespace {

struct WrittenStatus : Node {
  static std::string schema() { return schemaOfChanges(typeOf<Status>(), {}); }
};

Status derive(const Status* base, Node entry, Problems& problems) {
  Status status = base ? *base : Status{};
  const Traits inherited = std::exchange<Traits>(status, {});
  if (entry["seconds"]) status.permanent = false;
  Reader(problems).readOver(entry, typeOf<Status>(), &status);
  status.inherit(inherited);
  status.chain.insert(status.chain.begin(), named<Effect>(status.id.text()));
  status.traitsName = "effect." + status.id.str();
  if (!entry["base"] && !entry["seconds"] && !status.permanent)
    problems.error(entry, fmt::format("the effect '{}' would last no time", status.id),
                   "add `seconds`, as in seconds: 4, or `permanent: true`");
  return status;
}

void checkArt(Images& images, const StatusIcon& art, Name usualImage, Problems& problems) {
  if (isAtlas(art.image.text()) && !art.animation)
    problems.error(art.source, "this names an atlas but no animation", "add `animation`");
  else if (art.image || art.animation)
    images.check(art.source, (art.image ? art.image : usualImage).str(), art.animation.text());
}

} // namespace

void StatusFiles::load(Context& game, const Settings& settings) {
  Catalogue<WrittenStatus> files{{.id = "effects",
                                  .noun = "effect",
                                  .remedy = "define it in a file under effects/",
                                  .anyCase = true}};
  gather(game, "effects", {&files});
  std::vector<Derived> entries;
  entries.reserve(files.all.size());
  for (const Node entry : files.all) entries.push_back({entry["id"], entry});

  Images images(game);
  std::map<Effect, Node> ids;
  for (const auto& [id, entry] : basesFirst(entries, game.problems)) {
    const Effect effect = named<Effect>(id.text());
    if (effect == Effect::NONE || find(effect)) {
      const Node blamed = authorOf(game, id) == game.id && ids.contains(effect) ? ids[effect] : id;
      game.problems.error(blamed, fmt::format("an effect cannot be called '{}'", blamed.text()),
                          "give it an id that is not `none`, and differs from every other in "
                          "more than its letter case");
      continue;
    }
    ids[effect] = id;
    const Status& status = all_[effect] =
        derive(find(named<Effect>(entry["base"].text())), entry, game.problems);
    checkArt(images, status.look, settings.image, game.problems);
    checkArt(images, status.icon, settings.image, game.problems);
    ActiveTraits::of(game).define(status.traitsName, status);
  }
}

const Status* StatusFiles::find(Effect effect) const {
  const auto found = all_.find(effect);
  return found == all_.end() ? nullptr : &found->second;
}

// An id in lower case is its effect's name already, and is found without spelling it out.
const Status* StatusFiles::find(Name id) const {
  const Status* status = find(static_cast<Effect>(id.id()));
  return status ? status : find(named<Effect>(id.text()));
}

std::vector<std::string> StatusFiles::ids() const {
  std::vector<std::string> ids;
  ids.reserve(all_.size());
  for (const auto& [effect, status] : all_) ids.push_back(status.id.str());
  std::ranges::sort(ids);
  return ids;
}

} // namespace kata::combat
