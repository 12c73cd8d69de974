#pragma once

#include "common/platform/thread.hpp"
#include "common/storage/versioned_file.hpp"

namespace buckshot::profile {

/// One of the profile's files, held in memory. A change shows at once, and `save` repeats it on the file as
/// it then is, so that another running copy of the game keeps its own changes.
class SavedFile {
public:
    /// It runs on the worker's thread too, so it must capture by value.
    using Change = std::function<void(storage::Table&)>;
    using Reader = std::function<void(storage::TomlReader&)>;

    /// `read` is given the contents now, and again whenever they change. `worker` and `warnings` must outlive
    /// this object.
    SavedFile(storage::VersionedFile file, Reader read, BackgroundWorker& worker,
              storage::Warnings& warnings);
    SavedFile(const SavedFile&) = delete;
    SavedFile& operator=(const SavedFile&) = delete;

    void change(Change change);
    /// Has the worker write the changes. Those that it fails to write are kept for the next call.
    void save();

private:
    struct Attempt;

    void finish(Attempt& attempt);
    void read_again() const;

    storage::VersionedFile file_;
    Reader read_;
    BackgroundWorker& worker_;
    storage::Warnings& warnings_;
    storage::Table table_; ///< The file as last seen, with `unsaved_` applied.
    std::vector<Change> unsaved_;
    bool saving_ = false;
    bool save_again_ = false;
};

} // namespace buckshot::profile
