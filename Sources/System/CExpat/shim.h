// Expat 2.9 deprecates the calls that give a position, but earlier versions lack their replacements.
#include <expat_external.h>
#undef XML_ATTR_DEPRECATED
#define XML_ATTR_DEPRECATED(message)

#include <expat.h>
