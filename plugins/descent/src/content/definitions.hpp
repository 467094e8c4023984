#pragma once
// What the files under descent/ hold. docs/content/descent.md says what each key means.

#include <kata/traits.hpp>

namespace kata::descent {

inline constexpr int tiers = 3;

struct Icon {
  Name image;
  Name animation;
  Node source;

  static constexpr std::array rules{required("image")};
};
KATA_STRUCT(Icon, (image, animation));

struct God {
  Name id;
  std::string name;
  Color color;
  Icon icon;
  std::vector<std::string> greetings;
  Name sound;
  float weight = 1;

  static constexpr std::array rules{required("id"),         required("name"),
                                    required("icon"),       atLeast("weight", 0),
                                    forPlayers("name", 40), forPlayers("greetings", 170)};
};
KATA_STRUCT(God, (id, name, color, icon, greetings, sound, weight));

struct Boon : Traits {
  Name id;
  std::string name;
  std::vector<Name> gods;
  std::string text;
  int mostRanks = 6;
  std::vector<Name> weapons;
  std::vector<Name> needs;
  Name deed;
  float weight = 1;
  Node source;

  static constexpr std::array rules{required("id"),
                                    required("name"),
                                    required("gods"),
                                    required("text"),
                                    between("mostRanks", 1, 99),
                                    atLeast("weight", 0),
                                    mentions("gods", "gods", KATA_ERROR),
                                    mentions("needs", "boons"),
                                    mentions("weapons", "weapons", KATA_NOTICE),
                                    mentions("deed", "deeds"),
                                    forPlayers("name", 22),
                                    forPlayers("text", 170)};
};
KATA_STRUCT_EXTENDS(Boon, Traits, (id, name, gods, text, mostRanks, weapons, needs, deed, weight));

struct Rarity {
  Name id;
  std::string name;
  Color color;
  int ranks = 1;
  float weight = 1;

  static constexpr std::array rules{required("id"), required("name"), between("ranks", 1, 99),
                                    atLeast("weight", 0), forPlayers("name", 28)};
};
KATA_STRUCT(Rarity, (id, name, color, ranks, weight));

/// Props, by where they go.
struct Furnishings {
  std::vector<Name> sconces;
  std::vector<Name> hangings;
  std::vector<Name> lamps;
  std::vector<Name> standing;
  std::vector<Name> litter;
  std::vector<Name> glimmers;
  std::vector<Name> centrepieces;

  static constexpr std::array rules{
      mentions("sconces", "props", KATA_ERROR),     mentions("hangings", "props", KATA_ERROR),
      mentions("lamps", "props", KATA_ERROR),       mentions("standing", "props", KATA_ERROR),
      mentions("litter", "props", KATA_ERROR),      mentions("glimmers", "props", KATA_ERROR),
      mentions("centrepieces", "props", KATA_ERROR)};
};
KATA_STRUCT(Furnishings, (sconces, hangings, lamps, standing, litter, glimmers, centrepieces));

struct Region : Traits {
  Name id;
  std::string name;
  std::string subtitle;
  int tier = 1;
  Name theme;
  std::vector<std::string> titles;
  float budget = 8;
  float elites = 0;
  Traits enemies;
  Furnishings props;
  std::vector<Name> floorTraps;
  std::vector<Name> wallTraps;
  float weight = 1;

  static constexpr std::array rules{required("id"),
                                    required("name"),
                                    required("tier"),
                                    between("tier", 1, tiers),
                                    between("budget", 1, 200),
                                    between("elites", 0, 1),
                                    atLeast("weight", 0),
                                    mentions("theme", "themes", KATA_ERROR),
                                    mentions("floorTraps", "kinds"),
                                    mentions("wallTraps", "kinds"),
                                    allForPlayers(60)};
};
KATA_STRUCT_EXTENDS(Region, Traits,
                    (id, name, subtitle, tier, theme, titles, budget, elites, enemies, props,
                     floorTraps, wallTraps, weight));

/// What may be kept to some regions, and is drawn by weight.
struct Pooled {
  Name id;
  std::vector<Name> regions;
  std::vector<int> tiers;
  float weight = 1;
  Node source;

  bool belongsIn(const Region& region) const {
    const bool anywhere = regions.empty() && tiers.empty();
    return weight > 0 && (anywhere || List<Name>(regions).contains(region.id) ||
                          List<int>(tiers).contains(region.tier));
  }

