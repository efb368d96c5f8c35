// Both games, played with the mouse.
#include <SDL.h>

#include <iostream>

#include "app.hpp"

namespace {

constexpr const char *kUsage =
    "usage: hexad-board [RULES] [--seed N] [--level 0-8] [--file FILE] [--describe]";

template <class T>
std::unique_ptr<T, void (*)(T *)> owned(T *handle, void (*destroy)(T *)) {
  if (!handle) throw std::runtime_error(SDL_GetError());
  return {handle, destroy};
}

uint64_t number(const std::string &text, uint64_t most) {
  const bool is_digits = !text.empty() && text.size() < 20 &&
                         text.find_first_not_of("0123456789") == std::string::npos;
  if (!is_digits || std::stoull(text) > most) throw std::runtime_error(kUsage);
  return std::stoull(text);
}

// Says whether the event is one that the player acts with.
bool handle(App &app, const SDL_Event &event) {
  if (event.type == SDL_MOUSEMOTION) app.point_at({double(event.motion.x), double(event.motion.y)});
  if (event.type == SDL_MOUSEWHEEL) app.wheel(event.wheel.y);
  if (event.type == SDL_MOUSEBUTTONDOWN) {
    app.point_at({double(event.button.x), double(event.button.y)});
    if (event.button.button == SDL_BUTTON_LEFT) app.click();
    if (event.button.button == SDL_BUTTON_RIGHT) app.right_click();
  }
  return event.type == SDL_MOUSEWHEEL || event.type == SDL_MOUSEBUTTONDOWN;
}

void run(App &app, bool describes) {
  SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
  SDL_SetHint(SDL_HINT_RENDER_SCALE_QUALITY, "linear");
  if (SDL_Init(SDL_INIT_VIDEO) != 0) throw std::runtime_error(SDL_GetError());
  std::atexit(SDL_Quit);
  const int width = Canvas::kWidth, height = Canvas::kHeight, centred = SDL_WINDOWPOS_CENTERED;
  const auto window =
      owned(SDL_CreateWindow("hexad", centred, centred, width, height, SDL_WINDOW_RESIZABLE),
            SDL_DestroyWindow);
  const auto renderer = owned(SDL_CreateRenderer(window.get(), -1, 0), SDL_DestroyRenderer);
  const auto texture = owned(SDL_CreateTexture(renderer.get(), SDL_PIXELFORMAT_RGB888,
                                               SDL_TEXTUREACCESS_STREAMING, width, height),
                             SDL_DestroyTexture);
  SDL_RenderSetLogicalSize(renderer.get(), width, height);

  for (bool has_acted = true, needs_frame = true;;) {
    if (has_acted || needs_frame) {
      SDL_UpdateTexture(texture.get(), nullptr, app.draw().pixels(), width * 4);
      SDL_RenderClear(renderer.get());
      SDL_RenderCopy(renderer.get(), texture.get(), nullptr, nullptr);
      SDL_RenderPresent(renderer.get());
      if (has_acted && describes) app.describe(std::cout);
    }
    has_acted = app.poll_opponent();
    needs_frame = false;
    // Every action gets a frame of its own, since it may change what the next click hits.
    for (SDL_Event event; !has_acted && SDL_WaitEventTimeout(&event, needs_frame ? 0 : 15);
         needs_frame = true) {
      if (event.type == SDL_QUIT) return;
      has_acted = handle(app, event);
    }
  }
}

}  // namespace

int main(int count, char **arguments) try {
  Options options;
  options.seed = hexad_fresh_seed();
  bool describes = false;
  for (int index = 1; index < count; ++index) {
    const std::string argument = arguments[index];
    const bool has_value = index + 1 < count;
    if (argument == "--describe") {
      describes = true;
    } else if (argument == "--seed" && has_value) {
      options.seed = number(arguments[++index], UINT64_MAX);
    } else if (argument == "--level" && has_value) {
      options.level = int(number(arguments[++index], HEXAD_MAX_LEVEL));
    } else if (argument == "--file" && has_value) {
      options.file = arguments[++index];
    } else if (argument[0] != '-') {
      options.rules = argument;
    } else {
      throw std::runtime_error(kUsage);
    }
  }
  App app(options);
  SDL_SetMainReady();
  run(app, describes);
} catch (const std::exception &error) {
  std::cerr << "hexad-board: " << error.what() << '\n';
  return 1;
}
