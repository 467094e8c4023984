#include "bodies.hpp"

#include "walls.hpp"

#include <kata/detail/prefetch.hpp>
#include <kata/format.hpp>

namespace kata::physics {
namespace {

// Box2D's own kinematic bodies pass through walls, so a fixed body is a very heavy ordinary one.
constexpr float fixedMass = 1e8F;

float within(float value, float least, float most) {
  return value > least ? std::min(value, most) : least;
}

std::vector<Entity> touchedBy(const Solid& solid) {
  std::vector<Entity> touched;
  if (!solid.reportsContacts) return touched;
  for (const b2ContactEdge* edge = solid.body->GetContactList(); edge; edge = edge->next) {
    if (!edge->contact->IsTouching()) continue;
    const Solid* other = solidOf(edge->other->GetFixtureList());
    touched.push_back(other ? other->entity : Entity{});
  }
  std::ranges::sort(touched);
  touched.erase(std::unique(touched.begin(), touched.end()), touched.end());
  return touched;
}

/// In order, and fetching ahead: a crowd's bodies do not all fit in the processor's cache.
template <class Visit>
void eachOf(const std::vector<Solid*>& solids, const Visit& visit) {
  constexpr std::size_t ahead = 4;
  for (std::size_t i = 0; i < solids.size(); ++i) {
    if (i + 2 * ahead < solids.size()) {
      detail::prefetch(*solids[i + 2 * ahead]);
      detail::prefetch(*solids[i + ahead]->body);
    }
    visit(*solids[i]);
  }
}

} // namespace

bool Bodies::Layers::ShouldCollide(b2Fixture* a, b2Fixture* b) {
  const Solid* first = solidOf(a);
  const Solid* second = solidOf(b);
  return !first || !second || collide(*first, *second);
}

Bodies::Bodies(Context& game, const Settings& settings)
    : game_(game), settings_(settings), senses_(game.bus) {
  world_.SetContactFilter(&layers_);
}

Solid* Bodies::find(Entity entity) {
  const auto found = byEntity_.find(entity.id);
  return found == byEntity_.end() ? nullptr : found->second.get();
}

void Bodies::refresh(Entity entity) {
  const Body* body = entity ? game_.bus.get<Body>(entity) : nullptr;
  Solid* solid = find(entity);
  if (body && !solid) solid = create(*body);
  if (!solid) return;
  if (body)
    shape(*solid, *body);
  else
    destroy(*solid);
}

Solid* Bodies::create(const Body& body) {
  Vec2 at = senses_.position(body.entity).value_or(xy(body));
  if (!isSane(at)) {
    game_.log.warning(fmt::format("entity {} gets no body: ({}, {}) is not a place in any room",
                                  body.entity, at.x, at.y));
    return nullptr;
  }
  if (!body.fixed && !body.passesThrough.contains(body.layer)) {
    const std::optional<Vec2> free = heaps_.placeFor(senses_.grid(), at);
    if (!free) {
      game_.problems.warning(
          {},
          fmt::format("more than {} bodies are made on one tile at once, and the "
                      "room has no floor left, so the rest are removed",
                      Heaps::mostOnATile),
          "spawn fewer, or in a larger room");
      game_.bus.remove(body.entity);
      return nullptr;
    }
    at = *free;
  }
  Solid& solid = *(byEntity_[body.entity.id] = std::make_unique<Solid>());
  solids_.insert(std::ranges::lower_bound(solids_, body.entity, {}, &Solid::entity), &solid);
  solid.entity = body.entity;
  b2BodyDef definition;
  definition.type = b2_dynamicBody;
  definition.fixedRotation = true;
  solid.body = world_.CreateBody(&definition);
  place(solid, at);
  refreshVelocity(body.entity);
  refreshSpeedFactor(body.entity);
  return &solid;
}

void Bodies::shape(Solid& solid, const Body& body) {
  solid.mass = within(body.mass, 0.01F, 1e4F);
  solid.fixed = body.fixed;
  solid.reportsContacts = body.reportsContacts;
  solid.layer = body.layer;
  solid.passesThrough.assign(body.passesThrough.begin(), body.passesThrough.end());

  if (const float radius = within(body.radius, 0.05F, 16); radius != solid.radius) {
    solid.radius = radius;
    if (b2Fixture* old = solid.body->GetFixtureList()) solid.body->DestroyFixture(old);
    b2CircleShape circle;
    circle.m_radius = radius;
    b2FixtureDef fixture;
    fixture.shape = &circle;
    fixture.friction = 0;
    fixture.userData.pointer = reinterpret_cast<std::uintptr_t>(&solid);
    solid.body->CreateFixture(&fixture);
  }
  const b2MassData mass{solid.fixed ? fixedMass : solid.mass, {0, 0}, 0};
  solid.body->SetMassData(&mass);
  solid.body->GetFixtureList()->Refilter();
  solid.body->SetAwake(true);
}

void Bodies::destroy(Solid& solid) {
  const Entity entity = solid.entity;
  if (game_.bus.exists(entity)) {
    place(solid, solid.position);
    reportContacts(solid, {});
  }
  world_.DestroyBody(solid.body);
  solids_.erase(std::ranges::lower_bound(solids_, entity, {}, &Solid::entity));
  byEntity_.erase(entity.id);
}

void Bodies::refreshVelocity(Entity entity) {
  const Velocity* velocity = game_.bus.get<Velocity>(entity);
  steer(velocity ? *velocity : Velocity{entity});
}

void Bodies::steer(const Velocity& velocity) {
  if (Solid* solid = find(velocity.entity))
    solid->wanted = isSane(xy(velocity)) ? xy(velocity) : Vec2{};
}

void Bodies::refreshSpeedFactor(Entity entity) {
  Solid* solid = find(entity);
  const Body* body = game_.bus.get<Body>(entity);
  if (solid && body)
    solid->speedFactor = within(senses_.ratio(entity, Stat::MOVE_SPEED, body->walkSpeed), 0, 1000);
}

void Bodies::move(const MoveEntity& request) {
  if (!isSane(xy(request))) return;
  if (!find(request.entity)) refresh(request.entity); // its body may be later in this same round
  if (Solid* solid = find(request.entity)) {
    solid->push = {};
    place(*solid, xy(request));
    return;
  }
  // One that has lost its body still has its position from here.
  const auto positions = game_.bus.all<Position>(request.entity);
  for (std::size_t i = 0; i < positions.size(); ++i)
    if (positions.publisher(i) == game_.id)
      game_.bus.retain(Position{request.entity, request.x, request.y});
}

void Bodies::push(const PushEntity& request) {
  Solid* solid = find(request.entity);
  if (!solid || solid->fixed || !isSane(xy(request))) return;
  solid->push = limited(solid->push + xy(request) / solid->mass, settings_.maxPush);
}

void Bodies::place(Solid& solid, Vec2 at) {
  solid.body->SetTransform(toBox2d(at), 0);
  solid.body->SetAwake(true);
  solid.position = at;
  solid.velocity = {};
  game_.bus.retain(Position{solid.entity, at.x, at.y});
}

void Bodies::buildWalls(const Grid& grid) {
  if (walls_) world_.DestroyBody(walls_);
  const b2BodyDef definition;
  walls_ = world_.CreateBody(&definition);
  for (const Edge& edge : wallEdges(grid)) {
    b2EdgeShape line;
    line.SetTwoSided(toBox2d(edge.from), toBox2d(edge.to));
    line.m_radius = 0; // with Box2D's usual skin, a body as wide as a tile would not fit one
    walls_->CreateFixture(&line, 0);
  }
  for (const Solid* solid : solids_) solid->body->SetAwake(true);
  wallsStale_ = false;
}

void Bodies::step() {
  const Grid grid = senses_.grid();
  heaps_.forget();
  if (wallsStale_) buildWalls(grid);
  eachOf(solids_, [&](Solid& solid) {
    if (grid.isWall(solid.position)) place(solid, nearestFloor(grid, solid.position));
    solid.stride = limited(solid.wanted * solid.speedFactor, settings_.maxSpeed) * tickSeconds;
  });
  crowd_.giveWay(world_, settings_.shoveRatio);
  eachOf(solids_, [&](Solid& solid) { launch(solid); });

  world_.Step(tickSeconds, settings_.velocityIterations, settings_.positionIterations);

  eachOf(solids_, [&](Solid& solid) { land(solid, grid); });
  for (Solid* solid : solids_)
    if (solid->reportsContacts || !solid->touching.empty())
      reportContacts(*solid, touchedBy(*solid));
}

void Bodies::launch(Solid& solid) const {
  Vec2 carried = solid.push;
  if (dot(carried, carried) > b2_linearSlop * b2_linearSlop)
    carried = carried * (1 - std::exp(-tickSeconds / settings_.pushTime));
  carried = limited(carried, settings_.maxSpeed * tickSeconds);
  solid.push -= carried;
  const Vec2 velocity = (solid.stride + carried) / tickSeconds;
  solid.body->SetLinearVelocity(toBox2d(limited(velocity, settings_.maxSpeed)));
}

void Bodies::land(Solid& solid, const Grid& grid) {
  Vec2 at = xy(solid.body->GetPosition());
  if (at != solid.position) {
    // Under enough weight the solver gives way, and would squeeze a body into or through a wall.
    const bool far = distance(at, solid.position) > solid.radius;
    const bool escaped = !isSane(at) || grid.isWall(at) || (far && !grid.sees(solid.position, at));
    if (escaped || (solid.fixed && solid.stride == Vec2{})) {
      at = solid.position;
      solid.body->SetTransform(toBox2d(at), 0);
    }
  }
  if (at == solid.position && solid.velocity == Vec2{}) return;
  solid.velocity = (at - solid.position) / tickSeconds;
  solid.position = at;
  game_.bus.retain(Position{solid.entity, at.x, at.y, solid.velocity});
}

void Bodies::reportContacts(Solid& solid, std::vector<Entity> touching) {
  for (const Entity other : solid.touching)
    if (!std::ranges::binary_search(touching, other))
      game_.bus.publish(ContactEnded{solid.entity, other});
  for (const Entity other : touching)
    if (!std::ranges::binary_search(solid.touching, other))
      game_.bus.publish(ContactBegan{solid.entity, other});
  solid.touching = std::move(touching);
}

} // namespace kata::physics
