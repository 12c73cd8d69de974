#include "common/net/web/compression.hpp"

#define ZLIB_CONST
#include <fmt/format.h>
#include <zlib.h>

#include <memory>

namespace buckshot::web {
namespace {

const Bytef* as_zlib_bytes(std::string_view text) {
    return reinterpret_cast<const Bytef*>(text.data());
}

/// Returns "" if the result would be no smaller, or the work was given up.
std::string gzip(std::string_view contents, const std::function<bool()>& keep_going) {
    constexpr int gzip_window_bits = MAX_WBITS + 16;
    constexpr int default_memory_level = 8;
    constexpr std::size_t step_bytes = 256 * 1024;
    z_stream stream{};
    if (deflateInit2(&stream, Z_DEFAULT_COMPRESSION, Z_DEFLATED, gzip_window_bits, default_memory_level,
                     Z_DEFAULT_STRATEGY) != Z_OK) {
        return "";
    }
    const std::unique_ptr<z_stream, decltype(&deflateEnd)> cleanup(&stream, deflateEnd);
    std::string gzipped(contents.size(), '\0');
    stream.next_out = reinterpret_cast<Bytef*>(gzipped.data());
    stream.avail_out = static_cast<uInt>(gzipped.size());
    int result = Z_OK;
    while (result == Z_OK && stream.avail_out > 0 && keep_going()) {
        const std::string_view step = contents.substr(stream.total_in, step_bytes);
        stream.next_in = as_zlib_bytes(step);
        stream.avail_in = static_cast<uInt>(step.size());
        result = deflate(&stream, step.size() < step_bytes ? Z_FINISH : Z_NO_FLUSH);
    }
    return result == Z_STREAM_END ? gzipped.substr(0, stream.total_out) : "";
}

} // namespace

void compress_site(Site& site, const std::function<bool()>& keep_going) {
    for (auto& [name, file] : site) {
        // The tag is a weak one, since it stands for both the plain and the gzipped bytes.
        file.etag = fmt::format("W/\"{:x}-{:08x}\"", file.contents.size(),
                                crc32_z(0, as_zlib_bytes(file.contents), file.contents.size()));
        file.gzipped = gzip(file.contents, keep_going);
    }
}

} // namespace buckshot::web
