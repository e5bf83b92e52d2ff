/* Lines of words, without a C library. Each call but print_line() ends its word with a space. */
#ifndef PRINT_H
#define PRINT_H

#include <stddef.h>
#include <stdint.h>

void print_word(const char *word);
void print_number(uint32_t number);

/* "x" and then the bytes in hex, so that no bytes are a word too. */
void print_hex(const void *data, size_t len);

void print_line(const char *last_word);

#endif
