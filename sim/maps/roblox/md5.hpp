#pragma once

#include <string>
#include <string_view>

namespace reprise::roblox {

// RFC 1321, in lower-case hexadecimal. Old places look their hulls up by it.
std::string md5_text(std::string_view bytes);

}  // namespace reprise::roblox
