// Compares each instruction that the core retires with the next line of Spike's --log-commits: its
// address, the register that it writes, and the value. Neither lists an instruction that traps.
//
// Both sides leave out functions whose names start with "unchecked". They are for what Spike cannot
// follow, such as the handler of the harness's interrupts.
#ifndef LOCKSTEP_H
#define LOCKSTEP_H

#include <algorithm>
#include <cstdlib>
#include <fstream>
#include <stdexcept>

#include "image.h"

struct Retired {
    uint32_t pc = 0;
    unsigned rd = 0; // 0 if it writes no register
    uint64_t value = 0;
};

class Lockstep
{
  public:
    Lockstep(const Image &image, const std::string &path) : image_(image), log_(path)
    {
        if (!log_)
            throw std::runtime_error(path + ": cannot be read");
        for (const Function &function : image.functions)
            if (function.name.rfind("unchecked", 0) == 0)
                unchecked_.push_back(function);
    }

    std::optional<std::string> check(const Retired &ours)
    {
        if (!is_checked(ours.pc))
            return std::nullopt;
        const std::optional<Retired> theirs = next();

        // Spike may end at once on the store to tohost. A core spins until that store arrives.
        if (!theirs && count_ > 0 && ours.pc - last_pc_ <= 4)
            return std::nullopt;
        count_++;
        last_pc_ = ours.pc;
        if (theirs && theirs->pc == ours.pc && theirs->rd == ours.rd &&
            (ours.rd == 0 || theirs->value == ours.value))
            return std::nullopt;
        return "lockstep: instruction " + std::to_string(count_) + " is " + describe(ours) +
               " on the core, but " + (theirs ? describe(*theirs) : "past the end") + " on Spike";
    }

    std::string summary() const
    {
        return ", " + std::to_string(count_) + " instructions as on Spike";
    }

  private:
    // Spike starts in a ROM of its own.
    bool is_checked(uint32_t pc) const
    {
        return pc >= ram_base &&
               std::none_of(unchecked_.begin(), unchecked_.end(),
                            [pc](const Function &f) { return pc - f.start < f.size; });
    }

    // A line is "core 0: 3 0xPC (0xWORD)", and then each effect, such as "x5 0xVALUE".
    std::optional<Retired> next()
    {
        while (std::getline(log_, line_)) {
            const size_t pc = line_.find(" 0x"), rd = line_.find(" x");
            if (pc == std::string::npos)
                throw std::runtime_error("this is not a line of Spike's commit log: " + line_);
            Retired retired{static_cast<uint32_t>(std::strtoull(&line_[pc], nullptr, 16))};
            if (rd != std::string::npos) {
                char *value = nullptr;
                retired.rd = static_cast<unsigned>(std::strtoul(&line_[rd + 2], &value, 10));
                retired.value = std::strtoull(value, nullptr, 16);
            }
            if (is_checked(retired.pc))
                return retired;
        }
        return std::nullopt;
    }

    std::string describe(const Retired &retired) const
    {
        const std::string effect = " (x" + std::to_string(retired.rd) + " = " + hex(retired.value);
        return "at " + image_.describe(retired.pc) + (retired.rd != 0 ? effect + ")" : "");
    }

    const Image &image_;
    std::ifstream log_;
    std::string line_;
    std::vector<Function> unchecked_;
    uint64_t count_ = 0;
    uint32_t last_pc_ = 0;
};

#endif
