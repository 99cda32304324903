// The memory layout of what is exchanged with SDL 2, which is loaded at run time and whose headers may be absent.
#include <stdint.h>

typedef struct {
    int32_t x, y, width, height;
} SDLRect;

typedef struct {
    uint32_t format;
    int32_t width, height, refreshRate;
    void *driverData;
} SDLDisplayMode;

// Only the start of it.
typedef struct {
    uint32_t code;
    void *palette;
    uint8_t bitsPerPixel, bytesPerPixel;
} SDLPixelFormat;

// Only the start of it.
typedef struct {
    uint32_t flags;
    SDLPixelFormat *format;
    int32_t width, height, bytesPerRow;
    void *pixels;
} SDLSurface;

typedef union {
    uint32_t type;
    struct {
        uint32_t type, ticks, windowID;
        uint8_t change;
    } window;
    struct {
        uint32_t type, ticks, windowID, state, scancode, code;
        uint16_t modifiers;
    } key;
    struct {
        uint32_t type, ticks, windowID;
        char bytes[32];
    } text;
    // For a movement, `button` has a bit for each button that is down.
    struct {
        uint32_t type, ticks, windowID, device;
        uint8_t button, unused[3];
        int32_t x, y;
    } mouse;
    struct {
        uint32_t type, ticks, windowID, device;
        int32_t wholeX, wholeY, direction;
        float x, y;
    } wheel;
    // The place is a share of the window's size.
    struct {
        uint32_t type, ticks;
        int64_t device, id;
        float x, y, dx, dy, pressure;
        uint32_t windowID;
    } finger;
    uint8_t room[56];
} SDLEvent;
