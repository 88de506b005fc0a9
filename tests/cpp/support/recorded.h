#pragma once

#include "ringwalk/grid.h"
#include "ringwalk/rules.h"

namespace ringwalk::testing {

/// Holds the textbook search, A*, the search from both ends and distances() to the oracle.
void check_against_oracle(const Grid& grid, const Query& query);

}  // namespace ringwalk::testing
