/* Stands in for libFuzzer in an ordinary build: runs a target once on each file of a folder. */
#include "fuzz/fuzz.h"

#include <dirent.h>

enum { LARGEST_SEED = 65536 };

static void replay(const char *path) {
    static uint8_t data[LARGEST_SEED];
    FILE *file = fopen(path, "rb");
    require(file != NULL);
    size_t size = fread(data, 1, sizeof data, file);
    require(feof(file));
    fclose(file);
    fprintf(stderr, "%s\n", path);
    LLVMFuzzerTestOneInput(data, size);
}

int main(int argc, char **argv) {
    require(argc > 1);
    for (int i = 1; i < argc; i++) {
        DIR *folder = opendir(argv[i]);
        require(folder != NULL);
        Arena arena = {0};
        size_t seeds = 0;
        for (const struct dirent *entry; (entry = readdir(folder)) != NULL;) {
            if (entry->d_name[0] != '.') {
                replay(arena_printf(&arena, "%s/%s", argv[i], entry->d_name));
                seeds++;
            }
        }
        require(seeds > 0);
        arena_free(&arena);
        closedir(folder);
    }
    return 0;
}
