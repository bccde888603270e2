// embed swarm|map < INPUT > FILE.c: runs on the build machine, and writes a puzzle as C constants.
// Particles become swarm[] and swarm_count, and a map becomes map.

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "headon.h"

enum { MOST_PARTICLES = 100000, MOST_CARTS = 65535, LONGEST_SIDE = 4096, TEXT_SIZE = 200 };

static headon_reader reader;
static headon_error error;
static char text[TEXT_SIZE];

static void write_vector(const int32_t xyz[3]) {
    printf("{%" PRId32 ", %" PRId32 ", %" PRId32 "}, ", xyz[0], xyz[1], xyz[2]);
}

// An error in the text repeats, so it is enough to look at the reader's last call.
static bool embed_swarm(void) {
    static headon_particle swarm[MOST_PARTICLES];
    headon_swarm_open(&reader, swarm, MOST_PARTICLES, false);
    for (size_t length = 0; (length = fread(text, 1, sizeof text, stdin)) > 0;) {
        headon_swarm_feed(&reader, text, length, NULL);
    }
    size_t count = 0;
    if (headon_swarm_finish(&reader, &count, &error) != HEADON_OK) {
        return false;
    }

    printf("const size_t swarm_count = %zu;\nconst headon_particle swarm[] = {\n", count);
    for (size_t id = 0; id < count; id++) {
        printf("{");
        write_vector(swarm[id].p);
        write_vector(swarm[id].v);
        write_vector(swarm[id].a);
        printf("},\n");
    }
    printf("};\n");
    return true;
}

static bool embed_map(void) {
    static uint8_t cells[HEADON_MAP_CELLS(LONGEST_SIDE, LONGEST_SIDE)];
    static headon_cart carts[MOST_CARTS];
    headon_map_open(&reader, cells, sizeof cells, carts, MOST_CARTS, false);
    for (size_t length = 0; (length = fread(text, 1, sizeof text, stdin)) > 0;) {
        headon_map_feed(&reader, text, length, NULL);
    }
    headon_map map;
    if (headon_map_finish(&reader, &map, &error) != HEADON_OK) {
        return false;
    }

    printf("static const uint8_t cells[] = {\n");
    for (size_t cell = 0; cell < map.cell_count; cell++) {
        printf("%d,\n", map.cells[cell]);
    }
    printf("};\nstatic const headon_cart carts[] = {\n");
    for (size_t id = 0; id < map.cart_count; id++) {
        const uint16_t *cart = map.carts[id].opaque;
        printf("{{%d, %d, %d, %d}},\n", cart[0], cart[1], cart[2], cart[3]);
    }
    printf("};\nconst headon_map map = {cells, %zu, carts, %zu, %" PRIu32 ", %d};\n",
           map.cell_count, map.cart_count, map.first_line, map.width);
    return true;
}

static void tell(const char *label, const char *message) {
    (void)fprintf(stderr, "%s: %s\n", label, message);
}

int main(int argc, char **argv) {
    const bool is_swarm = argc == 2 && strcmp(argv[1], "swarm") == 0;
    if (!is_swarm && (argc != 2 || strcmp(argv[1], "map") != 0)) {
        tell("usage", "embed swarm|map < INPUT > FILE.c");
        return 2;
    }
    printf("#include \"headon.h\"\n");
    if (!(is_swarm ? embed_swarm() : embed_map())) {
        headon_error_text(&error, text, sizeof text);
        tell("error", text);
        headon_error_help(&error, text, sizeof text);
        tell("help", text);
        return 2;
    }
    for (size_t note = 0; headon_note_text(&reader, note, text, sizeof text) > 0; note++) {
        tell("note", text);
    }
    if (ferror(stdin) || fflush(stdout) != 0 || ferror(stdout)) {
        tell("error", "cannot read the input, or write the output");
        return 2;
    }
    return 0;
}
