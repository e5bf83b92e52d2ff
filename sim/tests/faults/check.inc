/* Each program here is a main() that returns 0 if all is well. */
    .macro function name
    .text
    .balign 4
    .globl \name
    .type \name, @function
\name:
    .endm

    .macro expect register, value
    li t6, \value
    beq \register, t6, .Lfine\@
    li a0, 1
    tail soc_exit
.Lfine\@:
    .endm
