#pragma once

#include "client/screens/core/routes.hpp"
#include "client/ui/gui.hpp"

#include <functional>
#include <memory>

namespace buckshot::app {

/// One page of the interface. Its constructor takes references to whatever it needs, which outlive it.
class Screen {
public:
    Screen() = default;
    Screen(const Screen&) = delete;
    Screen& operator=(const Screen&) = delete;
    virtual ~Screen() = default;

    /// Declares the screen's widgets and acts on them. Called once a frame while it is on top.
    virtual void show(ui::Gui& gui) = 0;
    /// Called once, however the screen comes to close.
    virtual void on_close() {}

    ui::ScreenState state;
};

using ScreenPtr = std::unique_ptr<Screen>;

/// The open screens. Only the top one is shown.
class ScreenStack {
public:
    using Factory = std::function<ScreenPtr(const route::Route&)>;

    /// `after_close` is called each time that a screen has closed.
    ScreenStack(Factory factory, std::function<void()> after_close)
        : factory_(std::move(factory)), after_close_(std::move(after_close)) {}

    void open(const route::Route& route) { push(factory_(route)); }
    void push(ScreenPtr screen) { screens_.push_back(std::move(screen)); }
    /// Closes the top screen, unless it is the only one.
    void close();
    /// Closes screens until `size` are left.
    void close_down_to(std::size_t size);
    /// Destroys the screens that have closed. They are kept until now because a screen may close itself.
    void release_closed() { closed_.clear(); }
    /// Asks the program to exit.
    void quit() { quitting_ = true; }

    [[nodiscard]] Screen& top() const { return *screens_.back(); }
    [[nodiscard]] std::size_t size() const { return screens_.size(); }
    [[nodiscard]] bool quitting() const { return quitting_; }

private:
    Factory factory_;
    std::function<void()> after_close_;
    std::vector<ScreenPtr> screens_;
    std::vector<ScreenPtr> closed_;
    bool quitting_ = false;
};

} // namespace buckshot::app
