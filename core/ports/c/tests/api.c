// The library as C sees it. This runs on the board and on the build machine.

#include <stdio.h>
#include <string.h>

#include "headon.h"

#define LENGTH(array) (sizeof(array) / sizeof *(array))
#define CHECK(condition) check(condition, __LINE__)

static int failures;

static void check(bool holds, int line) {
    if (!holds) {
        printf("FAILED: tests/api.c:%d\n", line);
        failures++;
    }
}

static headon_particle particles[2];
static size_t count;
static _Alignas(headon_word) uint8_t cells[HEADON_MAP_CELLS(10, 2)];
static headon_cart carts[3];
static headon_map map;
static headon_word scratch[HEADON_MAP_SCRATCH(3) + HEADON_SWARM_SCRATCH(3)];
static const headon_host host = {scratch, LENGTH(scratch), NULL, NULL};
static headon_reader reader;
static headon_error error;
static char text[100];

// The first two meet at tick 2.
static const headon_particle swarm[] = {
    {{-2, 0, 0}, {1, 0, 0}, {0, 0, 0}},
    {{4, 0, 0}, {-2, 0, 0}, {0, 0, 0}},
    {{0, 9, 0}, {0, 0, 0}, {0, 0, 0}},
};

static const char three_carts[] = "->--<-\n-->----\n";

// Feeds the input a byte at a time.
static headon_status read_swarm(size_t capacity, const char *input) {
    CHECK(headon_swarm_open(&reader, particles, capacity, false) == HEADON_OK);
    for (; *input != '\0'; input++) {
        headon_swarm_feed(&reader, input, 1, NULL);
    }
    return headon_swarm_finish(&reader, &count, &error);
}

static headon_status read_map_in(size_t room, bool verbatim, const char *input) {
    CHECK(headon_map_open(&reader, cells, room, carts, LENGTH(carts), verbatim) == HEADON_OK);
    headon_map_feed(&reader, input, strlen(input), NULL);
    return headon_map_finish(&reader, &map, &error);
}

static headon_status read_map(const char *input) { return read_map_in(sizeof cells, false, input); }

static bool error_says(const char *words) {
    headon_error_text(&error, text, sizeof text);
    return strstr(text, words) != NULL;
}

static void answers_particles(void) {
    headon_closest closest;
    headon_survivors left;
    const headon_host nothing = {0};
    CHECK(headon_find_closest(swarm, 3, &nothing, &closest, NULL) == HEADON_OK);
    CHECK(closest.id == 2 && closest.ties == 0);
    CHECK(headon_count_survivors(swarm, 3, &host, &left, &error) == HEADON_OK);
    CHECK(left.count == 1 && left.collisions == 1 && left.last_tick == 2);
    CHECK(error.status == HEADON_OK && headon_error_text(&error, text, sizeof text) == 0);
    CHECK(headon_find_closest(NULL, 0, &host, &closest, NULL) == HEADON_BAD_INPUT);
}

static void tests_one_pair(void) {
    const headon_particle slow = {{INT32_MIN, 0, 0}, {1, 0, 0}, {0, 0, 0}};
    const headon_particle still = {{INT32_MAX, 0, 0}, {0, 0, 0}, {0, 0, 0}};
    uint64_t tick = 0;
    CHECK(headon_first_meeting(&slow, &still, &tick) == HEADON_OK && tick == UINT32_MAX);
    CHECK(headon_first_meeting(&swarm[0], &swarm[2], &tick) == HEADON_NO_ANSWER);
    CHECK(headon_first_meeting(&slow, NULL, &tick) == HEADON_BAD_ARGUMENT);
    CHECK(headon_first_meeting(&slow, &still, NULL) == HEADON_BAD_ARGUMENT);
    CHECK(tick == UINT32_MAX);
}

static void answers_carts(void) {
    headon_crash crash;
    headon_last_cart last;
    CHECK(read_map(three_carts) == HEADON_OK);
    CHECK(headon_find_first_crash(&map, &host, &crash, NULL) == HEADON_OK);
    CHECK(crash.x == 3 && crash.y == 0 && crash.tick == 2 && crash.mover == 0 && crash.struck == 1);
    CHECK(headon_find_last_cart(&map, &host, &last, NULL) == HEADON_OK);
    CHECK(last.x == 4 && last.y == 1 && last.tick == 2 && last.id == 2);

    CHECK(read_map("->--<-") == HEADON_OK);
    CHECK(headon_find_last_cart(&map, &host, &last, &error) == HEADON_NO_ANSWER);
    CHECK(error_says("even number"));

    CHECK(read_map("->---\n--->\n") == HEADON_OK);
    CHECK(headon_find_first_crash(&map, &host, &crash, &error) == HEADON_DERAILED);
    CHECK(error.line == 2 && error.column == 4 && error_says("cart 1 derails in tick 1"));
}

static void reads_text(void) {
    CHECK(read_swarm(2, "My input\np=<1,2,3>, v=<4,5,6>, a=<7,8,-9>") == HEADON_OK);
    CHECK(count == 1 && particles[0].v[0] == 4 && particles[0].a[2] == -9);
    CHECK(headon_note_text(&reader, 0, text, sizeof text) > 0 && strstr(text, "passed over"));
    CHECK(headon_note_text(&reader, 1, text, sizeof text) == 0 && text[0] == '\0');

    CHECK(read_swarm(2, "p=<1,2,3>, v=<4,5,6>, a=<7,8,9>\np=<1.5,2,3>") == HEADON_BAD_INPUT);
    CHECK(error.line == 2 && error.column == 4 && error_says("2:4: a decimal"));
    const size_t length = strlen(text);
    CHECK(headon_error_text(&error, text, 4) == length && strcmp(text, "2:4") == 0);
    CHECK(headon_error_text(&error, NULL, 0) == length);
    CHECK(headon_error_help(&error, text, sizeof text) > 0);

    CHECK(read_map("    ->--<-") == HEADON_AMBIGUOUS);
    CHECK(read_map_in(sizeof cells, true, "    ->--<-") == HEADON_OK);
}

