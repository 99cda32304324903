// The memory layout of what is passed to libraries that are loaded at run time, whose own headers may be absent.
#include <stdarg.h>
#include <stdint.h>
#include <stdio.h>

// What libheif's functions return.
typedef struct {
    int32_t code, subcode;
    const char *message;
} HEIFStatus;

// One plane of an OpenJPEG image.
typedef struct {
    uint32_t stepX, stepY, width, height, originX, originY, precision, unused, isSigned, levelsDecoded, reduction;
    int32_t *samples;
    uint16_t isAlpha;
} OpenJPEGPlane;

typedef struct {
    uint32_t minX, minY, maxX, maxY, planeCount;
    int32_t colorSpace;
    OpenJPEGPlane *planes;
} OpenJPEGImage;

// Where astcenc puts its pixels.
typedef struct {
    uint32_t width, height, depth, sampleType;
    void **slices;
} ASTCImage;

// Swift cannot call libtiff's variadic functions, and on Arm it cannot take a va_list in a callback.
static inline int tiff_get_number(void *getField, void *file, uint32_t tag, uint32_t *value) {
    return ((int (*)(void *, uint32_t, ...))getField)(file, tag, value);
}

static inline int tiff_set_number(void *setField, void *file, uint32_t tag, int value) {
    return ((int (*)(void *, uint32_t, ...))setField)(file, tag, value);
}

typedef struct {
    void (*receive)(void *context, const char *text);
    void *context;
} TIFFListener;

static inline int tiff_tell(void *file, void *listener, const char *module, const char *format, va_list arguments) {
    char text[256];
    vsnprintf(text, sizeof text, format, arguments);
    const TIFFListener *own = (const TIFFListener *)listener;
    if (own) own->receive(own->context, text);
    return 1;
}

// Sends a kind of message to a listener, or with none drops it.
static inline void tiff_listen(void *setHandler, void *options, TIFFListener *listener) {
    ((void (*)(void *, __typeof__(tiff_tell) *, void *))setHandler)(options, tiff_tell, listener);
}
