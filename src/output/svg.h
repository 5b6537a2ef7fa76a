/* SVG with real text. It needs libc alone, as the web page compiles it. */
#ifndef OUTPUT_SVG_H
#define OUTPUT_SVG_H

#include "base/buffer.h"
#include "layout/scene.h"

/* Adds one <svg> element, which serves as a file and inside HTML alike. */
void svg_write(const Scene *scene, Buffer *out);

#endif
