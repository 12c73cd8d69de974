#pragma once

#include "client/profile/journal/journal.hpp"
#include "common/storage/toml_reader.hpp"

namespace buckshot::profile {

/// Rows with the same id add up. An invalid value or an unknown id is skipped with a warning.
Journal read_journal(storage::TomlReader& reader);

/// Adds `more` to the table's rows. A row with a fault in it is never changed: it gets a new one beside it.
void add_journal_rows(storage::Table& table, const Journal& more);

} // namespace buckshot::profile
