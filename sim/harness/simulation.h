// One run of a program on the Verilated SoC. What the UART sends goes to standard output.
#ifndef SIMULATION_H
#define SIMULATION_H

#include <cstdint>
#include <string>

// gls254.flow.rtl.Run documents these and gives their defaults.
struct Options {
    std::string elf, input, profile, wave, lockstep;
    uint64_t max_cycles = 0, wave_start = 0, wave_cycles = 0, disturb = 0, wait_states = 0;
};

struct Outcome {
    bool passed;
    std::string cause;
    uint64_t cycles;
};

Outcome simulate(const Options &options);

#endif
