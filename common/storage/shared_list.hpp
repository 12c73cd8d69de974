#pragma once

#include "common/base/error.hpp"
#include "common/platform/thread.hpp"
#include "common/storage/versioned_file.hpp"

#include <algorithm>
#include <utility>

namespace buckshot::storage {

/// How a list of `Entry` is stored: as a list of tables at `key`.
template <typename Entry>
struct ListFormat {
    std::string key;
    /// Reads one entry. Any warning that it gives makes the whole file unusable.
    Entry (*read)(TomlReader&);
    Table (*write)(const Entry&);
};

/// A list in a file that other programs, and people with editors, may change at any time. Only the
/// constructor, `finish` and the destructor wait for the disk.
///
/// An edit applies in memory at once, and stays pending until a background thread has replayed it on the
/// file's current contents, under the directory's lock. That thread also reads the file again once a second.
/// So `entries` is always the file as it was last read, with the pending edits on top. While the file is
/// unusable the last good contents stay in force, and edits stay pending.
template <typename Entry>
class SharedList {
public:
    using Entries = std::vector<Entry>;
    /// Runs more than once, and on two threads, so it must own what it captures.
    using Edit = std::function<void(Entries&)>;
    /// Is given a one-line message.
    using OnError = std::function<void(std::string_view)>;
    /// Is given the reason why the file could not be read or saved, if there is one.
    using OnSynced = std::function<void(const std::optional<std::string>& error)>;

    static constexpr Duration sync_interval = 1s;

    /// Kept in memory only.
    SharedList() = default;

    /// Throws a UsageError, with the line and the cause, if the file exists and is unusable. Later errors go
    /// to `on_error`, once each.
    SharedList(VersionedFile file, ListFormat<Entry> format, OnError on_error)
        : store_(Store{std::move(file), std::move(format)}),
          on_error_(std::move(on_error)),
          entries_(store_->read(IfMissing::empty).value_or(Entries{})) {}

    ~SharedList() {
        // The owner may be half destroyed, so nobody is called back.
        on_synced_.clear();
        being_answered_.clear();
        finish();
    }
    SharedList(const SharedList&) = delete;
    SharedList& operator=(const SharedList&) = delete;

    [[nodiscard]] const Entries& entries() const { return entries_; }

    void edit(Edit change) {
        change(entries_);
        if (store_) {
            pending_.push_back(std::move(change));
            request_sync();
        }
    }

    /// Saves the pending edits and reads the file again. A later `update` calls `on_synced`.
    void sync(OnSynced on_synced) {
        if (!store_) {
            on_synced(std::nullopt);
            return;
        }
        on_synced_.push_back(std::move(on_synced));
        request_sync();
    }

    /// Takes in what the background thread has done, and gives it more to do when that is due.
    void update(Instant now) {
        worker_.poll();
        if (store_ && !syncing_ && now >= next_sync_) {
            next_sync_ = now + sync_interval;
            request_sync();
        }
    }

    /// Waits until the background thread has nothing left to do.
    void finish() { worker_.finish(); }

private:
    /// Some editors remove a file for a moment as they save it, which must not empty the list.
    enum class IfMissing : std::uint8_t { empty, unchanged };

    /// The file's side. After construction, only the background thread uses it.
    struct Store {
        VersionedFile file;
        ListFormat<Entry> format;
        std::optional<std::string> known_text{};

        [[nodiscard]] Entries decode(const Table& table) const {
            Entries entries;
            Warnings errors;
            TomlReader::read(table, file.path.string(), errors, [&](TomlReader& top) {
                top.tables(format.key, [&](TomlReader& entry) { entries.push_back(format.read(entry)); });
            });
            if (!errors.empty()) {
                // A misspelt key gives two errors, an unknown key and a missing one.
                throw UsageError(errors.size() > 1 ? errors[0] + "; " + errors[1] : errors[0]);
            }
            return entries;
        }

        /// Nullopt if nothing has changed since the last call.
        std::optional<Entries> read(IfMissing if_missing) {
            std::optional<std::string> text = file.read_text();
            if (!text && if_missing == IfMissing::empty) {
                known_text.reset();
                return Entries{};
            }
            if (!text || text == known_text) {
                return std::nullopt;
            }
            Entries entries = decode(file.parse(*text));
            known_text = std::move(text);
            return entries;
        }

        Entries save(const std::vector<Edit>& edits) {
            known_text.reset();
            Entries entries;
            Warnings errors;
            const bool saved = file.update(errors, [&](Table& table) {
                entries = decode(table);
                std::ranges::for_each(edits, [&](const Edit& change) { change(entries); });
                List& list = get_or_insert(table, format.key).data.template emplace<List>();
                for (const Entry& entry : entries) {
                    list.push_back({format.write(entry)});
                }
            });
            if (!saved) {
                throw UsageError(errors.back());
            }
            return entries;
        }
    };

    struct Result {
        std::optional<Entries> stored;
        std::optional<std::string> error;
    };

    void request_sync() {
        if (syncing_) {
            sync_again_ = true;
            return;
        }
        syncing_ = true;
        being_answered_ = std::exchange(on_synced_, {});
        const IfMissing if_missing = being_answered_.empty() ? IfMissing::unchanged : IfMissing::empty;
        const auto result = std::make_shared<Result>();
        worker_.post(
            [&store = *store_, edits = pending_, if_missing, result] {
                try {
                    result->stored = edits.empty() ? store.read(if_missing) : store.save(edits);
                } catch (const UsageError& error) {
                    result->error = error.what();
                }
            },
            [this, result, edits_tried = std::ssize(pending_)] { take_in(*result, edits_tried); });
    }

    void take_in(Result& result, std::ptrdiff_t edits_tried) {
        if (result.stored) {
            pending_.erase(pending_.begin(), pending_.begin() + edits_tried);
            entries_ = std::move(*result.stored);
            std::ranges::for_each(pending_, [this](const Edit& change) { change(entries_); });
        }
        const std::vector<OnSynced> waiting = std::exchange(being_answered_, {});
        if (result.error && result.error != last_error_ && waiting.empty()) {
            on_error_(*result.error);
        }
        last_error_ = result.error;
        syncing_ = false;
        if (std::exchange(sync_again_, false)) {
            request_sync();
        }
        std::ranges::for_each(waiting, [&](const OnSynced& on_synced) { on_synced(result.error); });
    }

    std::optional<Store> store_;
    OnError on_error_;
    Entries entries_;
    std::vector<Edit> pending_;
    std::vector<OnSynced> on_synced_;      ///< Waiting for the next sync to start.
    std::vector<OnSynced> being_answered_; ///< Waiting for the sync that is under way.
    std::optional<std::string> last_error_;
    Instant next_sync_;
    bool syncing_ = false;
    bool sync_again_ = false;
    BackgroundWorker worker_;
};

} // namespace buckshot::storage
