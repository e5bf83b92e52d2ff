#include "image.h"

#include <elf.h>

#include <cstring>
#include <filesystem>
#include <fstream>
#include <iomanip>
#include <sstream>
#include <stdexcept>

namespace
{

constexpr uintmax_t file_limit = uintmax_t{256} << 20;

class ElfFile
{
  public:
    explicit ElfFile(const std::string &path) : path_(path), bytes_(read_file(path))
    {
    }

    void require(bool condition, const std::string &problem) const
    {
        if (!condition)
            throw std::runtime_error(path_ + ": " + problem);
    }

    const char *span(uint64_t offset, uint64_t size) const
    {
        require(size <= bytes_.size() && offset <= bytes_.size() - size,
                "the file is cut short, or is not an ELF file");
        return bytes_.data() + offset;
    }

    template <typename T> T entry(uint64_t table, uint64_t index = 0) const
    {
        T value;
        std::memcpy(&value, span(table + index * sizeof(T), sizeof(T)), sizeof(T));
        return value;
    }

  private:
    std::string path_;
    std::string bytes_;
};

struct Elf32 {
    using Header = Elf32_Ehdr;
    using Segment = Elf32_Phdr;
    using Section = Elf32_Shdr;
    using Symbol = Elf32_Sym;
};

struct Elf64 {
    using Header = Elf64_Ehdr;
    using Segment = Elf64_Phdr;
    using Section = Elf64_Shdr;
    using Symbol = Elf64_Sym;
};

template <typename Elf>
void load_segments(const ElfFile &file, const typename Elf::Header &header, Image &image)
{
    for (unsigned i = 0; i < header.e_phnum; i++) {
        const auto segment = file.entry<typename Elf::Segment>(header.e_phoff, i);
        if (segment.p_type != PT_LOAD || segment.p_memsz == 0)
            continue;
        const uint64_t offset = segment.p_paddr - ram_base;
        file.require(offset < ram_size &&
                         std::max(segment.p_memsz, segment.p_filesz) <= ram_size - offset,
                     std::to_string(segment.p_memsz) + " bytes at " + hex(segment.p_paddr) +
                         " do not fit the RAM, which is 128 KB at " + hex(ram_base) +
                         "; link with sim/runtime/link.ld");
        std::memcpy(&image.ram[offset], file.span(segment.p_offset, segment.p_filesz),
                    segment.p_filesz);
    }
}

template <typename Elf>
void load_symbols(const ElfFile &file, const typename Elf::Header &header, Image &image)
{
    for (unsigned i = 0; i < header.e_shnum; i++) {
        const auto section = file.entry<typename Elf::Section>(header.e_shoff, i);
        if (section.sh_type != SHT_SYMTAB)
            continue;
        const auto strings = file.entry<typename Elf::Section>(header.e_shoff, section.sh_link);
        const std::string names(file.span(strings.sh_offset, strings.sh_size), strings.sh_size);
        for (unsigned j = 0; j < section.sh_size / sizeof(typename Elf::Symbol); j++) {
            const auto symbol = file.entry<typename Elf::Symbol>(section.sh_offset, j);
            file.require(symbol.st_name < names.size(), "the symbol table is damaged");
            const std::string name = &names[symbol.st_name];
            if (name == "tohost")
                image.tohost = static_cast<uint32_t>(symbol.st_value);
            else if (ELF32_ST_TYPE(symbol.st_info) == STT_FUNC)
                image.functions.push_back({name, static_cast<uint32_t>(symbol.st_value),
                                           static_cast<uint32_t>(symbol.st_size)});
        }
    }
}

template <typename Elf> Image load(const ElfFile &file)
{
    const auto header = file.entry<typename Elf::Header>(0);
    Image image;
    image.ram.resize(ram_size);
    image.xlen = 8 * sizeof header.e_entry;
    image.entry = static_cast<uint32_t>(header.e_entry);
    load_segments<Elf>(file, header, image);
    load_symbols<Elf>(file, header, image);
    file.require(header.e_entry - ram_base < ram_size && header.e_entry % 4 == 0,
                 "the entry point " + hex(header.e_entry) + " is not a whole word in the RAM");
    return image;
}

} // namespace

std::string hex(uint64_t value)
{
    std::ostringstream text;
    text << "0x" << std::hex << std::setw(8) << std::setfill('0') << value;
    return text.str();
}

std::string Image::describe(uint32_t address) const
{
    for (const Function &function : functions)
        if (address - function.start < function.size)
            return hex(address) + " in " + function.name;
    return hex(address);
}

std::string read_file(const std::string &path)
{
    std::error_code error;
    const uintmax_t size = std::filesystem::file_size(path, error);
    if (error)
        throw std::runtime_error(path + ": " + error.message());
    if (size > file_limit)
        throw std::runtime_error(path + ": larger than the limit of 256 MB");
    std::string bytes(size, '\0');
    if (!std::ifstream(path, std::ios::binary).read(bytes.data(), static_cast<long>(size)))
        throw std::runtime_error(path + ": cannot be read");
    return bytes;
}

Image load_elf(const std::string &path)
{
    const ElfFile file(path);
    const auto header = file.entry<Elf32_Ehdr>(0); // these fields are the same in both classes
    file.require(std::memcmp(header.e_ident, ELFMAG, SELFMAG) == 0, "not an ELF file");
    file.require(header.e_machine == EM_RISCV, "not a RISC-V program");
    file.require(header.e_type == ET_EXEC, "not a linked executable");
    return header.e_ident[EI_CLASS] == ELFCLASS32 ? load<Elf32>(file) : load<Elf64>(file);
}
