"""What Linux says of a machine: its processor, and whatever could disturb a measurement."""

from __future__ import annotations

import platform
import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path

CPU = "/sys/devices/system/cpu"
FILES = (
    "/proc/cpuinfo /proc/stat /proc/loadavg /proc/self/status",
    "/proc/device-tree/model /proc/device-tree/compatible /sys/devices/cpu_core/cpus",
    f"{CPU}/intel_pstate/no_turbo {CPU}/cpufreq/boost {CPU}/cpu[0-9]*/cpu_capacity",
    f"{CPU}/cpu[0-9]*/cpufreq/scaling_governor {CPU}/cpu[0-9]*/cpufreq/scaling_m??_freq",
)

# Prints each line of each file after its name and a colon.
SURVEY = (
    f'echo "machine:$(uname -m)"; echo "kernel:$(uname -sr)"; grep -aHs "" {" ".join(FILES)}; :'
)

BUSY_CORES = 0.25  # of other work, on average


def _cores(text: str) -> set[int]:
    """From a list such as 0-3,8."""
    spans = re.findall(r"(\d+)(?:-(\d+))?", text)
    return {core for low, high in spans for core in range(int(low), int(high or low) + 1)}


@dataclass(frozen=True)
class Machine:
    files: Mapping[str, str]

    @staticmethod
    def survey(run_script: Callable[[str], Iterable[str]]) -> Machine:
        lines = defaultdict(list)
        for line in run_script(SURVEY):
            name, _, text = line.partition(":")
            lines[name].append(text.replace("\0", " ").strip())
        return Machine({name: "\n".join(text) for name, text in lines.items()})

    @property
    def architecture(self) -> str:
        return self.files.get("machine", "")

    @property
    def kernel(self) -> str:
        return self.files.get("kernel", "")

    @property
    def model(self) -> str:
        return self.files.get("/proc/device-tree/model", "")

    def _values(self, key: str, file: str = "/proc/cpuinfo") -> list[str]:
        return re.findall(rf"(?m)^{key}\s*:\s*(.+)$", self.files.get(file, ""))

    def _by_core(self, name: str) -> dict[int, str]:
        found = ((re.fullmatch(rf"{CPU}/cpu(\d+)/{name}", path), path) for path in self.files)
        return {int(match[1]): self.files[path] for match, path in found if match}

    def processor(self) -> str:
        name, family, model = map(self._values, ("model name", "cpu family", "model"))
        if name and family and model:
            return f"{name[0]} (family {family[0]}, model {model[0]})"
        parts = [f"Arm part {part}" for part in self._values("CPU part")]
        details = dict.fromkeys([self.model, *name, *self._values("uarch"), *parts])
        return ", ".join(filter(None, details)) or self.architecture

    def features(self) -> set[str]:
        return set(" ".join(self._values("flags")).split())

    def emulator(self) -> str:
        """QEMU's own RISC-V machine, whose cycle counter would be its host's timer."""
        virtual = "riscv-virtio" in self.files.get("/proc/device-tree/compatible", "")
        return "QEMU, by its device tree" if virtual and not self._values("uarch") else ""

    def _strengths(self) -> dict[int, int]:
        """A figure for each core, if there are cores of several kinds."""
        if large := _cores(self.files.get("/sys/devices/cpu_core/cpus", "")):
            return {core: core in large for core in map(int, self._values("processor"))}
        capacities = {core: int(text) for core, text in self._by_core("cpu_capacity").items()}
        if len(set(capacities.values())) > 1:
            return capacities
        if len(set(self._values("CPU part"))) > 1:
            return {int(core): 0 for core in self._values("processor")} | {
                core: int(khz) for core, khz in self._by_core("cpufreq/scaling_max_freq").items()
            }
        return {}

    def fastest_core(self) -> int | None:
        """Of those that we may use. None if they are all alike."""
        allowed = _cores("".join(self._values("Cpus_allowed_list", "/proc/self/status")))
        ranked = [(n, core) for core, n in self._strengths().items() if core in allowed]
        return max(ranked)[1] if ranked else None

    def _scaling(self) -> list[str]:
        low, high = (self._by_core(f"cpufreq/scaling_{end}_freq") for end in ("min", "max"))
        causes = {
            f"the governor is {governor}"
            for core, governor in self._by_core("cpufreq/scaling_governor").items()
            if governor not in ("performance", "userspace") and low.get(core) != high.get(core)
        }
        turbo = self.files.get(f"{CPU}/intel_pstate/no_turbo") == "0"
        if turbo or self.files.get(f"{CPU}/cpufreq/boost") == "1":
            causes.add("boost is on")
        return sorted(causes)

    def notes(self) -> dict[str, str]:
        notes = {}
        if causes := self._scaling():
            notes["frequency scaling"] = f"{' and '.join(causes)}, so ns vary more than cycles"
        if self._strengths():
            notes["mixed cores"] = "there are several kinds; the figures are of one core"
        if "hypervisor" in self.features():
            notes["virtual machine"] = "its host may change the frequency, or share the core"
        return notes

    def ticks(self) -> tuple[int, int]:
        """All cores' time since booting: at work, and in all."""
        words = self.files.get("/proc/stat", "").split()[1:9]
        counts = [int(word) for word in words] or [0] * 8
        return sum(counts) - counts[3] - counts[4], sum(counts)

    def core_count(self) -> int:
        return len(re.findall(r"(?m)^cpu\d", self.files.get("/proc/stat", "")))

    def others_running(self) -> int:
        found = re.search(r"(\d+)/", self.files.get("/proc/loadavg", ""))
        return int(found[1]) - 1 if found else 0


def busy_note(before: Machine, after: Machine) -> dict[str, str]:
    """From the two ends of a run that kept one core at work."""
    worked, passed = (
        late - early for early, late in zip(before.ticks(), after.ticks(), strict=True)
    )
    others = max(
        after.core_count() * worked / max(passed, 1) - 1,
        min(before.others_running(), after.others_running()) - 1,  # ssh or Python may be one
    )
    busy = others > BUSY_CORES
    return {"busy machine": f"about {others:.1f} other programs ran too"} if busy else {}


def this_machine() -> Machine:
    """Only its processor."""
    path = Path("/proc/cpuinfo")
    text = path.read_text() if path.exists() else ""
    return Machine({"machine": platform.machine(), str(path): text})


def processor() -> str:
    return this_machine().processor()


def can_single_step() -> bool:
    return (platform.system(), platform.machine()) == ("Linux", "x86_64")
