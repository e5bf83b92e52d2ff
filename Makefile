# The front door. CMakeLists.txt describes the C, and sw/python does the rest.

TARGET ?= host
VARIANT ?=
BOARD ?= host

# Recipes read these from the environment, so that a file name stays a file name.
$(foreach name,BOARD VECTORS ELF WAVE,$(eval override export $(name) := $$(value $(name))))
# Which simulated hardware. These names are common, so they count only on make's command line.
given = $(foreach name,$(1),$(if $(filter command line,$(origin $(name))),$(name)))
CHOSEN := $(call given,CORE WAIT_STATES DIGIT_WIDTH KARATSUBA_LEVELS STAGES ONLY_ZBKC UNIT)
PLACE := $(call given,HOST PORT)
$(foreach name,$(CHOSEN) $(PLACE),$(eval override export $(name) := $$(value $(name))))
flag = --$(shell echo $(1) | tr A-Z_ a-z-)
options = $(foreach name,$(1),$${$(name):+"$(call flag,$(name))=$$$(name)"})
HARDWARE := $(call options,$(CHOSEN))

export PYTHONPATH := $(CURDIR)/sw/python
export PYTHONPYCACHEPREFIX := $(CURDIR)/build/cache/python

SETUP := sh sw/setup.sh build
PYTHON_RUN := build/venv/bin/python -m
names = $(sort $(basename $(notdir $(wildcard $(1)/*.cmake))))
TARGETS := $(call names,sw/targets)
VARIANTS := $(call names,sw/targets/variants)

ifneq ($(words $(TARGET)) $(words $(filter $(TARGET),$(TARGETS))),1 1)
$(error unknown TARGET "$(TARGET)"; the targets are $(TARGETS))
endif
ifneq ($(VARIANT),$(firstword $(filter $(VARIANT),$(VARIANTS))))
$(error unknown VARIANT "$(VARIANT)"; the variants are $(VARIANTS))
endif

FOLDER := build/$(TARGET)$(VARIANT:%=-%)
COMPILER := $(patsubst host,cc,$(patsubst rv%,cross,$(TARGET)))
EMULATOR := $(if $(filter rv%,$(TARGET)),compare,$(if $(filter host,$(TARGET)),,qemu))
MODELS := aarch64 u74 m4 qemu models

.PHONY: $(shell sed -n 's/^\([a-z-]*\):.*\#\# .*/\1/p' Makefile)
.NOTPARALLEL:
.SILENT:

compare: ## (the default) spacing, Zbc and the wide unit, into build/results/compare.json; or CORE=cva6, picorv32
	$(SETUP) cmake cross python compare
	$(PYTHON_RUN) gls254 compare $(HARDWARE)

explore: ## cycles and area of every core and unit option, into build/results/explore.json
	$(SETUP) cmake cross python compare fpga
	$(PYTHON_RUN) gls254 explore $(HARDWARE)

lockstep: ## follow Spike instruction by instruction, with every core and kind of unit
	$(MAKE) test ARGS="--dist=load -m slow --ignore=sim/tests/wide sim/tests"

# The tests of one file stay on one worker, so they may share a fixture or a folder of their own.
test: ## run every test and linter, on all cores; ARGS goes to pytest (-n0 for one core)
	$(SETUP) cmake cc cross python headers compare $(MODELS) qemu-system ssh fpga peers test
	GLS254_CCACHE=ccache CMAKE_C_COMPILER_LAUNCHER="$$PWD/sw/tests/cached.sh" $(PYTHON_RUN) gls254.flow.binding
	$(PYTHON_RUN) pytest --numprocesses=auto --maxprocesses=4 --dist=loadfile $(ARGS)

test-wheels: ## install from a wheel, an sdist and a git URL, and run `gls254 compare` from each
	$(MAKE) test ARGS="-n0 -sv -m slow sw/python/tests/test_install.py"

prove: ## lint, prove and synthesise every configuration of the Zbc unit and its adapters
	$(MAKE) test ARGS="--dist=load -m slow sim/formal"

test-wide: ## the wide unit's slow tests: every known answer on the RTL, and planted faults
	$(MAKE) test ARGS="--dist=load -m slow sim/tests/wide"

test-fpga: ## boot the signer's netlists from their bitstreams and sign, and run the demo
	$(MAKE) test ARGS="--dist=load -m slow fpga"

lint: ## run only the linters
	$(MAKE) test ARGS="-n0 sw/tests/test_lint.py"

lib: ## build/TARGET[-VARIANT]/libgls254.a; TARGET is host unless given, and a wrong name lists all
	$(SETUP) cmake $(COMPILER)
	cmake -S . -B $(FOLDER) --toolchain "$$PWD/sw/targets/$(TARGET).cmake" --log-level=WARNING \
		$(VARIANT:%=-C sw/targets/variants/%.cmake)
	+cmake --build $(FOLDER) --target gls254

# Other builds have the same file names, so they must not replace this machine's library unasked.
ifneq ($(filter build/host,$(FOLDER))$(value DESTDIR),)
PREFIX ?= /usr/local
endif
# Only some shells expand the ~ in NAME=~/folder.
with_home = case $$$(1) in "~"|"~/"*) $(1)=$$HOME$${$(1)\#?};; esac;
install: override export PREFIX := $(value PREFIX)
install: override export DESTDIR := $(value DESTDIR)
install: ## install the header and libraries of TARGET [VARIANT] in PREFIX (/usr/local), under DESTDIR
	: "$${PREFIX:?name the folder to install into}"
	$(MAKE) lib
	+cmake --build $(FOLDER)
	rm -f $(FOLDER)/install_manifest.txt # which may be root's
	$(call with_home,PREFIX) $(call with_home,DESTDIR) cmake --install $(FOLDER) --prefix "$$PREFIX"

python: ## build the Python binding in place, for use with PYTHONPATH=sw/python
	$(SETUP) cmake cc python headers
	$(PYTHON_RUN) gls254.flow.binding

kat: ## run our vector files, or VECTORS=file, on every backend of TARGET [VARIANT]
	$(SETUP) cmake $(COMPILER) python $(EMULATOR)
	$(PYTHON_RUN) gls254 kat --target $(TARGET) --variant=$(VARIANT) $${VECTORS:+-- "$$VECTORS"}

sim: ## run ELF=file on the simulated SoC; WAVE=file.vcd records it, ARGS=--help shows more
	$(SETUP) python compare
	$(PYTHON_RUN) gls254 sim $(HARDWARE) $(ARGS) $${WAVE:+"--wave=$$WAVE"} -- "$${ELF:?name a program}"

bench: ## benchmark this machine, or BOARD=name [HOST=user@name] [PORT=file]; see ARGS=--help
	$${PYTHON:-python3} -m bench.start --board="$$BOARD" $(call options,$(PLACE)) $(ARGS)

bench-check: ## run that twice: is it under a minute, and do its ratios agree within 3%?
	$(MAKE) bench ARGS="--processes=1 --rounds=1 --keys=128" >/dev/null
	$${PYTHON:-python3} -m bench.repeat

test-boards: ## the slow tests of the boards: every kind, in QEMU or as RTL, with its peers
	$(MAKE) test ARGS="-n0 -m slow bench/tests"

python-bench: python ## time the binding beside C, PyNaCl and cryptography, into python.json there
	$(SETUP) python peers
	$(PYTHON_RUN) bench.binding

command-bench: python ## time the command's start-up and a 5 GB file, into command.json there
	$(PYTHON_RUN) bench.command

fpga: python ## the signer's bitstreams, and build/results/fpga.json; ARGS=--help shows more
	$(SETUP) cmake cross python compare fpga
	$(PYTHON_RUN) gls254 fpga $(ARGS)

flash: override export KEY := $(if $(call given,KEY),$(value KEY))
flash: python ## load the signer into a ULX3S, with KEY=file or a new ulx3s.key; see ARGS=--help
	$(SETUP) cmake cross python compare fpga loader
	$(call with_home,KEY) $(PYTHON_RUN) gls254 flash --key="$${KEY:-ulx3s.key}" \
		$$([ -n "$$KEY" ] || echo --make-key) $(ARGS)

demo: python ## sign a file on the simulated ULX3S; ARGS=--serve leaves it on for your commands
	$(SETUP) cmake cross python compare fpga
	$(PYTHON_RUN) gls254 demo $(ARGS)

models: ## model the M4, U74 and A55, into build/results/models.json; ARGS=--help shows more
	$(SETUP) cmake cc python $(MODELS)
	$(PYTHON_RUN) gls254 models $(ARGS)

curves: ## time other curves beside GLS254, into build/results/curves.json; ARGS=--help shows more
	$(SETUP) cmake cc cross python compare
	$(PYTHON_RUN) bench.curves time $(ARGS)

curves-kat: ## run those curves' known answers, or VECTORS=file, on the host, RV32, RV64 and ARMv7
	$(SETUP) cmake cc cross python compare m4 qemu
	$(PYTHON_RUN) bench.curves kat $(ARGS) $${VECTORS:+-- "$$VECTORS"}

ghs: ## check GLS254 against the generalised GHS attack, in minutes; ARGS=--help shows more
	$(SETUP) cmake cc python
	$(PYTHON_RUN) bench.curves.binary.ghs $(ARGS)

report: ## show or compare the results FILES="a.json b.json"; ARGS=--help shows more
	$${PYTHON:-python3} -m gls254 report $(ARGS) -- $(or $(FILES),build/results/compare.json)

generate: ## rewrite the tables, vectors and kernels from the Python model
	$(SETUP) python
	$(PYTHON_RUN) vectors.generate
	$(PYTHON_RUN) bench.curves generate

tune: ## reorder the vpclmul kernels for this processor, in about 20 minutes; see ARGS=--help
	$(SETUP) cc python
	$(PYTHON_RUN) sw.kernels.steps $(ARGS)

figures: compare explore curves models host-figures python-figures command-figures fpga-figures ## measure, and rewrite the figures in the README and docs
	$(PYTHON_RUN) gls254 models --raw
	$(PYTHON_RUN) bench.figures compare wide explore curves models

host-figures: ## the same for this machine's figures alone
	$(MAKE) bench BOARD=host ARGS=--thorough
	$(PYTHON_RUN) bench.figures host

python-figures: python-bench ## the same for those of the Python binding
	$(PYTHON_RUN) bench.figures python

command-figures: command-bench ## the same for those of the command
	$(PYTHON_RUN) bench.figures command

fpga-figures: fpga ## the same for those of the signer
	$(PYTHON_RUN) bench.figures fpga

clean: ## remove what was built, but keep the installed tools and the results
	rm -f sw/python/gls254/*.so
	[ ! -d build ] || find build -mindepth 1 -maxdepth 1 ! -name venv ! -name tools ! -name results \
		-exec rm -rf {} +

help: ## list the targets
	sed -n 's/^\([a-z-]*\):.*## /\1\t/p' Makefile | expand -t 17
