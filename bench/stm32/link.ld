/* Less flash and RAM than the STM32F407 has, so that smaller parts fit too. */
ENTRY(on_reset)

MEMORY
{
    flash (rx) : ORIGIN = 0x08000000, LENGTH = 256K
    stack (rw) : ORIGIN = 0x20000000, LENGTH = 32K /* first, so that an overflow faults */
    ram (rw) : ORIGIN = 0x20008000, LENGTH = 32K
}

stack_bottom = ORIGIN(stack);
stack_top = ORIGIN(stack) + LENGTH(stack);

SECTIONS
{
    .text : { KEEP(*(.vectors)) *(.text .text.*) *(.rodata .rodata.*) . = ALIGN(8); } > flash

    data_in_flash = ADDR(.text) + SIZEOF(.text);
    .data : AT(data_in_flash) ALIGN(8) {
        data_start = .;
        *(.data .data.*)
        data_end = .;
    } > ram

    .bss (NOLOAD) : ALIGN(8) {
        bss_start = .;
        *(.bss .bss.* COMMON)
        bss_end = .;
    } > ram

    /DISCARD/ : { *(.ARM.exidx*) }
}
