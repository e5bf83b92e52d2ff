// The simulated board: a top level, or its netlist, of which only the pins are used.
//
// It prints the name of its serial port, and then obeys lines on standard input until that ends:
//
//   button 0|1, reset 0|1   let go of a button, or hold it down
//   run CYCLES              answer only after so many cycles
//   save FILE               write every bit of the design's state
//
// Each gets the answer "CYCLES LEDS". While the firmware shows that it is only waiting, and no pin
// changes, the clock is stopped and simulated time follows the host's.
#include <array>
#include <chrono>
#include <iostream>
#include <sstream>

#include <poll.h>
#include <unistd.h>

#include "Vboard.h"
#include "bridge.h"
#include "verilated_save.h"

namespace
{

constexpr unsigned busy_led = 2;
constexpr uint64_t slice = millisecond / 10; // between two looks at the host

class Board
{
  public:
    Board()
    {
        top_.reset_ni = top_.uart_rx_i = 1;
        top_.button_i = 0;
        for (const uint8_t level : {0, 1}) { // so that the outputs have their reset values
            top_.clk_i = level;
            top_.eval();
        }
    }

    void run()
    {
        std::cout << bridge_.terminal().name() << '\n' << std::flush;
        for (;;) {
            if (!order_waits(awake_ ? 0 : patience())) {
                bridge_.serve(now_);
                if (awake_ || bridge_.is_sending())
                    run_slice();
            } else if (const std::string order = read_order(); order.empty()) {
                break;
            } else {
                obey(order);
                std::cout << now_ << ' ' << unsigned{top_.leds_o} << '\n' << std::flush;
            }
        }
        top_.final();
    }

  private:
    void run_slice()
    {
        awake_ = false;
        for (uint64_t i = 0; i < slice; i++, now_++) {
            top_.uart_rx_i = bridge_.tick(now_, top_.uart_tx_o != 0) ? 1 : 0;
            top_.clk_i = 0;
            top_.eval();
            top_.clk_i = 1;
            top_.eval();
            awake_ |= top_.uart_rx_i == 0 || top_.uart_tx_o == 0 || top_.leds_o == 0 ||
                      (top_.leds_o & busy_led) != 0;
        }
    }

    // In milliseconds, or -1 for no limit.
    int patience() const
    {
        const uint64_t due = bridge_.next_due();
        if (due == never)
            return -1;
        return due > now_ ? static_cast<int>((due - now_ - 1) / millisecond + 1) : 0;
    }

    // Bytes from the host end the wait too. A late wake-up is the simulator's, and is not counted.
    bool order_waits(int limit)
    {
        std::array<pollfd, 2> watched{
            {{STDIN_FILENO, POLLIN, 0}, {bridge_.terminal().descriptor(), POLLIN, 0}}};
        const auto start = std::chrono::steady_clock::now();
        poll(watched.data(), bridge_.has_room() ? 2 : 1, limit);
        if (limit != 0) {
            const std::chrono::duration<double> slept = std::chrono::steady_clock::now() - start;
            const uint64_t cycles = static_cast<uint64_t>(slept.count() * clock_hz);
            now_ +=
                limit < 0 ? cycles : std::min(cycles, static_cast<uint64_t>(limit) * millisecond);
        }
        return watched[0].revents != 0;
    }

    static std::string read_order()
    {
        std::string line;
        for (char c = 0; read(STDIN_FILENO, &c, 1) == 1 && c != '\n';)
            line += c;
        return line;
    }

    void obey(const std::string &order)
    {
        std::string name, argument;
        std::istringstream(order) >> name >> argument;
        if (name == "button") {
            top_.button_i = argument == "1" ? 1 : 0;
        } else if (name == "reset") {
            top_.reset_ni = argument == "1" ? 0 : 1;
        } else if (name == "run") {
            for (const uint64_t end = now_ + std::stoull(argument); now_ < end; run_slice())
                bridge_.serve(now_);
        } else if (name == "save") {
            VerilatedSave file;
            file.open(argument);
            file << top_;
        } else {
            throw std::runtime_error("unknown order " + order);
        }
    }

    Vboard top_;
    Bridge bridge_;
    uint64_t now_ = 0;
    bool awake_ = true;
};

} // namespace

int main()
{
    try {
        Board().run();
        return 0;
    } catch (const std::exception &error) {
        std::cerr << error.what() << '\n';
        return 2;
    }
}
