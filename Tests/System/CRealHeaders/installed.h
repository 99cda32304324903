// A plain `swift build` compiles this target too, and must not need these headers.
#if __has_include(<EGL/egl.h>) && __has_include(<GLES3/gl32.h>) && __has_include(<SDL2/SDL_events.h>) && \
    __has_include(<astcenc.h>) && __has_include(<avif/avif.h>) && __has_include(<curl/curl.h>) &&        \
    __has_include(<libheif/heif.h>) && __has_include(<openjpeg-2.5/openjpeg.h>) && __has_include(<tiffio.h>)
#define HEADERS_ARE_INSTALLED
#endif
