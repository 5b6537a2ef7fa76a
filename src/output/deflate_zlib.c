#include "output/deflate.h"

#include <stdlib.h>
#include <zlib.h>

struct Deflater {
    z_stream stream;
    Buffer *out;
    bool failed;
};

Deflater *deflater_open(Buffer *out) {
    enum { LEVEL = 3 };
    Deflater *deflater = reallocate(NULL, 1, sizeof *deflater);
    *deflater = (Deflater){.out = out};
    deflater->failed = deflateInit(&deflater->stream, LEVEL) != Z_OK;
    return deflater;
}

void deflater_add(Deflater *deflater, uint8_t *bytes, size_t length, bool last) {
    enum { ROOM = 1 << 16 };
    z_stream *stream = &deflater->stream;
    stream->next_in = bytes;
    stream->avail_in = (uInt)length;
    do {
        stream->next_out = (Bytef *)buffer_reserve(deflater->out, ROOM);
        stream->avail_out = ROOM;
        deflater->failed |= deflate(stream, last ? Z_FINISH : Z_NO_FLUSH) == Z_STREAM_ERROR;
        deflater->out->length += ROOM - stream->avail_out;
    } while (!deflater->failed && stream->avail_out == 0);
}

bool deflater_close(Deflater *deflater) {
    bool failed = deflateEnd(&deflater->stream) != Z_OK || deflater->failed;
    free(deflater);
    return !failed;
}

uint32_t deflate_crc(const uint8_t *bytes, size_t length) {
    return (uint32_t)crc32(0, bytes, (uInt)length);
}