static void tells_sizes(void) {
    CHECK(read_swarm(1, "1 2 3 4 5 6 7 8 9\n9 8 7 6 5 4 3 2 1") == HEADON_TOO_LITTLE_MEMORY);
    CHECK(error.bytes_needed == 2 * sizeof(headon_particle));
    CHECK(read_map_in(HEADON_MAP_CELLS(7, 2) - 1, false, three_carts) == HEADON_TOO_LITTLE_MEMORY);
    CHECK(read_map_in(HEADON_MAP_CELLS(7, 2), false, three_carts) == HEADON_OK);
    CHECK(headon_map_least_scratch(3) <= headon_map_full_scratch(3, 7, 2));

    for (size_t many = 1; many <= 4000000; many += many / 8 + 1) {
        CHECK(headon_swarm_least_scratch(many) <= HEADON_SWARM_SCRATCH(many));
        CHECK(headon_swarm_least_scratch(many) <= headon_swarm_full_scratch(many));
        CHECK(many > UINT16_MAX || headon_map_least_scratch(many) <= HEADON_MAP_SCRATCH(many));
    }

    headon_survivors left;
    headon_host short_of_memory = {scratch, 1, NULL, NULL};
    CHECK(headon_count_survivors(swarm, 3, &short_of_memory, &left, &error) ==
          HEADON_TOO_LITTLE_MEMORY);
    short_of_memory.words = error.bytes_needed / sizeof(headon_word);
    CHECK(headon_count_survivors(swarm, 3, &short_of_memory, &left, NULL) == HEADON_OK);
}

static bool stop_at_once(void *context) {
    int *calls = context;
    ++*calls;
    return true;
}

static void stops_when_asked(void) {
    int calls = 0;
    const headon_host impatient = {scratch, LENGTH(scratch), stop_at_once, &calls};
    headon_survivors left;
    headon_crash crash;
    CHECK(headon_count_survivors(swarm, 3, &impatient, &left, NULL) == HEADON_STOPPED);
    CHECK(read_map(three_carts) == HEADON_OK);
    CHECK(headon_find_first_crash(&map, &impatient, &crash, NULL) == HEADON_STOPPED);
    CHECK(calls == 2);
}

static void refuses_bad_arguments(void) {
    void *const odd = (char *)scratch + 1;
    const headon_host misaligned = {odd, 8, NULL, NULL};
    const headon_host endless = {scratch, SIZE_MAX, NULL, NULL};
    const headon_host on_the_puzzle = {(void *)cells, 1, NULL, NULL};
    headon_survivors left;
    headon_crash crash;
    CHECK(headon_count_survivors(NULL, 3, &host, &left, NULL) == HEADON_BAD_ARGUMENT);
    CHECK(headon_count_survivors(odd, 3, &host, &left, NULL) == HEADON_BAD_ARGUMENT);
    CHECK(headon_count_survivors(swarm, 3, NULL, &left, NULL) == HEADON_BAD_ARGUMENT);
    CHECK(headon_count_survivors(swarm, 3, &misaligned, &left, NULL) == HEADON_BAD_ARGUMENT);
    CHECK(headon_count_survivors(swarm, 3, &endless, &left, NULL) == HEADON_BAD_ARGUMENT);
    CHECK(headon_count_survivors(swarm, 3, &host, NULL, NULL) == HEADON_BAD_ARGUMENT);
    CHECK(headon_count_survivors(swarm, 3, &host, &left, odd) == HEADON_BAD_ARGUMENT);
    CHECK(headon_find_first_crash(NULL, &host, &crash, &error) == HEADON_BAD_ARGUMENT);
    CHECK(error_says("bad argument"));

    CHECK(read_map(three_carts) == HEADON_OK);
    CHECK(headon_find_first_crash(&map, &on_the_puzzle, &crash, NULL) == HEADON_BAD_ARGUMENT);
    CHECK(headon_find_first_crash(&(headon_map){0}, &host, &crash, NULL) == HEADON_BAD_ARGUMENT);

    static headon_reader unopened;
    CHECK(headon_map_feed(&unopened, "-", 1, NULL) == HEADON_BAD_ARGUMENT);
    CHECK(headon_map_feed(&reader, "-", 1, NULL) == HEADON_BAD_ARGUMENT);
    CHECK(headon_map_finish(&reader, &map, NULL) == HEADON_BAD_ARGUMENT);
    CHECK(headon_swarm_open(&reader, NULL, 1, false) == HEADON_BAD_ARGUMENT);
    CHECK(headon_swarm_open(&reader, particles, 1, false) == HEADON_OK);
    CHECK(headon_map_feed(&reader, "-", 1, NULL) == HEADON_BAD_ARGUMENT);
}

int main(void) {
    answers_particles();
    tests_one_pair();
    answers_carts();
    reads_text();
    tells_sizes();
    stops_when_asked();
    refuses_bad_arguments();
    printf("%d checks failed\n", failures);
    return failures != 0;
}
