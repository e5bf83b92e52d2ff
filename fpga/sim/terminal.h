// A pseudo-terminal, which the host opens as it would a USB serial port.
#ifndef TERMINAL_H
#define TERMINAL_H

#include <string>

class Terminal
{
  public:
    Terminal();
    ~Terminal();
    Terminal(const Terminal &) = delete;
    Terminal &operator=(const Terminal &) = delete;

    const std::string &name() const
    {
        return name_;
    }

    // For poll().
    int descriptor() const
    {
        return ours_;
    }

    // What the host has set.
    unsigned baud() const;

    // Neither waits. What the host leaves unread for too long is lost, as with a real bridge.
    std::string read() const;
    void write(const std::string &bytes) const;

  private:
    int ours_, theirs_ = -1; // while we hold the host's end too, hosts may come and go
    std::string name_;
};

#endif
