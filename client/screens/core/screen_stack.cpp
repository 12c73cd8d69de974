#include "client/screens/core/screen_stack.hpp"

namespace buckshot::app {

void ScreenStack::close() {
    if (screens_.size() > 1) {
        close_down_to(screens_.size() - 1);
    }
}

void ScreenStack::close_down_to(std::size_t size) {
    while (screens_.size() > size) {
        screens_.back()->on_close();
        closed_.push_back(std::move(screens_.back()));
        screens_.pop_back();
        after_close_();
    }
}

} // namespace buckshot::app
