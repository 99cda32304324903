#include <pango/pangofc-font.h>
#include <pango/pangofc-fontmap.h>
#include <pango/pangoft2.h>

#include <fontconfig/fcfreetype.h>
#include <hb-ot.h>
#include FT_MULTIPLE_MASTERS_H
#include FT_OUTLINE_H
