/* The one benchmark program. It times whole public calls on every backend that the machine can
 * run, and on the peer if that is linked in, in turns. It prints
 *
 *     clock UNIT
 *     sample CONTENDER OPERATION CALLS TICKS xRESULT      (for each sample)
 *     done
 *
 * and fails at the first result that is not the model's. It reads the clock at the two ends of each
 * sample and nowhere else, which the RTL profile relies on. */
#include <stddef.h>

#include "boards/board.h"
#include "cases.h"
#include "contender.h"
#include "gls254.h"
#include "print.h"

typedef struct {
    const char *name;
    size_t answer, answer_len; /* where a bench_case has the right result */
    bool makes_object;
} row;

#define ANSWER(member) offsetof(bench_case, member), sizeof cases[0].member

static const row rows[OPERATIONS] = {
    [KEYGEN] = {"keygen", ANSWER(public), true},
    [SIGN] = {"sign", ANSWER(signature), false},
    [SIGN_LONG] = {"sign_64k", ANSWER(long_signature), false},
    [VERIFY] = {"verify", 0, 0, false},
    [ECDH] = {"ecdh", ANSWER(shared), false},
    [DECODE] = {"decode", ANSWER(public), true},
    [ENCODE] = {"encode", ANSWER(public), false},
    [MUL] = {"mul", ANSWER(product), true},
    [MULGEN] = {"mulgen", ANSWER(public), true},
    [HASH_TO_CURVE] = {"hash_to_curve", ANSWER(hashed), true},
};

/* The last call of a sample is checked byte for byte, and the rounds rotate which case that is. */
static bool sample(const char *name, const contender *who, operation op, unsigned round)
{
    const row *about = &rows[op];
    const unsigned first = op == VERIFY ? 0 : round;
    const unsigned calls = op == VERIFY ? SIGNATURES : board.calls;
    uint8_t result[48] = {0};
    bool right = true;

    uint32_t start = board_clock();
    for (unsigned i = first; i < first + calls; i++)
        right &= who->call(op, i, result);
    uint32_t ticks = board_clock() - start;

    if (about->makes_object)
        right &= who->finish(op, result);
    const uint8_t *answer = (const uint8_t *)&cases[(first + calls - 1) % KEYS] + about->answer;
    for (size_t i = 0; i < about->answer_len; i++)
        right &= result[i] == answer[i];

    print_word(right ? "sample" : "wrong result:");
    print_word(name);
    print_word(about->name);
    print_number(calls);
    print_number(ticks);
    print_hex(result, about->answer_len);
    print_line("");
    return right;
}

static bool sample_everyone(operation op, unsigned round)
{
    const char *name;
    for (size_t i = 0; (name = gls254_backend_list(i)) != NULL; i++)
        if (gls254_backend_select(name) == GLS254_OK && !sample(name, &ours, op, round))
            return false;
#ifdef WITH_CRRL
    return sample("crrl", &crrl, op, round);
#else
    return true;
#endif
}

int main(void)
{
    cases_prepare();
    bool ready = ours.prepare();
#ifdef WITH_CRRL
    ready &= crrl.prepare();
#endif
    if (!ready) {
        print_line("wrong result: a good key was refused, or a peer lacks its fastest code");
        return 1;
    }

    print_word("clock");
    print_line(board_clock_unit());
    for (unsigned round = 0; round < board.rounds; round++)
        for (operation op = 0; op < OPERATIONS; op++)
            if ((op != SIGN_LONG || board.zeros != NULL) && !sample_everyone(op, round))
                return 1;
    print_line("done");
    return 0;
}
