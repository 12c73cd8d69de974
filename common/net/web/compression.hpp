#pragma once

#include "common/net/site.hpp"

#include <functional>

namespace buckshot::web {

/// Gives each file its ETag, and its gzipped form if that is smaller. The game takes about half a second, so
/// this gives up soon after `keep_going` returns false.
void compress_site(Site& site, const std::function<bool()>& keep_going);

} // namespace buckshot::web
