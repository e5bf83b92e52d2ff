#include "simulation.h"

#include <cstring>
#include <iostream>
#include <map>
#include <random>

#include "Vsim_top.h"
#include "Vsim_top__Dpi.h"
#include "image.h"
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
        {2, "illegal instruction"}, {3, "ebreak"}, {11, "ecall"}, {48, "fetch outside the RAM"}};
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
        top_.uart_rx_i = 1;
        top_.rst_ni = 0;
        clock();
        clock();
        top_.rst_ni = 1;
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

    std::optional<Outcome> watch()
    {
        if (top_.retire_o != 0) {
            if (profile_)
                profile_->retire(top_.pc_o, cycle_);
            if (top_.pc_o != last_pc_)
                last_progress_ = cycle_;
            last_pc_ = top_.pc_o;
        }
        if (top_.store_o != 0 && top_.addr_o == image_.tohost && top_.wdata_o != 0) {
            if (top_.wdata_o % 2 == 0)
                return fail("the program made an HTIF system call; the SoC has only the UART");
            const uint32_t status = top_.wdata_o >> 1;
            return Outcome{status == 0, "exit status " + std::to_string(status), cycle_};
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
