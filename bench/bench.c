/* The benchmark on a simulated or modelled core, which takes no command. Such a core needs no
 * warming up and repeats itself exactly, so it has one round, and that is of known answers. The RTL
 * profile and the tracer rely on the clock being read only at the two ends of each sample. */
#include "plan.h"

int main(void)
{
    static const plan once = {.measure = time_known_cases, .rounds = 1, .keys = KEYS};
    return !run_plan(&once);
}
