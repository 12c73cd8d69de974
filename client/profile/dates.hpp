#pragma once

#include "common/storage/toml_reader.hpp"

namespace buckshot::profile {

/// The local date, such as "2026-12-25".
std::string today();

/// Reads the date that `row` must have. Returns whether it is a good one.
bool read_date(storage::TomlReader& row, std::string& date);

} // namespace buckshot::profile
