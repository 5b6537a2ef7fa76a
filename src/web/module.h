/* The edge of the WebAssembly module. page/engine.js is on its other side. */
#ifndef WEB_MODULE_H
#define WEB_MODULE_H

#include <stdbool.h>
#include <stddef.h>

#ifdef __wasm__
#define EXPORTED(name) __attribute__((export_name(name)))
#define IMPORTED(name) __attribute__((import_module("page"), import_name(name)))
#else
#define EXPORTED(name)
#define IMPORTED(name)
#endif

/* Room for the next request, which the page fills with words that each end in a NUL. */
EXPORTED("reserve") char *module_reserve(size_t length);

/* Acts on that request. The reply lasts until the next. */
EXPORTED("act") const char *module_act(size_t length);

/* The numbers of that reply's sketch, if it has one. */
EXPORTED("sketch") const void *module_sketch(void);

/* The browser's measure of `length` bytes of text, in sizes of its type. */
IMPORTED("textWidth") double page_text_width(const char *text, size_t length, bool bold);

#endif
