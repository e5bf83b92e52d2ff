// Usage: harness NAME=VALUE..., with the names of struct Options. `gls254 sim` is the front door.
// The exit status is 0 if the program exits with 0, 1 if it fails, and 2 if it cannot be run.
#include <iostream>
#include <map>
#include <stdexcept>
#include <vector>

#include "simulation.h"

namespace
{

Options parse(const std::vector<std::string> &arguments)
{
    Options options;
    const std::map<std::string, std::string *> texts = {{"elf", &options.elf},
                                                        {"input", &options.input},
                                                        {"profile", &options.profile},
                                                        {"wave", &options.wave},
                                                        {"lockstep", &options.lockstep}};
    const std::map<std::string, uint64_t *> numbers = {{"max_cycles", &options.max_cycles},
                                                       {"wave_start", &options.wave_start},
                                                       {"wave_cycles", &options.wave_cycles},
                                                       {"disturb", &options.disturb},
                                                       {"wait_states", &options.wait_states}};
    for (const std::string &argument : arguments) {
        const size_t equals = argument.find('=');
        const std::string name = argument.substr(0, equals), value = argument.substr(equals + 1);
        if (texts.count(name) != 0)
            *texts.at(name) = value;
        else if (numbers.count(name) != 0)
            *numbers.at(name) = std::stoull(value);
        else
            throw std::runtime_error("unknown option " + name);
    }
    return options;
}

} // namespace

int main(int argc, char **argv)
{
    try {
        const Outcome outcome = simulate(parse({argv + 1, argv + argc}));
        std::cerr << outcome.cause << ", after " << outcome.cycles << " simulated cycles\n";
        return outcome.passed ? 0 : 1;
    } catch (const std::exception &error) {
        std::cerr << error.what() << '\n';
        return 2;
    }
}
