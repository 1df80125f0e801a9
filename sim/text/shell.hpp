#pragma once

#include <string>
#include <string_view>

namespace reprise {

// One argument of a command for this system's shell, quoted if it has to be. No quotes keep
// Windows from reading a " or a % in it.
std::string shell_word(std::string_view text);

}  // namespace reprise
