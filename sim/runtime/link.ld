/* The SoC's 128 KB of RAM holds the code, the tables and the stack. */
ENTRY(_start)
EXTERN(_start)

MEMORY { ram (rwx) : ORIGIN = 0x80000000, LENGTH = 128K }

SECTIONS
{
    /* First, so that an overflow is a bus error and damages nothing. */
    .stack (NOLOAD) : {
        . += DEFINED(__stack_size) ? __stack_size : 10K;
        __stack_top = .;
    } > ram

    .text : { KEEP(*(.text.start)) *(.text .text.*) } > ram
    .rodata : { *(.rodata .rodata.* .srodata .srodata.*) } > ram
    .data : { *(.data .data.* .sdata .sdata.*) } > ram
    .tohost : { KEEP(*(.tohost)) } > ram
    .bss : ALIGN(8) {
        __bss_start = .;
        *(.sbss .sbss.* .bss .bss.* COMMON)
        __bss_end = .;
    } > ram

    /* Last, so that `objcopy --update-section` can put in data of any size. */
    .input : { *(.input) } > ram
}
