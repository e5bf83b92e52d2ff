// The far end of the SoC's UART, one clock cycle at a time. A bit need not last whole cycles.
#ifndef SERIAL_H
#define SERIAL_H

#include <cstdint>
#include <deque>
#include <optional>
#include <string>

constexpr unsigned frame_bits = 10; // start, eight of data, stop

class SerialReceiver
{
  public:
    explicit SerialReceiver(double clocks_per_bit) : clocks_per_bit_(clocks_per_bit)
    {
    }

    void set_rate(double clocks_per_bit)
    {
        clocks_per_bit_ = clocks_per_bit;
    }

    // Samples the middle of each bit.
    std::optional<char> tick(bool line)
    {
        if (age_ == 0 && line)
            return std::nullopt;
        if (++age_ < (bit_ + 0.5) * clocks_per_bit_)
            return std::nullopt;
        if (++bit_ < frame_bits) {
            byte_ = static_cast<uint8_t>(byte_ >> 1 | (line ? 0x80 : 0));
            return std::nullopt;
        }
        age_ = bit_ = 0;
        return static_cast<char>(byte_);
    }

  private:
    double clocks_per_bit_;
    unsigned age_ = 0, bit_ = 0;
    uint8_t byte_ = 0;
};

// Sends its bytes back to back, but starts none while it is told to hold.
class SerialSender
{
  public:
    SerialSender(double clocks_per_bit, const std::string &bytes)
        : clocks_per_bit_(clocks_per_bit), bytes_(bytes.begin(), bytes.end())
    {
    }

    void set_rate(double clocks_per_bit)
    {
        clocks_per_bit_ = clocks_per_bit;
    }

    void send(char byte)
    {
        bytes_.push_back(byte);
    }

    size_t unsent() const
    {
        return bytes_.size();
    }

    bool tick(bool hold)
    {
        if (bytes_.empty() || (bit_ == 0 && age_ < 1 && hold))
            return true;
        const unsigned frame = 1U << (frame_bits - 1) | static_cast<uint8_t>(bytes_.front()) << 1U;
        const bool line = (frame >> bit_ & 1) != 0;
        if (++age_ >= clocks_per_bit_) {
            age_ -= clocks_per_bit_;
            if (++bit_ == frame_bits) {
                bit_ = 0;
                bytes_.pop_front();
            }
        }
        return line;
    }

  private:
    double clocks_per_bit_, age_ = 0;
    std::deque<char> bytes_;
    unsigned bit_ = 0;
};

#endif
