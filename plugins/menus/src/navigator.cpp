#include "navigator.hpp"

#include <kata/events/sound.hpp>
#include <menus/events.hpp>

namespace kata::menus {
namespace {

constexpr int musicPriority = 1000;

} // namespace

Navigator::Navigator(Context& game, const Settings& settings, const Pages& pages,
                     std::function<void()> changed)
    : bus_(game.bus), settings_(settings), pages_(pages), changed_(std::move(changed)) {
  game.memory.transient("menus", menus);
  bus_.publishes<MenuOpened, MenuClosed, Pause, PlaySound, Music, CaptureBinding>();
}

void Navigator::open(Menu menu) {
  menu.replaceEntries(pages_.entriesOf(menu));
  bus_.publish(MenuOpened{nameOf(menu.page)});
  if (menu.page == Page::CAPTURE) bus_.retain(CaptureBinding{menu.subject, menu.device});
  menus.open.push_back(std::move(menu));
  changed();
}

void Navigator::closeTop() {
  pop();
  changed();
}

void Navigator::closeAll() {
  while (!menus.empty()) pop();
  changed();
}

void Navigator::refresh() {
  for (Menu& menu : menus.open) menu.replaceEntries(pages_.entriesOf(menu));
}

void Navigator::notify(Text text) {
  while (menus.shows(Page::NOTICE) || menus.shows(Page::CONFIRM_OVERWRITE) ||
         menus.shows(Page::CONFIRM_LOAD) || menus.shows(Page::CAPTURE))
    pop();
  open({.page = Page::NOTICE, .text = text.str()});
  play(settings_.sounds.notice);
}

void Navigator::play(Name sound) {
  if (sound) bus_.publish(PlaySound{sound});
}

void Navigator::pop() {
  const Menu& menu = menus.top();
  if (menu.page == Page::CAPTURE) bus_.withdraw<CaptureBinding>(menu.subject);
  bus_.publish(MenuClosed{nameOf(menu.page)});
  menus.open.pop_back();
}

void Navigator::changed() {
  if (menus.restsOn(Page::TITLE))
    bus_.retain(Music{.track = settings_.music.title, .priority = musicPriority});
  else if (menus.restsOn(Page::ENDING))
    bus_.retain(Music{.track = settings_.music.ending, .priority = musicPriority});
  else
    bus_.withdraw<Music>();
  if (menus.pausesWorld())
    bus_.retain(Pause{});
  else
    bus_.withdraw<Pause>();
  changed_();
}

} // namespace kata::menus
