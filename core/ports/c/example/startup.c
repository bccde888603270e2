// Brings a Cortex-M up for main, with newlib's output by semihosting.

#include <stdint.h>
#include <stdlib.h>

// microbit.ld defines these.
extern uint32_t data_image[], data_start[], data_end[], bss_start[], bss_end[], stack_top[];

void initialise_monitor_handles(void);
int main(void);
void reset(void);

void reset(void) {
    const uint32_t *initial = data_image;
    for (uint32_t *word = data_start; word != data_end; word++) {
        *word = *initial++;
    }
    for (uint32_t *word = bss_start; word != bss_end; word++) {
        *word = 0;
    }
    initialise_monitor_handles();
    exit(main());
}

static void fault(void) { _Exit(3); }

__attribute__((section(".vectors"), used)) static const struct {
    uint32_t *stack;
    void (*reset)(void), (*nmi)(void), (*hard_fault)(void);
} vectors = {stack_top, reset, fault, fault};