  static constexpr std::array rules{required("id"), mentions("regions", "regions"),
                                    atLeast("weight", 0)};
};
KATA_STRUCT(Pooled, (id, regions, tiers, weight));

enum class PieceUse { FIGHT, CALM, ARENA };
KATA_ENUM(PieceUse, (FIGHT, CALM, ARENA));

struct Piece : Pooled {
  PieceUse use = PieceUse::FIGHT;
  std::string layout;
  std::string map; ///< the id of a map under pieces/, in place of that
  std::string art; ///< that map's own, as the JSON of a room's keys
};
KATA_STRUCT_EXTENDS(Piece, Pooled, (use, layout, map));

/// A kind's place in encounters.
struct Foe : Pooled {
  std::string name;
  Name role = "melee";
  float cost = 2;
  int most = 6;
  bool elite = true;

  static constexpr std::array rules{mentions("id", "kinds"), between("cost", 0.5, 200),
                                    between("most", 1, 32), forPlayers("name", 23)};
};
KATA_STRUCT_EXTENDS(Foe, Pooled, (name, role, cost, most, elite));

struct Formation : Pooled {
  std::vector<Name> roles;

  static constexpr std::array rules{required("roles")};
};
KATA_STRUCT_EXTENDS(Formation, Pooled, (roles));

struct EliteTrait : Pooled {
  Name group;

  static constexpr std::array rules{mentions("id", "effects")};
};
KATA_STRUCT_EXTENDS(EliteTrait, Pooled, (group));

struct Spawn {
  Name kind;
  float x = 0;
  float y = 0;
  Node with;

  static constexpr std::array rules{required("kind"), required("x"), required("y"),
                                    mentions("kind", "kinds")};
};
KATA_STRUCT(Spawn, (kind, x, y, with));

struct Boss : Pooled {
  std::string name;
  std::string title;
  Name piece;
  std::vector<Spawn> spawns;
  Name music;
  Traits hero;
  Traits enemies;

  static constexpr std::array rules{required("name"), required("piece"), required("spawns"),
                                    mentions("piece", "pieces", KATA_ERROR), allForPlayers(60)};
};
KATA_STRUCT_EXTENDS(Boss, Pooled, (name, title, piece, spawns, music, hero, enemies));

/// Where a reward is drawn: behind the first door, any other, the second before a boss, or a boss.
enum class Door { FIRST, OTHER, REST, BOSS };
KATA_ENUM(Door, (FIRST, OTHER, REST, BOSS));

struct Reward : Pooled {
  std::string name;
  Icon icon;
  Color color;
  std::vector<Door> doors{Door::OTHER};
  int fromDepth = 1;
  bool fight = true;
  float budget = 1;
  float elites = 0;
  bool boon = false;
  Name rarity;
  std::vector<Node> publish;
  std::vector<Name> npcs;
  std::vector<Name> fixtures;

  bool leavesPrize() const { return boon || !publish.empty(); }

  static constexpr std::array rules{required("name"),
                                    required("icon"),
                                    between("budget", 0.1, 10),
                                    between("elites", 0, 1),
                                    mentions("npcs", "npcs"),
                                    mentions("fixtures", "kinds"),
                                    mentions("rarity", "rarities")};
};
KATA_STRUCT_EXTENDS(Reward, Pooled,
                    (name, icon, color, doors, fromDepth, fight, budget, elites, boon, rarity,
                     publish, npcs, fixtures));

/// What the player picks before a run. The hero bears its traits.
struct Choice : Traits {
  Name id;
  std::string name;
  std::string text;
  Name deed;

  static constexpr std::array rules{required("id"), required("name"), mentions("deed", "deeds"),
                                    forPlayers("name", 25), forPlayers("text", 400)};
};
KATA_STRUCT_EXTENDS(Choice, Traits, (id, name, text, deed));

struct Arm : Choice {
  static constexpr std::array rules{mentions("id", "weapons", KATA_NOTICE)};
};
KATA_STRUCT_EXTENDS(Arm, Choice, ());

struct Keepsake : Choice {
  std::vector<Node> publish;
};
KATA_STRUCT_EXTENDS(Keepsake, Choice, (publish));

struct Pact : Choice {
  int score = 10;
  Traits enemies;
  float budget = 1;
  float elites = 0;
  int waves = 0;
  int cards = 0;
  std::vector<Name> without;

  static constexpr std::array rules{between("score", 0, 1000), between("budget", 0.1, 10),
                                    between("elites", 0, 1),   between("waves", 0, 5),
                                    between("cards", -2, 0),   mentions("without", "rewards")};
};
KATA_STRUCT_EXTENDS(Pact, Choice, (score, enemies, budget, elites, waves, cards, without));

struct Deed {
  Name id;
  std::string name;
  std::string text;
  When when;
  Node source;

  static constexpr std::array rules{required("id"),         required("name"),
                                    required("text"),       required("when"),
                                    forPlayers("name", 34), forPlayers("text", 300)};
};
KATA_STRUCT(Deed, (id, name, text, when));

} // namespace kata::descent
