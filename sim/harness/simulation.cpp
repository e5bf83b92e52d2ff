#include "simulation.h"

#include <cstring>
#include <iostream>
#include <map>
#include <random>

#include "Vsim_top.h"
#include "Vsim_top__Dpi.h"
#include "image.h"
#include "lockstep.h"
#include "profile.h"
#include "serial.h"
#if VM_TRACE
#include "verilated_vcd_c.h"
#endif

namespace
{

const Image *loading = nullptr;

// With no new instruction address for this long, the program is asleep or jumps to itself.
constexpr uint64_t stuck_cycles = 100000;

std::string trap_name(unsigned cause)
{
    const std::map<unsigned, const char *> names = {
        {1, "fetch outside the RAM"},
        {2, "illegal instruction"},
        {3, "ebreak"},
        {4, "misaligned load"},
        {6, "misaligned store"},
        {11, "ecall"},
        {48, "fetch outside the RAM"},
        {2047, "illegal instruction, ecall, ebreak or misaligned access"}};
    const auto found = names.find(cause);
    return found != names.end() ? found->second : "cause " + std::to_string(cause);
}

class Simulation
{
  public:
    explicit Simulation(const Options &options)
        : options_(options), image_(load_elf(options.elf)), random_(options.disturb)
    {
        if (!options.profile.empty())
            profile_.emplace(image_, options.profile);
        if (!options.lockstep.empty())
            lockstep_.emplace(image_, options.lockstep);
        if (options.wait_states > UINT8_MAX)
            throw std::runtime_error("there can be at most 255 wait states");
#if VM_TRACE
        Verilated::traceEverOn(true);
        top_.trace(&wave_, 99);
        wave_.open(options.wave.c_str());
        if (!wave_.isOpen())
            throw std::runtime_error(options.wave + ": cannot be written");
#endif
    }

    Outcome run()
    {
        reset();
        check_width();
        SerialSender sender(top_.clocks_per_bit_o,
                            options_.input.empty() ? "" : read_file(options_.input));
        SerialReceiver receiver(top_.clocks_per_bit_o);
        const auto advance = [&] {
            top_.uart_rx_i = sender.tick(top_.uart_full_o != 0) ? 1 : 0;
            clock();
            if (const auto byte = receiver.tick(top_.uart_tx_o != 0))
                std::cout << *byte << std::flush;
        };

        std::optional<Outcome> outcome;
        while (!(outcome = watch())) {
            if (options_.disturb != 0)
                disturb();
            advance();
        }
        if (profile_)
            profile_->end_interval();

        // Let the UART empty its queue, while the program gets no further.
        top_.hold_data_i = 1;
        for (unsigned quiet = 0; quiet < (frame_bits + 1) * top_.clocks_per_bit_o;) {
            advance();
            quiet = top_.uart_tx_o != 0 ? quiet + 1 : 0;
        }
        top_.final();
        return *outcome;
    }

  private:
    void reset()
    {
        loading = &image_;
        top_.boot_addr_i = image_.entry;
        top_.wait_states_i = static_cast<uint8_t>(options_.wait_states);
        top_.uart_rx_i = 1;
        top_.rst_ni = 0;
        clock();
        clock();
        top_.rst_ni = 1;
    }

    void check_width() const
    {
        if (image_.xlen != top_.xlen_o)
            throw std::runtime_error(
                options_.elf + ": a " + std::to_string(image_.xlen) +
                "-bit program; build it with " +
                (top_.xlen_o == 32 ? "-march=rv32imc -mabi=ilp32" : "-march=rv64imc -mabi=lp64") +
                ", or choose another core");
    }

    void clock()
    {
        for (const uint8_t level : {0, 1}) {
            top_.clk_i = level;
            top_.eval();
#if VM_TRACE
            if (cycle_ - options_.wave_start < options_.wave_cycles)
                wave_.dump(2 * cycle_ + level);
#endif
        }
        cycle_++;
    }

    // Random wait states on both buses, and interrupt requests that come and go.
    void disturb()
    {
        top_.hold_fetch_i = random_() % 4 == 0 ? 1 : 0;
        top_.hold_data_i = random_() % 4 == 0 ? 1 : 0;
        if (random_() % (top_.irq_i != 0 ? 4 : 64) == 0)
            top_.irq_i ^= 1;
    }

    Outcome fail(const std::string &cause) const
    {
        return {false, cause, cycle_};
    }

    Outcome hang(const std::string &how) const
    {
        return fail("hang: " + how + " at pc " + image_.describe(last_pc_) +
                    (image_.tohost ? "" : " (the program has no `tohost` symbol to exit by)"));
    }

    // Gives the difference from Spike, if there is one.
    std::optional<std::string> retire(const Retired &retired)
    {
        if (profile_)
            profile_->retire(retired.pc, cycle_);
        if (retired.pc != last_pc_)
            last_progress_ = cycle_;
        last_pc_ = retired.pc;
        return lockstep_ ? lockstep_->check(retired) : std::nullopt;
    }

    std::optional<Outcome> watch()
    {
        for (unsigned i = 0; (top_.retire_o >> i & 1) != 0; i++)
            if (const auto difference = retire({top_.pc_o[i], top_.rd_o[i], top_.value_o[i]}))
                return fail(*difference);
        if (top_.store_o != 0 && top_.addr_o == image_.tohost && top_.wdata_o != 0) {
            if (top_.wdata_o % 2 == 0)
                return fail("the program made an HTIF system call; the SoC has only the UART");
            const uint32_t status = top_.wdata_o >> 1;
            return Outcome{status == 0,
                           "exit status " + std::to_string(status) +
                               (lockstep_ ? lockstep_->summary() : ""),
                           cycle_};
        }
        if (top_.unhandled_trap_o != 0)
            return fail("trap: " + trap_name(top_.cause_o) + " at pc " +
                        image_.describe(top_.trap_pc_o));
        if (top_.bus_error_o != 0)
            return fail("bus error: nothing is at " + hex(top_.addr_o) + ", after pc " +
                        image_.describe(last_pc_));
        if (cycle_ - last_progress_ > stuck_cycles)
            return hang("stuck");
        if (cycle_ >= options_.max_cycles)
            return hang("the cycle limit was reached");
        return std::nullopt;
    }

    Vsim_top top_;
    const Options &options_;
    const Image image_;
#if VM_TRACE
    VerilatedVcdC wave_;
#endif
    std::optional<Profile> profile_;
    std::optional<Lockstep> lockstep_;
    std::mt19937_64 random_;
    uint64_t cycle_ = 0, last_progress_ = 0;
    uint32_t last_pc_ = 0;
};

} // namespace

int initial_ram_word(int index)
{
    int word = 0;
    std::memcpy(&word, &loading->ram.at(sizeof word * static_cast<size_t>(index)), sizeof word);
    return word;
}

Outcome simulate(const Options &options)
{
    return Simulation(options).run();
}
