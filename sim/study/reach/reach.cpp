#include "sim/study/reach/reach.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "sim/study/reach/enclosure.hpp"
#include "sim/study/reach/explorer.hpp"

namespace reprise::study {
namespace {

constexpr auto feat_titles =
    names("Onto", "Out of the arena, onto", "Out of the arena, into the void", "Onto the roof,");

std::vector<Setting> changed_rules(const Rules& own, const Rules& now) {
  const std::vector<Setting> before = settings_of(own);
  std::vector<Setting> changes = settings_of(now);
  std::erase_if(changes, [&](const Setting& setting) {
    const auto old = std::ranges::find(before, setting.name, &Setting::name);
    return old != before.end() && old->value == setting.value;
  });
  return changes;
}

std::vector<Vec3> spawns_of(const Setup& setup, int players, const Place& map) {
  std::vector<Vec3> roots;
  try {
    for (const Spawn& spawn : place_spawns(*setup.maps[0], setup.rules.spawn.layout, players)) {
      roots.push_back(spawn.position);
    }
  } catch (const InputError& error) {
    fail(map, error.what());
  }
  return roots;
}

std::string file_name_for(std::size_t number, const std::string& title) {
  constexpr std::size_t longest = 48;
  std::string name = fmt::format("{:03}-", number);
  for (const char letter : title) {
    const bool is_upper = letter >= 'A' && letter <= 'Z';
    if (is_upper || (letter >= 'a' && letter <= 'z') || (letter >= '0' && letter <= '9')) {
      name += is_upper ? static_cast<char>(letter - 'A' + 'a') : letter;
    } else if (name.back() != '-') {
      name += '-';
    }
  }
  name.resize(std::min(name.size(), longest));
  return name.substr(0, name.find_last_not_of('-') + 1) + ".yaml";
}

// Turns territories into findings.
class Surveyor {
 public:
  Surveyor(Reach& reach, const Territory& on_foot, const RouteWriter& routes, Runner& runner)
      : reach_(reach), enclosure_(reach.world(), on_foot), routes_(routes), runner_(runner) {
    reach.has_roof = enclosure_.has_roof();
  }

  // Of the territory on foot, and then of each ability's.
  void survey(const Territory& territory, bool is_on_foot) {
    std::vector<std::pair<Finding, const Spot*>> found;
    const auto add = [&](Feat feat, const Spot* spot, const Access* surface) {
      if (!spot || (spot->way == 0) != is_on_foot) return;
      Finding finding{feat, spot->way, {}, "", spot->body.position};
      if (!spot->fell) {
        finding.surface =
            surface ? surface->key
                    : surface_at(reach_.world(), spot->body.standing_on, finding.position);
        finding.part = surface ? surface->name : reach_.world().part(finding.surface.part).path;
      }
      found.emplace_back(std::move(finding), spot);
    };
    add(Feat::outside,
        first_of(territory, [&](const Body& body) { return enclosure_.is_outside(body.position); }),
        nullptr);
    add(Feat::falls_outside, first_fall_outside(territory), nullptr);
    add(Feat::roof,
        first_of(territory, [&](const Body& body) { return enclosure_.is_on_roof(body); }),
        nullptr);
    for (Access& surface : reach_.surfaces) {
      const auto first = territory.first_spots().find(surface.key);
      if (first == territory.first_spots().end()) continue;
      const Spot& spot = territory.spots()[first->second];
      if ((spot.way == 0) == is_on_foot) surface.ways.push_back(spot.way);
      if (!is_on_foot) add(Feat::surface, &spot, &surface);
    }
    for (const Spot& spot : territory.spots()) {
      if ((spot.way == 0) == is_on_foot) reach_.spots[spot.way].push_back(spot.body.position);
    }
    write_routes(territory, found);
  }

 private:
  // Spots are in order of the way that they need.
  static const Spot* first_of(const Territory& territory, const auto& is_wanted) {
    const auto found = std::ranges::find_if(territory.spots(), is_wanted, &Spot::body);
    return found == territory.spots().end() ? nullptr : &*found;
  }

  const Spot* first_fall_outside(const Territory& territory) const {
    for (const auto& [key, fall] : territory.falls()) {
      if (enclosure_.is_outside(fall.body.position)) return &fall;
    }
    return nullptr;
  }

  std::string summary_of(const Finding& finding) const {
    const std::string part = finding.part.substr(finding.part.rfind('/') + 1);
    return fmt::format("{} {}", reach_.ways[finding.way].name,
                       finding.feat == Feat::surface ? part : name_of(finding.feat));
  }

  void write_routes(const Territory& territory, std::span<std::pair<Finding, const Spot*>> found) {
    const std::size_t first = reach_.findings.size();
    for (const auto& [finding, spot] : found) reach_.findings.push_back(finding);
    runner_.begin("writing scenarios", found.size());
    runner_.run(found.size(), [&](std::uint64_t i, int /*worker*/) -> Runner::Keep {
      const Finding& finding = found[i].first;
      const std::string title =
          fmt::format("{}{}{} {}{}", feat_titles[static_cast<std::size_t>(finding.feat)],
                      finding.part.empty() ? "" : " ", finding.part, finding.way > 0 ? "by " : "",
                      reach_.ways[finding.way].name);
      return [&, i, route = routes_.route_to(territory, *found[i].second, title)] {
        reach_.findings[first + i].route = route;
        reach_.findings[first + i].file = file_name_for(first + i + 1, summary_of(found[i].first));
      };
    });
  }

