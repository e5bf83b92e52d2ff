/* The wide unit's programs, as calls of the library's formulas. Prints the declaration and the
 * lines of the one whose number is the argument, and nothing if there is no such program.
 *
 * Between programs the unit holds a total, an entry and a table, each in elements of its own. */
#include "opaque_field.h"

#include "backends/stored_point.h"
#include "multiply/window_table.h"
#include "point/map.h"

enum { TOTAL = 1, ENTRY = 5, TABLE = 32, TABLE_ENTRIES = ENTRIES(WINDOW_BITS) };

static point total;
static affine chosen;

static void *argument(int index)
{
    return arguments[index];
}

static void give(int first, const void *elements, size_t size)
{
    for (int i = 0; i < (int)(size / sizeof(gf)); i++)
        RECORD("give", first + i, ((const gf *)elements)[i]);
}

static void give_total(void)
{
    give(TOTAL, &total, sizeof total);
}

static void load(void)
{
    load_point(&total, argument(0));
    give_total();
}

static void store(void)
{
    store_point(argument(0), &total);
}

static void load_entry(void)
{
    affine_load(&chosen, argument(0));
    give(ENTRY, &chosen, sizeof chosen);
}

static void decode(void)
{
    const mask valid = point_decode(&total, argument(1));
    store();
    record("return", (int)valid, 0, NULL);
}

static void encode(void)
{
    point_encode(argument(0), NULL, &total, false);
}

static void encode_normal(void)
{
    load_point(&total, argument(2));
    point_encode(argument(0), &chosen, &total, false);
    point_from_affine(&total, &chosen);
    store_point(argument(1), &total);
}

static void map(void)
{
    gf m1;
    gf_load(&m1, argument(0));
    map_element(&total, &m1, next_condition());
    give_total();
}

static void add(void)
{
    point q;
    load_point(&q, argument(0));
    point_add(&total, &total, &q);
    give_total();
}

static void equal(void)
{
    point q;
    load_point(&q, argument(0));
    record("return", (int)point_equal(&total, &q), 0, NULL);
}

static void negate(void)
{
    point_negate_if(&total, MASK_TRUE);
    give_total();
}

static void zeta(void)
{
    point_zeta(&total, &total);
    give_total();
}

static void toggle(void)
{
    point_toggle(&total, &total);
    give_total();
}

static void neutral_if(void)
{
    point_neutral_if(&total, next_condition());
    give_total();
}

static void double_once(void)
{
    curve_double(&total, 1);
    give_total();
}

static void turn_entry(void)
{
    const mask by_zeta = next_condition();
    turn_by(&chosen, by_zeta, next_condition());
}

static void start(void)
{
    turn_entry();
    point_from_affine(&total, &chosen);
    give_total();
}

static void add_entry(void)
{
    turn_by(&chosen, 0, next_condition());
    curve_add_affine(&total, &total, &chosen);
    give_total();
}

static void window(void)
{
    turn_entry();
    curve_double(&total, WINDOW_BITS);
    curve_add_affine(&total, &total, &chosen);
    give_total();
}

static void table(void)
{
    affine entries[TABLE_ENTRIES];
    load_point(&total, argument(0));
    window_table(entries, &total, argument(1));
    give(TABLE, entries, sizeof entries);
}

static void field(void)
{
    uint64_t (*const out)[4] = argument(0), (*const in)[4] = argument(1);
    gf x, y;
    gf_load(&x, in[0]);
    gf_load(&y, in[1]);
    gf_mul(&y, &x, &y);
    gf_encode(out[0], &y);
    gf_square(&y, &x);
    gf_encode(out[1], &y);
    gf_invert(&y, &x, false);
    gf_encode(out[2], &y);
    gf_encode(out[3], &y);
}

/* Pointers are the arguments, and masks the first conditions, each in their order. */
static const struct {
    void (*run)(void);
    const char *declaration;
} programs[] = {
    {load, "void program_load(const element *p)"},
    {store, "void program_store(element *out)"},
    {load_entry, "void program_load_entry(const uint64_t *stored)"},
    {decode, "mask program_decode(element *out, const uint8_t *in)"},
    {encode, "void program_encode(uint8_t *out)"},
    {encode_normal, "void program_encode_normal(uint8_t *out, element *normal, const element *p)"},
    {map, "void program_map(const gf *m1, mask odd)"},
    {add, "void program_add(const element *q)"},
    {equal, "mask program_equal(const element *q)"},
    {negate, "void program_negate(void)"},
    {zeta, "void program_zeta(void)"},
    {toggle, "void program_toggle(void)"},
    {neutral_if, "void program_neutral_if(mask neutral)"},
    {double_once, "void program_double(void)"},
    {start, "void program_start(mask zeta, mask negate)"},
    {add_entry, "void program_add_entry(mask negate)"},
    {window, "void program_window(mask zeta, mask negate)"},
    {table, "void program_table(const element *key, const uint8_t *encoding)"},
    {field, "void program_field(void *out, const gf *operands)"},
};

int main(int argc, char *argv[])
{
    const size_t number = argc == 2 ? strtoul(argv[1], NULL, 10) : SIZE_MAX;
    if (number >= sizeof programs / sizeof *programs)
        return 0;
    puts(programs[number].declaration);
    gf held[ENTRY + 2];
    for (int i = 0; i < ENTRY + 2; i++)
        held[i] = record("held", i, 0, NULL);
    total = (point){held[TOTAL], held[TOTAL + 1], held[TOTAL + 2], held[TOTAL + 3]};
    chosen = (affine){held[ENTRY], held[ENTRY + 1]};
    programs[number].run();
    return 0;
}
