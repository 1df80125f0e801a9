// The server's ability manager. It knows the contract, and no ability.
#pragma once

#include "sim/game/phases/game.hpp"

namespace reprise {

// Lets the ability act on its deadlines.
void manager_acts(Game& game, PlayerId id);
void manager_receives(Game& game, PlayerId id, const Message& message);

// Tells each ability how its caster moved.
void follow_moves(Game& game);

// Runs Cleanup, and leaves no stance behind.
void clean_up_ability(Game& game, PlayerId id);

}  // namespace reprise
