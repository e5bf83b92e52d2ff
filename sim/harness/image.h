// A program for the SoC, read from an ELF file.
#ifndef IMAGE_H
#define IMAGE_H

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

constexpr uint32_t ram_base = 0x80000000;
constexpr uint32_t ram_size = 128 * 1024;

struct Function {
    std::string name;
    uint32_t start;
    uint32_t size;
};

struct Image {
    std::vector<uint8_t> ram;
    unsigned xlen = 0;
    uint32_t entry = 0;
    std::optional<uint32_t> tohost;
    std::vector<Function> functions;

    // The address in hex, with its function if that is known.
    std::string describe(uint32_t address) const;
};

std::string hex(uint64_t value);

// These throw std::runtime_error, with the cause, for a file that the SoC cannot take.
std::string read_file(const std::string &path);
Image load_elf(const std::string &path);

#endif
