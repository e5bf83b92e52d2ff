/* Lists the methods of the curves that CURVES names, and then runs and times the calls that it is
 * asked for. runner.py writes the requests and judges the replies. */
#include "boards/board.h"
#include "curve.h"
#include "print.h"

#ifdef WITH_VALGRIND
#include <valgrind/memcheck.h>
#define MARK_SECRET(object) (void)VALGRIND_MAKE_MEM_UNDEFINED(&(object), sizeof(object))
#define MARK_PUBLIC(object) (void)VALGRIND_MAKE_MEM_DEFINED(&(object), sizeof(object))
#define LEAKS VALGRIND_COUNT_ERRORS
#else
#define MARK_SECRET(object) (void)0
#define MARK_PUBLIC(object) (void)0
#define LEAKS 0
#endif

extern const curve CURVES;

#ifdef ON_SOC
/* Replaced in the linked image. */
__attribute__((section(".input"))) uint8_t embedded_requests[1];

static uint8_t next_byte(void)
{
    static const volatile uint8_t *next = embedded_requests;
    return *next++;
}
#else
#include <stdio.h>

static uint8_t next_byte(void)
{
    const int c = getchar();
    return c == EOF ? 0 : (uint8_t)c;
}
#endif

/* A field has four bytes of length before it and a zero after it. */
static void read_field(void *out, size_t size)
{
    size_t len = 0;
    for (int i = 0; i < 4; i++)
        len |= (size_t)next_byte() << (8 * i);
    for (size_t i = 0; i <= len; i++) {
        const uint8_t byte = next_byte();
        if (i < len && i < size)
            ((uint8_t *)out)[i] = byte;
    }
}

static void list_methods(const curve *c)
{
    static const char *const ops[] = {"mul", "mulgen", "mul_double", "sign", "verify"};
    for (const curve_method *method = c->methods; method->name != NULL; method++) {
        print_word("method");
        print_word(c->name);
        print_word(c->field);
        print_word(ops[method->op]);
        print_word(method->name);
        print_line(method->constant_time ? "constant" : "variable");
    }
}

static void answer(const curve *c, const curve_method *method, curve_input *in)
{
    curve_point out = {0};
    if (c->import != NULL)
        c->import(&in->p, method->op);
    MARK_SECRET(in->k);
    MARK_SECRET(in->l);
    if (method->op == CURVE_SIGN)
        MARK_SECRET(in->p);
    const unsigned leaks = LEAKS;
    const uint32_t start = board_clock();
    method->run(&out, in);
    const uint32_t ticks = board_clock() - start;
    MARK_PUBLIC(out);
    print_hex(&out, 2 * sizeof(coordinate));
    print_number(ticks);
    print_number(LEAKS - leaks);
    print_line("");
}

int main(void)
{
    const curve curves[] = {CURVES};
    enum { COUNT = sizeof curves / sizeof curves[0] };
    bool ready[COUNT] = {false};
    print_word("clock");
    print_line(board_clock_unit());
    for (size_t i = 0; i < COUNT; i++)
        list_methods(&curves[i]);

    while (next_byte() != 0) {
        uint8_t index[2] = {0}; /* of the curve and of its method */
        curve_input in = {0};
        read_field(NULL, 0); /* the request's name */
        read_field(index, sizeof index);
        read_field(&in, sizeof in);
        if (index[0] >= COUNT)
            return 1;
        const curve *c = &curves[index[0]];
        if (!ready[index[0]] && c->set_up != NULL)
            c->set_up();
        ready[index[0]] = true;
        answer(c, &c->methods[index[1]], &in);
    }
    print_line("done");
    return 0;
}
