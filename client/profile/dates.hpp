#pragma once

#include "common/storage/toml_reader.hpp"

namespace buckshot::profile {

/// The local date, such as "2026-12-25".
std::string today();

/// Reads the required "date" key of `row`. Returns whether it is present and in the form YYYY-MM-DD.
bool read_date(storage::TomlReader& row, std::string& date);

} // namespace buckshot::profile
