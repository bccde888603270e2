# make run [SWARM=FILE] [MAP=FILE]: builds the example with arm-none-eabi-gcc, and runs it under QEMU.
# make test: runs tests/ on that board, and on this machine.

SWARM = ../../../tests/samples/particles.txt
MAP = ../../../tests/samples/carts.txt

TARGET = thumbv6m-none-eabi
CFLAGS = -std=c11 -Os -Wall -Wextra -Wpedantic -Wconversion -Werror -I.
LINK_FOR_BOARD = arm-none-eabi-gcc -mcpu=cortex-m0 -mthumb $(CFLAGS) -Wl,--gc-sections,-z,noexecstack \
	--specs=nano.specs --specs=rdimon.specs -nostartfiles -T $(filter %.ld,$^) $(filter %.c %.a,$^) -o $@
QEMU = qemu-system-arm -M microbit -display none -monitor none -serial null \
	-semihosting-config enable=on,target=native -kernel

BOARD = example/startup.c example/microbit.ld target/$(TARGET)/release/libheadon.a headon.h
HOST = target/$(shell rustc --print host-tuple)/release/libheadon.a headon.h

.DELETE_ON_ERROR:
.PHONY: run test always

run: target/example.elf
	$(QEMU) $<

test: target/tests.elf target/tests
	$(QEMU) $<
	target/tests

target/example.elf: example/main.c target/swarm.c target/map.c $(BOARD)
	$(LINK_FOR_BOARD)

target/tests.elf: tests/api.c $(BOARD)
	$(LINK_FOR_BOARD)

target/tests: tests/api.c $(HOST)
	$(CC) $(CFLAGS) $(filter %.c %.a,$^) -o $@

target/embed: example/embed.c $(HOST)
	$(CC) $(CFLAGS) $(filter %.c %.a,$^) -o $@

target/swarm.c: target/embed always
	$< swarm <"$(SWARM)" >$@

target/map.c: target/embed always
	$< map <"$(MAP)" >$@

# Cargo knows when a library is out of date.
target/%/release/libheadon.a: always
	../cross $* build --quiet --release --locked --target-dir target
