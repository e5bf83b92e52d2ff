"""An STM32F407 that runs an image and holds it to ST's description of the registers (its SVD file,
which ST makes from the manual RM0090), and to the rules of that manual's chapters on the clocks,
the flash, the pins and the USART. Unicorn is the core."""

import re
from dataclasses import dataclass
from importlib.util import find_spec
from pathlib import Path
from xml.etree import ElementTree

import unicorn
from unicorn.arm_const import UC_ARM_REG_SP, UC_CPU_ARM_CORTEX_M4

MHZ = 1_000_000
CRYSTAL, INTERNAL = 8 * MHZ, 16 * MHZ
FLASH, RAM = (0x0800_0000, 1 << 20), (0x2000_0000, 112 << 10)

# The core's registers are Arm's, and not in ST's file.
DEMCR, DWT_CTRL, DWT_CYCCNT = 0xE000_EDFC, 0xE000_1000, 0xE000_1004
CYCLES_PER_READING = 0x7000_0001  # so that the counter wraps all the time

# What must have a clock before it is touched.
ENABLES = {"GPIOA": "RCC.AHB1ENR.GPIOAEN", "USART2": "RCC.APB1ENR.USART2EN"}


class BreachError(Exception):
    pass


def require(condition, rule):
    if not condition:
        raise BreachError(rule)


@dataclass
class Register:
    name: str
    value: int
    fields: dict  # the mask of each
    writable: int


def read_svd():
    """By address. The file splits some fields into bits, as in PLLM0 to PLLM5."""
    path = Path(find_spec("cmsis_svd").origin).parent / "data/STMicro/STM32F40x.svd"
    devices = {p.findtext("name"): p for p in ElementTree.parse(path).iter("peripheral")}
    registers = {}
    for name, device in devices.items():
        for each in devices[device.get("derivedFrom", name)].iter("register"):
            fields, writable = {}, 0
            for field in each.iter("field"):
                mask = (1 << int(field.findtext("bitWidth"))) - 1 << int(
                    field.findtext("bitOffset")
                )
                whole = re.sub(r"^(PLL[MNPQ]|SWS?)\d$", r"\1", field.findtext("name"))
                fields[whole] = fields.get(whole, 0) | mask
                writable |= mask * (field.findtext("access") != "read-only")
            address = int(device.findtext("baseAddress"), 0) + int(
                each.findtext("addressOffset"), 0
            )
            reset = int(each.findtext("resetValue", "0"), 16)
            registers[address] = Register(
                f"{name}.{each.findtext('name')}", reset, fields, writable
            )
    return registers


