#include "print.h"

#include "boards/board.h"

static void print_text(const char *text, char end)
{
    while (*text != '\0')
        board_putchar(*text++);
    board_putchar(end);
}

void print_word(const char *word)
{
    print_text(word, ' ');
}

void print_line(const char *last_word)
{
    print_text(last_word, '\n');
}

void print_number(uint32_t number)
{
    char digits[11] = {0}, *first = digits + 10;
    do {
        *--first = (char)('0' + number % 10);
        number /= 10;
    } while (number > 0);
    print_word(first);
}

void print_hex(const void *data, size_t len)
{
    board_putchar('x');
    for (const uint8_t *next = data; len > 0; len--, next++) {
        board_putchar("0123456789abcdef"[*next >> 4]);
        board_putchar("0123456789abcdef"[*next & 15]);
    }
    board_putchar(' ');
}
