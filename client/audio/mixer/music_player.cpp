#include "client/audio/mixer/music_player.hpp"

#include <algorithm>

namespace buckshot::audio {

void MusicPlayer::change_to(std::unique_ptr<Synth> tune) {
    const std::scoped_lock lock(mutex_);
    next_.swap(tune);
    changing_ = true;
}

void MusicPlayer::render(std::span<StereoSample> out) {
    take_next();
    if (!playing_) {
        std::ranges::fill(out, StereoSample{});
        return;
    }
    playing_->render(out);
    const float gain_per_sample = gain_ / fade_time.count();
    for (StereoSample& sample : out) {
        if (fading_ && fade_left_ > Samples::zero()) {
            --fade_left_;
        }
        const float gain = gain_per_sample * static_cast<float>(fade_left_.count());
        sample = {sample.left * gain, sample.right * gain};
    }
}

void MusicPlayer::take_next() {
    const std::scoped_lock lock(mutex_);
    if (changing_ && (!playing_ || fade_left_ == Samples::zero())) {
        playing_.swap(next_);
        fade_left_ = fade_time;
        changing_ = false;
    }
    fading_ = changing_;
}

} // namespace buckshot::audio
