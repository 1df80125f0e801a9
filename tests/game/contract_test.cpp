// The client, the link and the manager.
#include <algorithm>
#include <utility>

#include <fmt/format.h>

#include "tests/game/play.hpp"

namespace reprise::test {
namespace {

constexpr auto seven =
    names("dash", "gods_dash", "superjump", "stomp", "burger", "fireball", "laser_beam");

std::string exchange_of(const Run& run) {
  std::vector<std::string> lines;
  lines.reserve(run.messages.size());
  for (const Sent& sent : run.messages)
    lines.push_back(fmt::format("{}@{}", name_of(sent.message.type), sent.tick));
  return fmt::format("{}", fmt::join(lines, " "));
}

// Presses, clicks and walks at seeded times, often enough to meet every phase and cooldown.
std::string busy_inputs(Random& random, double seconds) {
  std::vector<std::string> inputs;
  for (double time = 0; time < seconds; time += random.between(0.02, 1)) {
    const double hold = random.between(0, 1.5);
    const int key = random.below(3);
    const double x = random.between(-30, 30);
    inputs.push_back(
        fmt::format("{{at: {}, press: {}, hold: {}, aim: [{}, 0, -20], move: [{}, 0, 0]}}", time,
                    names("ability", "click", "jump")[key], hold, x, x));
  }
  return fmt::format("{}", fmt::join(inputs, ", "));
}

TEST_CASE("The three flows at 100 ms ping") {
  const std::vector<std::string> ping{"ana.ping_ms=100"};
  const Run instant(solo("dash", "{at: 0, press: ability, hold: 1}"), ping);
  CHECK(exchange_of(instant) == "Load@0 Loaded@3 Use@6 Unlock@60 Unlocked@63");
  CHECK(instant.ticks("dash") == Ticks{9});

  const std::string charge = solo("superjump", "{at: 0, press: ability, hold: 0.95}");
  CHECK(exchange_of(Run(charge, ping)) == "Load@0 Unlock@57 Unlocked@60 Use@63 Loaded@66");
  CHECK(Run(charge, ping).number("ana.superjump.tau") == 4);
  CHECK(Run(charge).number("ana.superjump.tau") == 3);

  const Run thrown(
      solo("fireball", "{at: 0, press: ability}, {at: 2, aim: [0, 0, -50], press: click}"), ping);
  CHECK(exchange_of(thrown) ==
        "Load@0 Unlock@1 Unlocked@4 Callback@63 Bring@120 Answer@121 Loaded@195 Use@198");
}

TEST_CASE("Each cooldown holds to the tick, the long ones from their end") {
  struct Case {
    std::string_view ability, inputs;
    Tick stamp;
    double cooldown;
  };
  const std::string_view tap = "{at: 0, press: ability}";
  for (const Case& each :
       {Case{"dash", tap, 0, 5}, Case{"gods_dash", tap, 0, 0}, Case{"stomp", tap, 0, 12},
        Case{"burger", tap, 0, 35}, Case{"superjump", "{at: 0, press: ability, hold: 2}", 120, 13},
        Case{"superjump", "{at: 0, press: ability, hold: 9}", 240, 13},
        Case{"fireball", "{at: 0, press: ability}, {at: 1, aim: [0, 0, -50], press: click}",
             61 + 21 + 50, 22},
        Case{"laser_beam", "{at: 0, press: ability}, {at: 2, press: click}", 120 + 60 + 480, 44}}) {
    CAPTURE(each.ability);
    const Tick ready = each.stamp + static_cast<Tick>(each.cooldown * 60) + 6;
    const Run run(solo(each.ability,
                       fmt::format("{}, {{at: {}, press: ability}}, {{at: {}, press: ability}}",
                                   each.inputs, (ready - 1) / 60.0, ready / 60.0),
                       "", 60),
                  {"ana.admin=true", "server.callback_timeout=60"});
    CHECK(run.ticks("refused") == Ticks{ready - 1});
    CHECK(run.details("refused", "reason") == "cooldown");
    CHECK(run.ticks("use") == Ticks{0, ready});
  }
}

TEST_CASE("Jitter is seeded, stays in its bounds and keeps messages in order") {
  Random random(1, "inputs");
  const std::string yaml = solo("gods_dash", busy_inputs(random, 59), "", 60);
  const auto play = [&](const char* seed) {
    return Run(yaml, {"ana.admin=true", "ana.ping_ms=100", "ana.jitter_ms=80", seed});
  };
  const Run run = play("seed=1");
  CHECK(exchange_of(run) == exchange_of(play("seed=1")));
  CHECK(exchange_of(run) != exchange_of(play("seed=2")));
  std::array<Tick, 2> latest{};
  for (const Sent& sent : run.messages) {
    CHECK(Range{3, 8}.contains(sent.message.arrives - sent.tick));
    CHECK(sent.message.arrives >=
          std::exchange(latest[is_for_client(sent.message.type) ? 1 : 0], sent.message.arrives));
  }
}

TEST_CASE("A client sees the others half a round trip late") {
  const Run run(solo("fireball", "{at: 0, press: ability}, {at: 2, aim: bo, press: click}",
                     "  - {name: bo, position: [0, 3, -30], inputs: [{at: 0, move: [1, 0, 0]}]}"),
                {"ana.ping_ms=200"});
  CHECK(std::get<Vec3>(*run.events("throw").at(0).find("to")).x() ==
        run.player(120 - 6, 1).body.position.x());
}

TEST_CASE("Honest play is the same under both authorities") {
  Random random(2, "inputs");
  for (const std::string_view ability : seven) {
    for (const int ping : {0, 70, 300}) {
      CAPTURE(ability);
      CAPTURE(ping);
      const std::string yaml =
          solo(ability, busy_inputs(random, 59), "  - {name: bo, position: [5, 3, -12]}", 60);
      const auto outcome = [&](const char* authority) {
        const Run run(yaml, {authority, "ana.admin=true", fmt::format("ana.ping_ms={}", ping),
                             "ana.jitter_ms=60", fmt::format("abilities.{}.cooldown=1", ability)});
        CHECK(run.number("ana.uses") > 2);
        return std::pair(exchange_of(run), all_metrics(run.playback.tally()));
      };
      CHECK((outcome("server.authority=strict") == outcome("server.authority=trusting")));
    }
  }
}

TEST_CASE("Under strict authority no cheat beats the cooldown, flies a forged path or stays Busy") {
  Random random(3, "inputs");
  for (const std::string_view ability : seven) {
    for (const std::string_view cheat :
         names("spam_use", "forge_path", "never_answer", "throw_error")) {
      CAPTURE(ability);
      CAPTURE(cheat);
      const Run run(solo(ability, busy_inputs(random, 40), "", 60),
                    {fmt::format("ana.cheat={}", cheat), "ana.admin=true", "ana.ping_ms=50",
                     "server.callback_timeout=5", fmt::format("abilities.{}.cooldown=7", ability)});
      const Ticks uses = run.ticks("use");
      CHECK(uses.size() >= 2);
      for (std::size_t i = 1; i < uses.size(); ++i) CHECK(uses[i] - uses[i - 1] >= 7 * 60);
      if (cheat == "forge_path") CHECK(run.events("throw").empty());
      CHECK_FALSE(run.states.back().players[0].stance.busy);
    }
  }
}

TEST_CASE("The shipped delays") {
  const std::vector<std::string> shipped{"server.authority=trusting", "client.release_delay=0.1",
                                         "client.long_ability_delay=0.2",
                                         "abilities.laser_beam.recovery=5"};
  CHECK(Run(solo("superjump", "{at: 0, press: ability, hold: 0.95}"), shipped).ticks("launch") ==
        Ticks{63});
  const Run run(
      solo("laser_beam", "{at: 0, press: ability, hold: 1}, {at: 3, press: click}", "", 20),
      shipped);
  CHECK(exchange_of(run) ==
        "Load@12 Unlock@66 Unlocked@66 Callback@129 Answer@180 Loaded@1020 Use@1032");
}

void check_nothing_is_left(const Player& player) {
  CHECK_FALSE(player.playing);
  CHECK_FALSE((player.stance.busy || player.stance.pinned || player.stance.pulled ||
               player.stance.holds_facing));
  CHECK(player.stance.more_speed == 1);
  CHECK(phase_of(player.ability) == 0);
  CHECK((player.link.to_client.empty() && player.link.to_server.empty()));
  CHECK_FALSE((player.client.load_pending || player.manager.loading || player.manager.asking));
}

TEST_CASE("Death, leaving or the round's end in any phase leaves nothing behind") {
  const std::string inputs =
      "{at: 0.7, press: jump}, {at: 0.8, press: ability, hold: 1.5},"
      "{at: 3.5, aim: [0, 0, -50], press: click, hold: 0.5}";
  const std::string bo =
      "  - {name: bo, ability: stomp, position: [0, 3, 200], inputs: [{at: 0.7, press: ability}]}\n"
      "  - {name: cy, position: [0, 3, 900]}\nround: {count: 1}\n";
  for (const std::string_view ability : seven) {
    const std::string yaml = solo(ability, inputs, bo, 14);
    const std::vector<std::string> base{"ana.admin=true", "ana.ping_ms=100",
                                        "abilities.laser_beam.recovery=0.5",
                                        "round.intermission=14"};
    // The first tick of each phase, and ticks with a message on its way.
    const Run whole(yaml, base);
    Ticks moments{50, 53};
    for (Tick tick = 1; tick < whole.states.back().tick; ++tick) {
      if (phase_of(whole.player(tick).ability) != phase_of(whole.player(tick - 1).ability))
        moments.push_back(tick + 1);
    }
    CHECK(moments.size() >= whole.playback.simulation().kit(0).ability.kind().phases.size() + 2);

    for (const Tick moment : moments) {
      for (std::vector<std::string> settings : std::vector<std::vector<std::string>>{
               {fmt::format("ana.leaves={}", moment / 60.0)},
               {fmt::format("round.time_limit={}", moment / 60.0)},
               {"bo.rules.abilities.stomp.area=1000", "bo.rules.abilities.stomp.damage=100",
                fmt::format("bo.rules.abilities.stomp.windup={}", (moment - 42) / 60.0)}}) {
        INFO(ability, " at ", moment, " with ", settings[0]);
        settings.insert(settings.end(), base.begin(), base.end());
        const Run run(yaml, settings);
        check_nothing_is_left(run.player(std::min(moment + 1, run.states.back().tick)));
        check_nothing_is_left(run.states.back().players[0]);
        CHECK(run.ticks("beam_on").size() == run.ticks("beam_off").size());
      }
    }
  }
}

TEST_CASE("A state copied at any tick runs on to the same bits") {
  Random random(4, "inputs");
  for (const std::string_view ability : seven) {
    const Run run(
        solo(ability, busy_inputs(random, 9), "  - {name: bo, position: [5, 3, -12]}", 10),
        {"ana.admin=true", "ana.ping_ms=80", "ana.jitter_ms=30"});
    std::vector<std::vector<Input>> inputs;
    for (Playback again(run.scenario); !again.finished();) {
      again.step();
      inputs.emplace_back(again.inputs().begin(), again.inputs().end());
    }
    for (Tick start = 0; start < 600; start += 7) {
      Simulation copy(run.scenario.setup);
      copy.restore(run.states[start]);
      while (!copy.finished()) copy.step(inputs[copy.state().tick]);
      CHECK((copy.state().players[0].body.position == run.player(600).body.position));
      CHECK(copy.state().players[1].health == run.player(600, 1).health);
    }
  }
}

}  // namespace
}  // namespace reprise::test
