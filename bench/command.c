/* The commands of bench.h. */
#include "bench.h"
#include "gls254.h"
#include "plan.h"
#include "print.h"

enum { MOST_WORDS = 64, MOST_ROUNDS = 1000000 };

static void print_pair(const char *first, const char *second)
{
    print_word(first);
    print_line(second);
}

static bool refuse(const char *problem, const char *word)
{
    print_word("error:");
    print_pair(problem, word);
    return false;
}

static bool list(const plan *run)
{
    const char *chosen = gls254_backend_name();
    print_pair("backend", chosen);
    for (turn now = {0}; next_contender(run, &now);)
        if (!same_text(now.name, chosen))
            print_pair(now.who == &ours ? "backend" : "peer", now.name);
    for (size_t i = 0; i < job_count; i++)
        print_pair("job", jobs[i].name);
    print_line("done");
    return true;
}

static bool is_job(const char *name)
{
    bool found = false;
    for (size_t i = 0; i < job_count; i++)
        found |= same_text(jobs[i].name, name);
    return found;
}

static bool is_contender(const plan *run, const char *name)
{
    bool found = false;
    for (turn now = {0}; next_contender(run, &now);)
        found |= same_text(now.name, name);
    return found;
}

static bool read_rounds(unsigned *rounds, const char *text)
{
    for (*rounds = 0; *text >= '0' && *text <= '9' && *rounds <= MOST_ROUNDS; text++)
        *rounds = *rounds * 10 + (unsigned)(*text - '0');
    return *text == '\0' && *rounds <= MOST_ROUNDS;
}

static bool measure(plan *run, char *const *words, const char *backend)
{
    if (words[0] == NULL || !same_text(words[0], run->mode) || words[1] == NULL)
        return refuse("expected", "list, or warm ROUNDS [NAME...]");
    if (!read_rounds(&run->rounds, words[1]))
        return refuse("the rounds must be from 0 to 1000000, not", words[1]);
    for (char *const *name = words + 2; *name != NULL; name++) {
        if (is_job(*name))
            run->job_names = words + 2;
        else if (is_contender(run, *name))
            run->contender_names = words + 2;
        else
            return refuse("nothing here has the name", *name);
    }
    return gls254_backend_select(backend) == GLS254_OK && run_plan(run);
}

bool obey(plan *run, char *const *words)
{
    const char *backend = gls254_backend_name();
    const bool listing = words[0] != NULL && same_text(words[0], "list");
    const bool done = listing ? list(run) : measure(run, words, backend);
    return gls254_backend_select(backend) == GLS254_OK && done;
}

bool bench_command(char *line, size_t stack_room)
{
    enum { OWN_STACK = 1024 }; /* more than lies between here and a timed call */
    char *words[MOST_WORDS + 1] = {NULL};
    size_t count = 0;
    for (char *next = line; *next != '\0'; next++) {
        if (*next <= ' ')
            *next = '\0';
        else if (next > line && next[-1] != '\0')
            continue;
        else if (count == MOST_WORDS)
            return refuse("too many words, from", next);
        else
            words[count++] = next;
    }
    plan run = {.mode = "warm",
                .measure = time_known_cases,
                .keys = KEYS,
                .known_first = true,
                .stack_room = stack_room > OWN_STACK ? stack_room - OWN_STACK : 0};
    return obey(&run, words);
}
