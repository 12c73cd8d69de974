#include "client/profile/saved_file.hpp"

#include <utility>

namespace buckshot::profile {
namespace {

void apply_changes(const std::vector<SavedFile::Change>& changes, storage::Table& table) {
    for (const SavedFile::Change& change : changes) {
        change(table);
    }
}

} // namespace

/// All that the worker's thread uses for one save.
struct SavedFile::Attempt {
    storage::VersionedFile file;
    std::vector<Change> changes;
    storage::Table table; ///< What was in memory, and afterwards what is in the file.
    storage::Warnings warnings;
    bool saved = false;

    void run() {
        saved = file.update(warnings, [this](storage::Table& stored) {
            // A file that was lost or damaged while the game ran is rebuilt from memory.
            if (stored.empty()) {
                stored = table;
            } else {
                apply_changes(changes, stored);
                table = stored;
            }
        });
    }
};

SavedFile::SavedFile(storage::VersionedFile file, Reader read, BackgroundWorker& worker,
                     storage::Warnings& warnings)
    : file_(std::move(file)),
      read_(std::move(read)),
      worker_(worker),
      warnings_(warnings),
      table_(file_.load(warnings)) {
    storage::TomlReader::read(table_, file_.path.filename().string(), warnings, read_);
}

void SavedFile::change(Change change) {
    change(table_);
    unsaved_.push_back(std::move(change));
    read_again();
}

void SavedFile::save() {
    save_again_ = saving_;
    if (saving_ || unsaved_.empty()) {
        return;
    }
    saving_ = true;
    const auto attempt = std::make_shared<Attempt>(Attempt{file_, unsaved_, table_});
    worker_.post([attempt] { attempt->run(); }, [this, attempt] { finish(*attempt); });
}

void SavedFile::finish(Attempt& attempt) {
    saving_ = false;
    warnings_.insert(warnings_.end(), attempt.warnings.begin(), attempt.warnings.end());
    if (attempt.saved) {
        unsaved_.erase(unsaved_.begin(), unsaved_.begin() + std::ssize(attempt.changes));
        table_ = std::move(attempt.table);
        apply_changes(unsaved_, table_);
        read_again();
    }
    if (save_again_) {
        save();
    }
}

void SavedFile::read_again() const {
    storage::Warnings reported_at_start;
    storage::TomlReader::read(table_, "", reported_at_start, read_);
}

} // namespace buckshot::profile
