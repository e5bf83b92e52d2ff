// The board's USB bridge at its slowest: a byte takes 1 ms from the host, and 16 ms to it, even if
// the host asks for low latency. Its UART runs at the rate that the host has set. Times are cycles.
#ifndef BRIDGE_H
#define BRIDGE_H

#include <algorithm>
#include <cstdint>
#include <deque>
#include <limits>

#include "serial.h"
#include "terminal.h"

constexpr uint64_t clock_hz = 25000000, millisecond = clock_hz / 1000;
constexpr uint64_t never = std::numeric_limits<uint64_t>::max();

class Bridge
{
  public:
    const Terminal &terminal() const
    {
        return terminal_;
    }

    // Takes the level of the board's transmit pin, and gives that of its receive pin.
    bool tick(uint64_t now, bool line)
    {
        if (const auto byte = receiver_.tick(line))
            to_host_.push_back({now + 16 * millisecond, *byte});
        return sender_.tick(false);
    }

    bool is_sending() const
    {
        return sender_.unsent() != 0;
    }

    // Moves the bytes whose time has come.
    void serve(uint64_t now)
    {
        const std::string bytes = has_room() ? terminal_.read() : "";
        for (const char byte : bytes)
            to_board_.push_back({now + millisecond, byte});
        if (const unsigned baud = bytes.empty() ? 0 : terminal_.baud()) {
            sender_.set_rate(static_cast<double>(clock_hz) / baud);
            receiver_.set_rate(static_cast<double>(clock_hz) / baud);
        }
        for (const char byte : take(to_board_, now))
            sender_.send(byte);
        terminal_.write(take(to_host_, now));
    }

    uint64_t next_due() const
    {
        return std::min(due(to_board_), due(to_host_));
    }

    bool has_room() const
    {
        return to_board_.size() + sender_.unsent() < 4096;
    }

  private:
    struct Delayed {
        uint64_t due;
        char byte;
    };

    static uint64_t due(const std::deque<Delayed> &queue)
    {
        return queue.empty() ? never : queue.front().due;
    }

    static std::string take(std::deque<Delayed> &queue, uint64_t now)
    {
        std::string bytes;
        for (; due(queue) <= now; queue.pop_front())
            bytes += queue.front().byte;
        return bytes;
    }

    Terminal terminal_;
    SerialSender sender_{25, ""};
    SerialReceiver receiver_{25};
    std::deque<Delayed> to_board_, to_host_;
};

#endif