class Chip:
    def __init__(self, *, has_crystal=True):
        self.by_address = read_svd()
        self.registers = {register.name: register for register in self.by_address.values()}
        self.core = dict.fromkeys((DEMCR, DWT_CTRL, DWT_CYCCNT), 0)
        self.has_crystal, self.received, self.sent, self.idle = has_crystal, [], "", 0
        self["USART2.SR.TXE"] = 1

    def _field(self, path):
        name, _, field = path.rpartition(".")
        mask = self.registers[name].fields[field]
        return self.registers[name], mask, mask & -mask

    def __getitem__(self, path):
        register, mask, unit = self._field(path)
        return (register.value & mask) // unit

    def __setitem__(self, path, value):
        register, mask, unit = self._field(path)
        register.value = register.value & ~mask | value * unit

    def pll_hz(self):
        m, n, p, q = (self[f"RCC.PLLCFGR.PLL{letter}"] for letter in "MNPQ")
        from_crystal = self["RCC.PLLCFGR.PLLSRC"]
        require(self["RCC.CR.HSERDY"] or not from_crystal, "the PLL's source must be ready")
        source = CRYSTAL if from_crystal else INTERNAL
        require(m >= 2 and 1 * MHZ <= source / m <= 2 * MHZ, "the VCO takes 1 to 2 MHz")
        vco = source / m * n
        require(
            192 * MHZ <= vco <= 432 * MHZ, "the VCO gives 192 to 432 MHz"
        )  # 100, in later issues
        require(q >= 2 and vco / q <= 48 * MHZ, "USB takes at most 48 MHz")
        return vco / (2 * p + 2)

    def core_hz(self):
        require(
            self["RCC.CFGR.HPRE"] < 8 and self["RCC.CFGR.PPRE1"] < 4, "no prescaler is modelled"
        )
        source = self["RCC.CFGR.SWS"]
        return self.pll_hz() if source == 2 else (INTERNAL, CRYSTAL)[source]

    def _check_line(self, pin, enable):
        require(self["USART2.CR1.UE"] and self[f"USART2.CR1.{enable}"], "the USART must be on")
        function = self[f"GPIOA.MODER.MODER{pin}"], self[f"GPIOA.AFRL.AFRL{pin}"]
        require(function == (2, 7), f"PA{pin} must have alternate function 7")
        framing = ("CR1.M", "CR1.PCE", "CR1.OVER8", "CR2.STOP")
        require(not any(self[f"USART2.{field}"] for field in framing), "the framing must be 8N1")
        divider = 16 * self["USART2.BRR.DIV_Mantissa"] + self["USART2.BRR.DIV_Fraction"]
        require(abs(self.core_hz() / divider / 115200 - 1) < 0.01, "the rate must be 115,200 baud")

    def _register(self, address, size):
        require(size == 4 and address in self.by_address, f"there is no register at {address:#x}")
        register = self.by_address[address]
        device = register.name.partition(".")[0]
        require(device in ("RCC", "FLASH", *ENABLES), f"{device} is not modelled")
        require(device not in ENABLES or self[ENABLES[device]], f"{device} has no clock")
        return register

    def read(self, address, size):
        if address in self.core:
            if address == DWT_CYCCNT and self.core[DEMCR] >> 24 & self.core[DWT_CTRL] & 1:
                self.core[address] = (self.core[address] + CYCLES_PER_READING) % 2**32
            return self.core[address]
        register = self._register(address, size)
        if register.name == "USART2.SR":
            self["USART2.SR.RXNE"] = bool(self.received)
            self.idle += 1
        elif register.name == "USART2.DR":
            self._check_line(3, "RE")
            self.idle = 0
            return self.received.pop(0)
        return register.value

    def write(self, address, size, value):
        if address in self.core:
            self.core[address] = value
            return
        register = self._register(address, size)
        changed = register.value ^ value
        require(not changed & ~sum(register.fields.values()), f"{register.name} has reserved bits")
        require(register.name != "RCC.PLLCFGR" or not self["RCC.CR.PLLON"], "the PLL must be off")
        register.value ^= changed & register.writable
        if register.name == "USART2.DR":
            self._check_line(2, "TE")
            self.sent, self.idle = self.sent + chr(value), 0
        self["RCC.CR.HSERDY"] = self["RCC.CR.HSEON"] and self.has_crystal
        self["RCC.CR.PLLRDY"] = bool(self["RCC.CR.PLLON"] and self.pll_hz())
        source = self["RCC.CFGR.SW"]
        require(self[f"RCC.CR.{('HSI', 'HSE', 'PLL')[source]}RDY"], "the clock must be ready")
        self["RCC.CFGR.SWS"] = source
        limit = 30 * MHZ * (self["FLASH.ACR.LATENCY"] + 1)
        require(self.core_hz() <= limit, "the flash needs a wait state for each 30 MHz")
        debug_pins = [self[f"GPIOA.MODER.MODER{pin}"] for pin in (13, 14)]
        require(debug_pins == [2, 2], "the probe must keep its pins")

    def run(self, image, command):
        """From reset, with RAM full of rubbish, until it waits for more. Gives what it printed."""
        self.received = list(command.encode())
        cpu = unicorn.Uc(unicorn.UC_ARCH_ARM, unicorn.UC_MODE_THUMB | unicorn.UC_MODE_MCLASS)
        cpu.ctl_set_cpu_model(UC_CPU_ARM_CORTEX_M4)
        cpu.mem_map(*FLASH, unicorn.UC_PROT_READ | unicorn.UC_PROT_EXEC)
        cpu.mem_map(*RAM, unicorn.UC_PROT_READ | unicorn.UC_PROT_WRITE)
        cpu.mem_write(FLASH[0], image)
        cpu.mem_write(RAM[0], b"\xdb" * RAM[1])
        breaches = []

        def access(_, offset, size, *value_and_base):
            *value, base = value_and_base
            try:
                if self.idle > 100:
                    cpu.emu_stop()
                return (self.write if value else self.read)(base + offset, size, *value)
            except BreachError as breach:
                breaches.append(breach)
                cpu.emu_stop()
                return 0

        for base in (0x4000_0000, 0xE000_0000):
            cpu.mmio_map(base, 1 << 20, access, base, access, base)
        stack, start = (int.from_bytes(image[at : at + 4], "little") for at in (0, 4))
        require(start & 1 and stack % 8 == 0, "the vectors must give Thumb code and an even stack")
        cpu.reg_write(UC_ARM_REG_SP, stack)
        cpu.emu_start(start, 0, timeout=300 * unicorn.UC_SECOND_SCALE)
        if breaches:
            raise breaches[0]
        return self.sent