  Reach& reach_;
  Enclosure enclosure_;
  const RouteWriter& routes_;
  Runner& runner_;
};

// The strength that each ability needs; on foot, none needs any.
std::map<std::string, double> needs_of(const Reach& reach, std::span<const std::size_t> ways) {
  std::map<std::string, double> needs;
  for (const std::size_t way : ways)
    needs[reach.ways[way].ability] = reach.ways[way].tau.value_or(1);
  return needs;
}

// Whether all that `other` allows is allowed.
bool is_as_easy(const std::map<std::string, double>& needs,
                const std::map<std::string, double>& other) {
  return needs.contains("") || std::ranges::all_of(other, [&](const auto& need) {
           return needs.contains(need.first) && needs.at(need.first) <= need.second;
         });
}

std::vector<std::size_t> ways_to(const Reach& reach, Feat feat) {
  std::vector<std::size_t> ways;
  for (const Finding& finding : reach.findings) {
    if (finding.feat == feat) ways.push_back(finding.way);
  }
  return ways;
}

}  // namespace

std::string Reach::ways_text(std::span<const std::size_t> some) const {
  std::vector<std::string_view> named;
  for (const std::size_t way : some) named.push_back(ways[way].name);
  return named.empty() ? "not reached" : fmt::format("{}", fmt::join(named, " or "));
}

Reach explore_reach(const ReachRequest& request, MapLoader& maps, Runner& runner) {
  Reach reach{empty_scenario(request.map, request.overrides, maps)};
  const Setup& setup = reach.arena.setup;
  const Place place = Place::in(request.map.require("file").text);
  reach.ways = ways_under(setup.rules);
  reach.spawns = spawns_of(setup, request.players, place);
  reach.void_shares.resize(reach.ways.size());
  reach.spots.resize(reach.ways.size());
  const std::vector<Surface> surfaces = find_surfaces(reach.world());
  for (const Surface& surface : surfaces) {
    reach.surfaces.push_back(
        {surface.key, surface_name(reach.world(), surface.key, surface.centre), surface.centre});
  }

  Explorer explorer(setup, reach.ways, surfaces, runner);
  const Territory on_foot = explorer.explore_on_foot(reach.spawns);
  if (on_foot.spots().empty()) {
    fail(place,
         "nobody can stand at any spawn; `reprise spawns` says why, and --base picks another "
         "place to start");
  }
  const Rules own_rules = empty_scenario(request.map, {}, maps).setup.rules;
  const RouteWriter routes(setup, reach.ways, request.map, request.map_file,
                           changed_rules(own_rules, setup.rules), maps);
  Surveyor surveyor(reach, on_foot, routes, runner);
  surveyor.survey(on_foot, true);

  for (std::size_t way = 1; way < reach.ways.size();) {
    Territory territory = on_foot;
    for (const std::string ability = reach.ways[way].ability;
         way < reach.ways.size() && reach.ways[way].ability == ability; ++way) {
      const std::size_t first_new = territory.spots().size();
      reach.void_shares[way] = explorer.launch_at_random(territory, way, request.launches);
      explorer.explore_with(territory, way, first_new);
    }
    surveyor.survey(territory, false);
    reach.complete = reach.complete && territory.spots().size() < most_spots;
  }
  reach.complete = reach.complete && !runner.interrupted();
  reach.moves = explorer.moves();
  return reach;
}

std::vector<ReachChange> changes_between(const Reach& before, const Reach& after) {
  std::vector<ReachChange> changes;
  const auto compare = [&](const std::string& what, std::span<const std::size_t> old_ways,
                           std::span<const std::size_t> new_ways, std::optional<Vec3> position) {
    const bool opens = !is_as_easy(needs_of(before, old_ways), needs_of(after, new_ways));
    const bool closes = !is_as_easy(needs_of(after, new_ways), needs_of(before, old_ways));
    if (!opens && !closes) return;
    changes.push_back({what, before.ways_text(old_ways), after.ways_text(new_ways),
                       !closes ? "opens"
                       : opens ? "both"
                               : "closes",
                       std::move(position)});
  };
  for (const auto& [feat, what] : {std::pair(Feat::outside, "(standing outside the arena)"),
                                   std::pair(Feat::falls_outside, "(falling out of the arena)"),
                                   std::pair(Feat::roof, "(the roof)")}) {
    compare(what, ways_to(before, feat), ways_to(after, feat), std::nullopt);
  }
  for (std::size_t i = 0; i < after.surfaces.size(); ++i) {
    const Access& surface = after.surfaces[i];
    compare(surface.name, before.surfaces[i].ways, surface.ways, surface.position);
  }
  return changes;
}

}  // namespace reprise::study
