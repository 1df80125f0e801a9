#pragma once

#include "sim/bots/navigation/navigator.hpp"

namespace reprise::bots {

// Every way out of an area: on foot, down a drop, by a jump or up a truss. Whether a character is
// strong enough for a jump is judged later, by its own rules.
std::vector<Link> find_links(Navigator& navigator, const Area& area);

}  // namespace reprise::bots
