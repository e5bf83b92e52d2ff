#include "plan.h"

#include "boards/board.h"
#include "gls254.h"
#include "print.h"

bool same_text(const char *a, const char *b)
{
    while (*a == *b && *a != '\0')
        a++, b++;
    return *a == *b;
}

bool is_wanted(const char *name, char *const *names)
{
    if (names == NULL)
        return true;
    while (*names != NULL && !same_text(*names, name))
        names++;
    return *names != NULL;
}

bool next_contender(const plan *run, turn *now)
{
    size_t number = now->who == NULL ? 0 : now->number + 1, backends = 0;
    for (const char *name; (name = gls254_backend_list(backends)) != NULL; backends++) {
        if (backends >= number && gls254_backend_select(name) == GLS254_OK) {
            *now = (turn){&ours, name, backends, now->task, NULL};
            return true;
        }
    }
    number = number > backends ? number : backends;
    const contender *peer = run->peers == NULL ? NULL : run->peers[number - backends];
    if (peer != NULL)
        *now = (turn){peer, peer->name, number, now->task, NULL};
    return peer != NULL;
}

static bool start(const contender *who, size_t keys)
{
    if (who->start(keys))
        return true;
    print_word("wrong result:");
    print_word(who == &ours ? gls254_backend_name() : who->name);
    print_line("refused a good key, or lacks its fastest code");
    return false;
}

static bool start_everyone(const plan *run)
{
    load_known_cases();
    bool ready = start(&ours, run->keys);
    for (const contender *const *peer = run->peers; peer != NULL && *peer != NULL; peer++)
        if (is_wanted((*peer)->name, run->contender_names))
            ready = ready && start(*peer, run->keys);
    return ready;
}

/* One round, or the known answers. */
static bool take_turns(const plan *run, bool checking, unsigned round)
{
    for (const job *task = jobs; task < jobs + job_count; task++) {
        turn now = {.task = task};
        while (is_wanted(task->name, run->job_names) && next_contender(run, &now)) {
            if (!is_wanted(now.name, run->contender_names) || !now.who->offers(task))
                continue;
            if (checking ? now.who->on == GLS254 && !check_known_cases(&now, run->stack_room)
                         : !run->measure(&now, round))
                return false;
        }
    }
    return true;
}

bool run_plan(const plan *run)
{
    print_word("clock");
    print_line(board_clock_unit());
    if (!start_everyone(run) || (run->known_first && !take_turns(run, true, 0)))
        return false;
    for (unsigned round = 0; round < run->rounds; round++) {
        if (!take_turns(run, false, round))
            return false;
        if (run->after_round != NULL)
            run->after_round();
    }
    print_line("done");
    return true;
}
