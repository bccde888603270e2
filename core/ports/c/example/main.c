// Solves both puzzles from flash, with one static scratch and a watchdog.

#include <inttypes.h>
#include <stdio.h>

#include "headon.h"

// embed.c writes these.
extern const headon_particle swarm[];
extern const size_t swarm_count;
extern const headon_map map;

enum { MOST_PARTICLES = 1000 };

static headon_word scratch[HEADON_SWARM_SCRATCH(MOST_PARTICLES)];

// A real firmware feeds its watchdog here, and returns true to give up.
static bool should_stop(void *context) {
    uint32_t *feeds = context;
    ++*feeds;
    return false;
}

static int fail(const headon_error *error) {
    char text[100];
    headon_error_text(error, text, sizeof text);
    printf("error: %s\n", text);
    return 2;
}

int main(void) {
    uint32_t feeds = 0;
    const headon_host host = {scratch, sizeof scratch / sizeof *scratch, should_stop, &feeds};
    headon_error error;

    headon_closest closest;
    headon_survivors survivors;
    if (headon_find_closest(swarm, swarm_count, &host, &closest, &error) != HEADON_OK ||
        headon_count_survivors(swarm, swarm_count, &host, &survivors, &error) != HEADON_OK) {
        return fail(&error);
    }
    printf("particles: %" PRIu32 " %" PRIu32 "\n", closest.id, survivors.count);

    headon_crash crash;
    headon_last_cart last;
    if (headon_find_first_crash(&map, &host, &crash, &error) != HEADON_OK ||
        headon_find_last_cart(&map, &host, &last, &error) != HEADON_OK) {
        return fail(&error);
    }
    printf("carts: %d,%d %d,%d\n", crash.x, crash.y, last.x, last.y);

    uint64_t tick = 0;
    if (swarm_count > 1 && headon_first_meeting(&swarm[0], &swarm[1], &tick) == HEADON_NO_ANSWER) {
        printf("particles 0 and 1 never meet\n");
    }
    printf("fed the watchdog %" PRIu32 " times\n", feeds);
    return 0;
}
