// The far end of the SoC's UART, one clock cycle at a time.
#ifndef SERIAL_H
#define SERIAL_H

#include <cstdint>
#include <optional>
#include <string>
#include <utility>

constexpr unsigned frame_bits = 10; // start, eight of data, stop

class SerialReceiver
{
  public:
    explicit SerialReceiver(unsigned clocks_per_bit) : clocks_per_bit_(clocks_per_bit)
    {
    }

    std::optional<char> tick(bool line)
    {
        if (age_ == 0 && line)
            return std::nullopt;
        if (age_++ % clocks_per_bit_ != clocks_per_bit_ / 2)
            return std::nullopt;
        if (age_ / clocks_per_bit_ < frame_bits - 1) {
            byte_ = static_cast<uint8_t>(byte_ >> 1 | (line ? 0x80 : 0));
            return std::nullopt;
        }
        age_ = 0;
        return static_cast<char>(byte_);
    }

  private:
    unsigned clocks_per_bit_;
    unsigned age_ = 0;
    uint8_t byte_ = 0;
};

// Sends each byte only once the program has read the one before.
class SerialSender
{
  public:
    SerialSender(unsigned clocks_per_bit, std::string bytes)
        : clocks_per_bit_(clocks_per_bit), bytes_(std::move(bytes))
    {
    }

    bool tick(bool receiver_full)
    {
        if (next_ == bytes_.size() || (age_ == 0 && receiver_full))
            return true;
        const unsigned frame = 1U << (frame_bits - 1) | static_cast<uint8_t>(bytes_[next_]) << 1U;
        const bool line = (frame >> age_ / clocks_per_bit_ & 1) != 0;
        if (++age_ == frame_bits * clocks_per_bit_) {
            age_ = 0;
            next_++;
        }
        return line;
    }

  private:
    unsigned clocks_per_bit_;
    std::string bytes_;
    size_t next_ = 0;
    unsigned age_ = 0;
};

#endif
