MEMORY {
    FLASH : ORIGIN = 0x00000000, LENGTH = 256K
    RAM : ORIGIN = 0x20000000, LENGTH = 16K
}
ENTRY(reset)

SECTIONS {
    .text : { KEEP(*(.vectors)) *(.text .text.* .rodata .rodata.*) . = ALIGN(8); } > FLASH
    .data : { data_start = .; *(.data .data.*) . = ALIGN(4); data_end = .; } > RAM AT > FLASH
    .bss : { bss_start = .; *(.bss .bss.* COMMON) . = ALIGN(8); bss_end = .; } > RAM
    /DISCARD/ : { *(.ARM.exidx .ARM.exidx.* .ARM.extab .ARM.extab.*) }
}

data_image = LOADADDR(.data);
/* newlib's heap, for printf's buffer, grows up from here. The stack comes down to meet it. */
end = bss_end;
stack_top = ORIGIN(RAM) + LENGTH(RAM);
ASSERT(stack_top - end >= 4K, "too little RAM is left for the stack and the heap")
