// What Reprise accepts. docs/limits.md lists these for users.
#pragma once

namespace reprise::limits {

constexpr int players = 256;
constexpr int abilities = 256;
constexpr int parts = 2'000'000;
constexpr double seconds = 2 * 86'400;
constexpr double coordinate = 1e6;  // studs from the origin, on each axis
constexpr double speed = 20'000;    // studs per second

}  // namespace reprise::limits
