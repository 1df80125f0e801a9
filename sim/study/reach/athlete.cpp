#include "sim/study/reach/athlete.hpp"

#include <algorithm>
#include <numeric>

#include <fmt/core.h>

#include "sim/core/trig.hpp"
#include "sim/study/balance/lineup.hpp"

namespace reprise::study {
namespace {

constexpr double longest_move = 30;   // s
constexpr double arc_depth = 400;     // studs
constexpr double run_up_time = 0.08;  // s, to full speed

Setup solo_setup(const Rules& rules, const std::shared_ptr<const World>& world, const Way& way) {
  Setup setup{.rules = rules, .maps = {world}, .ticks = never};
  setup.players.push_back({.positions = {upward(root_above_feet)}});
  if (!way.ability.empty()) setup.players[0].ability = way.ability;
  setup.rules.pickups.more_speed = 1;
  // Nothing can catch whoever is below the whole map.
  double& kill_height = setup.rules.physics.kill_height;
  kill_height = std::max(kill_height, world->bounds().low.y() - 2 * root_above_feet);
  return setup;
}

// A pad to start from, high above a speck that keeps the void at a distance.
std::shared_ptr<const World> empty_space() {
  return std::make_shared<World>(Map{.parts = {{.size = Vec3(8, 1, 8), .position = upward(-0.5)},
                                               {.position = Vec3(0, -arc_depth, 1000)}}});
}

// Presses the key for way.hold ticks, and keeps the state from which the next step launches.
bool prime(Way& way, const Setup& setup) {
  Simulation simulation(setup);
  way.primed = simulation.state();
  if (way.hold == 0) return true;
  for (; way.charge < way.hold + setup.rules.clock().ticks(longest_move); ++way.charge) {
    way.primed = simulation.state();
    const Input input{.ability = way.charge < way.hold ? Key::down : Key::up};
    simulation.step({&input, 1});
    if (simulation.state().players[0].body.grounded) continue;
    for (const Event& event : simulation.log().events) {
      if (const Value* tau = event.find("tau")) way.tau = std::get<double>(*tau);
    }
    way.hold = std::min(way.hold, way.charge);
    return true;
  }
  return false;
}

std::vector<Way> ways_of(const AbilityClass& ability, Clock clock, Tick rise) {
  const Hint hint = hint_of(ability.rules);
  Way way{.name = ability.name, .ability = ability.name};
  if (hint.effect == Hint::Effect::travel) {
    way.styles = {{false, 0}, {true, rise}, {true, 2 * rise - 2}};
    return {way};
  }
  std::vector<Way> ways;
  way.styles = {{}};
  for (std::size_t step = 0; step < hint.leaps.size(); ++step) {
    if (step > 0 && hint.leaps[step] == hint.leaps[step - 1]) continue;
    way.hold = clock.ticks(static_cast<double>(step) + 0.5);
    ways.push_back(way);
  }
  return ways;
}

void measure_arcs(std::vector<Way>& ways, const Rules& rules,
                  const std::shared_ptr<const World>& space) {
  Athlete athlete(rules, space, ways);
  for (std::size_t i = 0; i < ways.size(); ++i) {
    for (Style& style : ways[i].styles) {
      const Tick run_up = style.jumps ? rules.clock().ticks(run_up_time) : 0;
      const Move move{.way = i,
                      .jump_at = style.jumps ? run_up : not_at_all,
                      .press_at = style.press_after < 0 ? not_at_all : run_up + style.press_after};
      std::vector<Vec3> path{upward(root_above_feet)};
      athlete.perform(ways[0].primed.players[0].body, move, limits::coordinate, &path);
      const Vec3 origin = path[std::min<std::size_t>(run_up, path.size() - 1)];
      const auto top = std::ranges::max_element(path, {}, [](const Vec3& at) { return at.y(); });
      for (auto at = top; at != path.end(); ++at) {
        const double speed =
            at == path.begin() ? 0 : (at->x() - (at - 1)->x()) * rules.clock().rate;
        const double slide =
            speed * speed / (2 * std::max(1.0, rules.character.ground_acceleration));
        style.arc.push_back({at->x() - origin.x(), at->y() - origin.y(), slide});
      }
    }
  }
}

}  // namespace

const Style::Stage* Style::sinking_to(double height) const {
  // A Dash is level, and should count as far as it goes.
  constexpr double allowance = 0.5;
  const auto below = std::ranges::partition_point(
      arc, [&](const Stage& at) { return at.height >= height - allowance; });
  return below == arc.begin() ? nullptr : &*(below - 1);
}

std::vector<Way> ways_under(const Rules& game_rules) {
  Rules rules = game_rules;
  rules.physics.kill_height = -limits::coordinate;
  const double rise =
      std::sqrt(2 * rules.character.jump_height / std::max(rules.physics.gravity, 1.0));
  const auto space = empty_space();

  std::vector<Way> ways{{.name = "on foot", .styles = {{.jumps = true}}}};
  prime(ways[0], solo_setup(rules, space, ways[0]));
  for (const std::string& name : open_abilities(rules)) {
    const AbilityClass& ability = *find_class(rules.abilities, name);
    for (Way& way : ways_of(ability, rules.clock(), std::max(1, rules.clock().ticks(rise)))) {
      if (!prime(way, solo_setup(rules, space, way))) continue;
      if (way.tau) way.name += fmt::format(" tau {}", *way.tau);
      ways.push_back(std::move(way));
    }
  }
  measure_arcs(ways, rules, space);
  return ways;
}

Vec3 heading_of(const Vec3& direction) {
  const double longer = std::max(std::abs(direction.x()), std::abs(direction.z()));
  if (longer == 0) return Vec3::UnitX();
  const auto x = static_cast<int>(std::round(200 * direction.x() / longer));
  const auto z = static_cast<int>(std::round(200 * direction.z() / longer));
  return Vec3(x, 0, z) / std::gcd(x, z);
}

Athlete::Athlete(const Rules& rules, const std::shared_ptr<const World>& world,
                 std::span<const Way> ways)
    : ways_(ways) {
  for (const Way& way : ways) {
    simulations_.emplace_back(setups_.emplace_back(solo_setup(rules, world, way)));
  }
}

Landing Athlete::perform(const Body& from, Move move, double distance, std::vector<Vec3>* path) {
  Simulation& simulation = simulations_[move.way];
  const Rules& rules = simulation.setup().rules;
  const Vec3 direction = move.heading.normalized();
  state_ = ways_[move.way].primed;
  state_.pickups_back.assign(simulation.world().map().pickups.size(), never);
  state_.players[0].body = from;
  state_.players[0].body.yaw = yaw_of(direction);
  simulation.restore(state_);

  const Player& player = simulation.state().players[0];
  const Body& body = player.body;
  Landing landing;
  bool flew = false;
  bool hung = false;
  for (Tick tick = 0; tick < rules.clock().ticks(longest_move); ++tick) {
    const Vec3 before = body.position;
    const bool sprints = tick < move.sprints_for;
    const Input input{.move = sprints ? direction : Vec3::Zero(),
                      .ability = tick == move.press_at ? Key::down : Key::up,
                      .jump = tick == move.jump_at,
                      .sprint = sprints};
    simulation.step({&input, 1});
    move.ticks = tick + 1;
    if (path) path->push_back(body.position);
    if (!player.alive) {
      if (body.position.y() < rules.physics.kill_height) landing.end = Landing::End::fell;
      break;
    }
    const bool has_more_to_do =
        tick < std::max(move.jump_at, move.press_at) || player.stance.pulled;
    if (!sprints && !has_more_to_do && body.grounded && body.velocity.squaredNorm() < 1e-6) {
      landing.end = Landing::End::at_rest;
      break;
    }
    // On a truss one can hang for good.
    const bool hangs = body.climbing && !has_more_to_do && (body.position - before).isZero(1e-6);
    if (hangs && hung) break;
    hung = hangs;
    if (!sprints) continue;

    const Vec3 step = body.position - before;
    const bool stuck = body.grounded && step.dot(direction) < 0.01 && step.y() < 0.01 && tick > 1;
    if (!landing.hindered) {
      landing.blocked = stuck;
      landing.hindered = stuck || !body.grounded;
      landing.run_up = landing.hindered ? tick : tick + 1;
    }
    // An ability's flight is too fast to brake, and has to press on in case a wall stops it.
    double speed = body.velocity.dot(direction);
    if (speed > rules.character.walk_speed * rules.character.sprint_factor + 1) speed = 0;
    const double braking = std::max(1.0, body.grounded ? rules.character.ground_acceleration
                                                       : rules.character.air_acceleration);
    const bool is_there =
        (body.position - from.position).dot(direction) + speed * speed / (2 * braking) >= distance;
    if (!has_more_to_do && (is_there || stuck || (flew && body.grounded)))
      move.sprints_for = tick + 1;
    flew = flew || !body.grounded;
  }
  move.sprints_for = std::min(move.sprints_for, move.ticks);
  landing.move = move;
  landing.body = body;
  return landing;
}

Landing Athlete::walk_safely(const Body& from, const Vec3& direction, double distance) {
  Move move{.heading = heading_of(direction)};
  Landing bold = perform(from, move, distance);
  if (bold.blocked || (!bold.hindered && bold.body.position.y() > from.position.y() - 2))
    return bold;
  move.sprints_for = std::max(0, bold.run_up - setups_[0].rules.clock().ticks(0.03));
  return perform(from, move, distance);
}

}  // namespace reprise::study
