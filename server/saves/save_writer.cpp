#include "server/saves/save_writer.hpp"

namespace buckshot::server {

SaveWriter::SaveWriter(const std::filesystem::path& data_dir, SaveKind kind, Report report)
    : directory_(data_dir, kind), report_(std::move(report)) {}

SaveWriter::~SaveWriter() {
    // The worker is the first member to be destroyed, and finishes its tasks while the others still exist.
    worker_.post([this] {
        for (Result& result : waiting_) {
            directory_.store(result.run, result.warnings);
        }
    });
}

void SaveWriter::store(SavedRun run, bool asked_for) {
    const auto same =
        std::ranges::find_if(waiting_, [&run](const Result& each) { return each.run.id == run.id; });
    Result& entry = same != waiting_.end() ? *same : waiting_.emplace_back();
    entry.run = std::move(run);
    entry.asked_for = entry.asked_for || asked_for;
    write_next();
}

SaveDirectory& SaveWriter::directory() {
    finish();
    return directory_;
}

void SaveWriter::write_next() {
    if (writing_ || waiting_.empty()) {
        return;
    }
    Result& result = writing_.emplace(std::move(waiting_.front()));
    waiting_.pop_front();
    worker_.post([this, &result] { result.stored = directory_.store(result.run, result.warnings); },
                 [this, &result] {
                     report_(result);
                     writing_.reset();
                     write_next();
                 });
}

} // namespace buckshot::server
