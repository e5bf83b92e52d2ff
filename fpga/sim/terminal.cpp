#include "terminal.h"

#include <array>
#include <cerrno>
#include <cstdlib>
#include <system_error>

#include <fcntl.h>
#include <sys/ioctl.h>
#include <unistd.h>

#ifdef __linux__
#include <asm/termbits.h> // has the rates that <termios.h> has no name for
#else
#include <termios.h>
#endif

namespace
{

#ifdef __linux__
using Settings = termios2;
constexpr auto get_settings = TCGETS2, set_settings = TCSETS2;
#else
using Settings = termios;
constexpr auto get_settings = TIOCGETA, set_settings = TIOCSETA;
#endif

int checked(int result)
{
    if (result < 0)
        throw std::system_error(errno, std::generic_category(), "the pseudo-terminal");
    return result;
}

Settings settings_of(int descriptor)
{
    Settings settings{};
    checked(ioctl(descriptor, get_settings, &settings));
    return settings;
}

} // namespace

Terminal::Terminal() : ours_(checked(posix_openpt(O_RDWR | O_NOCTTY)))
{
    checked(fcntl(ours_, F_SETFL, O_NONBLOCK));
    checked(grantpt(ours_));
    checked(unlockpt(ours_));
    name_ = ptsname(ours_);
    theirs_ = checked(open(name_.c_str(), O_RDWR | O_NOCTTY));

    // A real port echoes nothing while it is closed.
    Settings raw = settings_of(theirs_);
    raw.c_iflag = raw.c_oflag = raw.c_lflag = 0;
    checked(ioctl(theirs_, set_settings, &raw));
}

Terminal::~Terminal()
{
    close(theirs_);
    close(ours_);
}

unsigned Terminal::baud() const
{
    return settings_of(theirs_).c_ospeed;
}

std::string Terminal::read() const
{
    std::array<char, 512> buffer{};
    const ssize_t count = ::read(ours_, buffer.data(), buffer.size());
    return {buffer.data(), count > 0 ? static_cast<size_t>(count) : 0};
}

void Terminal::write(const std::string &bytes) const
{
    if (!bytes.empty() && ::write(ours_, bytes.data(), bytes.size()) < 0 && errno != EAGAIN)
        checked(-1);
}
