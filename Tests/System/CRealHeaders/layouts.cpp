// Holds the structures that Acetate declares to the libraries' own. A difference stops the tests from compiling.
#include "../../../Sources/System/CCodecLayouts/layouts.h"
#include "../../../Sources/System/CWindowLayouts/layouts.h"
#include "installed.h"

#ifdef HEADERS_ARE_INSTALLED

#include <cstddef>
#include <type_traits>

#include <SDL2/SDL_events.h>
#include <astcenc.h>
#include <libheif/heif.h>
#include <openjpeg-2.5/openjpeg.h>
#include <tiffio.h>

#define SAME_SIZE(Ours, Theirs) static_assert(sizeof(Ours) == sizeof(Theirs), #Ours)
#define SAME_FIELD(Ours, ours, Theirs, theirs)                                                                 \
    static_assert(offsetof(Ours, ours) == offsetof(Theirs, theirs) &&                                          \
                      sizeof(((Ours *)0)->ours) == sizeof(((Theirs *)0)->theirs) &&                            \
                      std::is_floating_point<decltype(((Ours *)0)->ours)>::value ==                            \
                          std::is_floating_point<decltype(((Theirs *)0)->theirs)>::value,                      \
                  #Ours "." #ours)

SAME_SIZE(HEIFStatus, heif_error);
SAME_FIELD(HEIFStatus, code, heif_error, code);
SAME_FIELD(HEIFStatus, subcode, heif_error, subcode);
SAME_FIELD(HEIFStatus, message, heif_error, message);

SAME_SIZE(OpenJPEGPlane, opj_image_comp_t);
SAME_FIELD(OpenJPEGPlane, stepX, opj_image_comp_t, dx);
SAME_FIELD(OpenJPEGPlane, stepY, opj_image_comp_t, dy);
SAME_FIELD(OpenJPEGPlane, width, opj_image_comp_t, w);
SAME_FIELD(OpenJPEGPlane, height, opj_image_comp_t, h);
SAME_FIELD(OpenJPEGPlane, originX, opj_image_comp_t, x0);
SAME_FIELD(OpenJPEGPlane, originY, opj_image_comp_t, y0);
SAME_FIELD(OpenJPEGPlane, precision, opj_image_comp_t, prec);
SAME_FIELD(OpenJPEGPlane, isSigned, opj_image_comp_t, sgnd);
SAME_FIELD(OpenJPEGPlane, levelsDecoded, opj_image_comp_t, resno_decoded);
SAME_FIELD(OpenJPEGPlane, reduction, opj_image_comp_t, factor);
SAME_FIELD(OpenJPEGPlane, samples, opj_image_comp_t, data);
SAME_FIELD(OpenJPEGPlane, isAlpha, opj_image_comp_t, alpha);

// The encoder describes a plane by the fields that come before `levelsDecoded`.
static_assert(offsetof(OpenJPEGPlane, levelsDecoded) == sizeof(opj_image_cmptparm_t), "a plane's description");
SAME_FIELD(OpenJPEGPlane, stepX, opj_image_cmptparm_t, dx);
SAME_FIELD(OpenJPEGPlane, stepY, opj_image_cmptparm_t, dy);
SAME_FIELD(OpenJPEGPlane, width, opj_image_cmptparm_t, w);
SAME_FIELD(OpenJPEGPlane, height, opj_image_cmptparm_t, h);
SAME_FIELD(OpenJPEGPlane, originX, opj_image_cmptparm_t, x0);
SAME_FIELD(OpenJPEGPlane, originY, opj_image_cmptparm_t, y0);
SAME_FIELD(OpenJPEGPlane, precision, opj_image_cmptparm_t, prec);
SAME_FIELD(OpenJPEGPlane, isSigned, opj_image_cmptparm_t, sgnd);

SAME_FIELD(OpenJPEGImage, minX, opj_image_t, x0);
SAME_FIELD(OpenJPEGImage, minY, opj_image_t, y0);
SAME_FIELD(OpenJPEGImage, maxX, opj_image_t, x1);
SAME_FIELD(OpenJPEGImage, maxY, opj_image_t, y1);
SAME_FIELD(OpenJPEGImage, planeCount, opj_image_t, numcomps);
SAME_FIELD(OpenJPEGImage, colorSpace, opj_image_t, color_space);
SAME_FIELD(OpenJPEGImage, planes, opj_image_t, comps);

SAME_SIZE(ASTCImage, astcenc_image);
SAME_FIELD(ASTCImage, width, astcenc_image, dim_x);
SAME_FIELD(ASTCImage, height, astcenc_image, dim_y);
SAME_FIELD(ASTCImage, depth, astcenc_image, dim_z);
SAME_FIELD(ASTCImage, sampleType, astcenc_image, data_type);
SAME_FIELD(ASTCImage, slices, astcenc_image, data);

SAME_SIZE(SDLRect, SDL_Rect);
SAME_FIELD(SDLRect, x, SDL_Rect, x);
SAME_FIELD(SDLRect, y, SDL_Rect, y);
SAME_FIELD(SDLRect, width, SDL_Rect, w);
SAME_FIELD(SDLRect, height, SDL_Rect, h);

SAME_SIZE(SDLDisplayMode, SDL_DisplayMode);
SAME_FIELD(SDLDisplayMode, format, SDL_DisplayMode, format);
SAME_FIELD(SDLDisplayMode, width, SDL_DisplayMode, w);
SAME_FIELD(SDLDisplayMode, height, SDL_DisplayMode, h);
SAME_FIELD(SDLDisplayMode, refreshRate, SDL_DisplayMode, refresh_rate);
SAME_FIELD(SDLDisplayMode, driverData, SDL_DisplayMode, driverdata);

SAME_FIELD(SDLPixelFormat, code, SDL_PixelFormat, format);
SAME_FIELD(SDLPixelFormat, palette, SDL_PixelFormat, palette);
SAME_FIELD(SDLPixelFormat, bitsPerPixel, SDL_PixelFormat, BitsPerPixel);
SAME_FIELD(SDLPixelFormat, bytesPerPixel, SDL_PixelFormat, BytesPerPixel);

SAME_FIELD(SDLSurface, flags, SDL_Surface, flags);
SAME_FIELD(SDLSurface, format, SDL_Surface, format);
SAME_FIELD(SDLSurface, width, SDL_Surface, w);
SAME_FIELD(SDLSurface, height, SDL_Surface, h);
SAME_FIELD(SDLSurface, bytesPerRow, SDL_Surface, pitch);
SAME_FIELD(SDLSurface, pixels, SDL_Surface, pixels);

SAME_SIZE(SDLEvent, SDL_Event);
SAME_FIELD(SDLEvent, type, SDL_Event, type);
SAME_FIELD(SDLEvent, window.ticks, SDL_Event, common.timestamp);
SAME_FIELD(SDLEvent, window.windowID, SDL_Event, window.windowID);
SAME_FIELD(SDLEvent, window.windowID, SDL_Event, key.windowID);
SAME_FIELD(SDLEvent, window.windowID, SDL_Event, motion.windowID);
SAME_FIELD(SDLEvent, window.windowID, SDL_Event, button.windowID);
SAME_FIELD(SDLEvent, window.windowID, SDL_Event, wheel.windowID);
SAME_FIELD(SDLEvent, window.change, SDL_Event, window.event);
SAME_FIELD(SDLEvent, window.windowID, SDL_Event, text.windowID);
SAME_FIELD(SDLEvent, text.bytes, SDL_Event, text.text);
SAME_FIELD(SDLEvent, key.scancode, SDL_Event, key.keysym.scancode);
SAME_FIELD(SDLEvent, key.code, SDL_Event, key.keysym.sym);
SAME_FIELD(SDLEvent, key.modifiers, SDL_Event, key.keysym.mod);
SAME_FIELD(SDLEvent, mouse.device, SDL_Event, button.which);
SAME_FIELD(SDLEvent, mouse.button, SDL_Event, button.button);
SAME_FIELD(SDLEvent, mouse.x, SDL_Event, button.x);
SAME_FIELD(SDLEvent, mouse.y, SDL_Event, button.y);
SAME_FIELD(SDLEvent, mouse.x, SDL_Event, motion.x);
SAME_FIELD(SDLEvent, mouse.y, SDL_Event, motion.y);
SAME_FIELD(SDLEvent, wheel.wholeX, SDL_Event, wheel.x);
SAME_FIELD(SDLEvent, wheel.wholeY, SDL_Event, wheel.y);
SAME_FIELD(SDLEvent, wheel.direction, SDL_Event, wheel.direction);
SAME_FIELD(SDLEvent, wheel.x, SDL_Event, wheel.preciseX);
SAME_FIELD(SDLEvent, wheel.y, SDL_Event, wheel.preciseY);
SAME_FIELD(SDLEvent, finger.device, SDL_Event, tfinger.touchId);
SAME_FIELD(SDLEvent, finger.id, SDL_Event, tfinger.fingerId);
SAME_FIELD(SDLEvent, finger.x, SDL_Event, tfinger.x);
SAME_FIELD(SDLEvent, finger.y, SDL_Event, tfinger.y);
SAME_FIELD(SDLEvent, finger.dx, SDL_Event, tfinger.dx);
SAME_FIELD(SDLEvent, finger.dy, SDL_Event, tfinger.dy);
SAME_FIELD(SDLEvent, finger.pressure, SDL_Event, tfinger.pressure);
SAME_FIELD(SDLEvent, finger.windowID, SDL_Event, tfinger.windowID);

static_assert(sizeof(astcenc_swizzle) == 4 * sizeof(int32_t), "a swizzle is passed as four numbers");
static_assert(std::is_same<TIFFErrorHandlerExtR, int (*)(TIFF *, void *, const char *, const char *, va_list)>::value,
              "tiff_tell has these arguments");

#endif
