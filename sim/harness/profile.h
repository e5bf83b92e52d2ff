// Where the cycles go. Each cycle is charged to the function of the next instruction to retire.
//
// A new interval starts each time that the program enters the function board_clock. The output has
// a line "INTERVAL FUNCTION CYCLES INSTRUCTIONS" for each function that ran in each interval.
#ifndef PROFILE_H
#define PROFILE_H

#include <fstream>
#include <stdexcept>

#include "image.h"

class Profile
{
  public:
    Profile(const Image &image, const std::string &path) : out_(path), owners_(ram_size / 2)
    {
        if (!out_)
            throw std::runtime_error(path + ": cannot be written");
        for (const Function &function : image.functions) {
            if (function.name == "board_clock")
                marker_ = function.start;
            const uint64_t start = function.start - ram_base;
            for (uint64_t at = start; at < start + function.size && at < ram_size; at += 2)
                owners_[at / 2] = totals_.size();
            totals_.push_back({function.name});
        }
    }

    void retire(uint32_t pc, uint64_t cycle)
    {
        Total &total = totals_[owners_[(pc - ram_base) % ram_size / 2]];
        total.cycles += cycle - last_cycle_;
        total.instructions++;
        last_cycle_ = cycle;
        if (pc == marker_)
            end_interval();
    }

    void end_interval()
    {
        for (Total &total : totals_) {
            if (total.instructions > 0)
                out_ << interval_ << ' ' << total.name << ' ' << total.cycles << ' '
                     << total.instructions << '\n';
            total.cycles = total.instructions = 0;
        }
        interval_++;
    }

  private:
    struct Total {
        std::string name;
        uint64_t cycles = 0;
        uint64_t instructions = 0;
    };

    std::ofstream out_;
    std::vector<size_t> owners_; // for each halfword of RAM, an index into totals_
    std::vector<Total> totals_ = {{"(unknown)"}};
    uint32_t marker_ = 0;
    uint64_t last_cycle_ = 0;
    unsigned interval_ = 0;
};

#endif
