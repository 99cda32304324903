// The memory layout of what is passed to libraries that are loaded at run time, whose own headers may be absent.
#include <stdarg.h>
#include <stdint.h>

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

// Swift cannot spell the type of a C function that takes a va_list.
typedef int (*TIFFComplaint)(void *file, void *context, const char *module, const char *format, va_list arguments);
typedef void (*TIFFComplaintSetter)(void *options, TIFFComplaint handler, void *context);
typedef int (*TIFFFieldSetter)(void *file, int tag, va_list arguments);
