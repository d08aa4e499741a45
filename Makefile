# Slither. "make help" lists the targets; everything built goes to $(BUILD). V=1 shows commands.

BUILD ?= build
CFLAGS ?= -O2 -g
PKG_CONFIG ?= pkg-config
OBJCOPY ?= objcopy
prefix ?= /usr/local
PREFIX ?= $(prefix)
VERSION := $(shell sed -n 's/.*SLITHER_VERSION "\(.*\)"/\1/p' engine/slither.h)
SYSTEM := $(shell uname -s)

WARNINGS := -Wall -Wextra -Wconversion -Wshadow -Wstrict-prototypes -Wmissing-prototypes -Wformat=2 \
    -Wno-format-zero-length
# Linux needs the macro for flock and CPU affinity. On macOS and the BSDs, POSIX's would hide flock.
LANGUAGE := -std=c11 -D_GNU_SOURCE -pthread -Iengine
# Training must give the same bytes anywhere. Fast math, fused multiplications and the x87's wide
# registers would each round differently, so these flags come after the user's.
override CFLAGS := $(subst -Ofast,-O3,$(CFLAGS))
IS_I386 := $(shell $(CC) $(CFLAGS) -dM -E -x c /dev/null 2>/dev/null | grep __i386__)
EXACT := -fno-fast-math -ffp-contract=off $(if $(IS_I386),-msse2 -mfpmath=sse)
ICONV := $(if $(filter Darwin,$(SYSTEM)),-liconv)
CLI_PACKAGES := readline ncursesw jansson
TEST_PACKAGES := check jansson vterm
# Expanded late, so that "make deps play" asks after the libraries are there.
CLI_INCLUDES = -Icli $(shell $(PKG_CONFIG) --cflags-only-I $(CLI_PACKAGES))
CLI_LIBS = $(shell $(PKG_CONFIG) --libs $(CLI_PACKAGES)) -lm
TEST_INCLUDES = -Itests $(shell $(PKG_CONFIG) --cflags-only-I $(TEST_PACKAGES))
TEST_LIBS = $(shell $(PKG_CONFIG) --libs $(TEST_PACKAGES)) -lm
COMPILE = $(CC) $(LANGUAGE) $(INCLUDES) $(WARNINGS) $(CPPFLAGS) $(CFLAGS) $(EXACT) -MMD -MP
LINK = $(CC) -pthread $(CFLAGS) $(EXACT) $(LDFLAGS)
override LDLIBS += $(ICONV)

# Goes before a command, to print a short line in its place; or nothing, under make -s.
SILENT := $(findstring s,$(firstword -$(MAKEFLAGS)))
say = $(if $(filter 1,$(V)),,@$(if $(SILENT),,printf '  %-4s %s\n' $(1) $(2);))

VARIANTS := classic chase coil one-visit duel mini orbs snake snake-walls snake-dot
ENGINE_SOURCES := $(wildcard engine/*.c engine/*/*.c)
BROWSER_SOURCES := $(patsubst %,cli/web/%.c,module parts listing setup encoding)
CLI_SOURCES := $(filter-out $(BROWSER_SOURCES),$(wildcard cli/*.c cli/*/*.c))
THREADED := engine/lab/% engine/base/parallel.c engine/ai/train.c engine/ai/arena.c engine/ai/fit.c
UNTHREADED_SOURCES := $(filter-out $(THREADED),$(ENGINE_SOURCES))
LIBRARY_SOURCES := $(filter-out engine/coach/% engine/controller/% engine/picture/%,$(UNTHREADED_SOURCES))
TEST_SOURCES := $(wildcard $(patsubst %,tests/%/*.c,support cli engine terminal))
C_FILES := $(wildcard engine/*.[ch] engine/*/*.[ch] cli/*.[ch] cli/*/*.[ch] tests/*/*.[ch] docs/*/*.c)

objects = $(patsubst %.c,$(BUILD)/%.o,$(1))
DATA_OBJECTS := $(BUILD)/variants.o $(BUILD)/nets.o
ENGINE_OBJECTS := $(call objects,$(ENGINE_SOURCES)) $(DATA_OBJECTS)
CLI_OBJECTS := $(call objects,$(CLI_SOURCES)) $(BUILD)/page_files.o
TEST_OBJECTS := $(call objects,$(TEST_SOURCES))
AFTER_DEPS := $(filter deps dev-deps,$(MAKECMDGOALS))

.DELETE_ON_ERROR:
.SECONDARY:
.PHONY: all play library install uninstall dist deps dev-deps test check manual strict circles \
        portable sanitize threads soak fuzz coverage mutants browser other-browsers python cluster install-check verdicts \
        bench strength learning nets lint format clean help always cli-libraries test-libraries

all: $(BUILD)/slither library ## build the program and the library

play: $(BUILD)/slither ## start a game
	@$(BUILD)/slither

$(BUILD)/slither: $(CLI_OBJECTS) $(ENGINE_OBJECTS)
	$(call say,LINK,$@)$(LINK) -o $@ $^ $(CLI_LIBS) $(LDLIBS)

define need_libraries
@missing=$$(for package in $(1); do $(PKG_CONFIG) --exists $$package 2>/dev/null || echo $$package; done); \
[ -z "$$missing" ] || { echo "pkg-config cannot find:" $$missing". On Debian or Ubuntu, run \"make deps\";" \
    "elsewhere install them with their headers, or set PKG_CONFIG_PATH." >&2; exit 1; }
endef

cli-libraries: | $(AFTER_DEPS)
	$(call need_libraries,$(CLI_PACKAGES))

test-libraries: | cli-libraries
	$(call need_libraries,$(TEST_PACKAGES))

# Rewritten only when the flags change, which then rebuilds everything.
FLAGS := $(subst ','\'',$(CC) $(LANGUAGE) $(CPPFLAGS) $(CFLAGS) $(READER_FLAGS) $(LDFLAGS) $(LDLIBS))
$(BUILD)/flags: always | $(AFTER_DEPS)
	@echo '$(FLAGS)' | cmp -s - $@ || { mkdir -p $(@D); echo '$(FLAGS)' > $@; }

$(CLI_OBJECTS): | cli-libraries
$(TEST_OBJECTS): | test-libraries
$(BUILD)/cli/%.o: INCLUDES = $(CLI_INCLUDES)
$(BUILD)/tests/%.o: INCLUDES = $(TEST_INCLUDES)
$(BUILD)/engine/%.o $(DATA_OBJECTS): INCLUDES = $(FOR_LIBRARY)
$(BUILD)/%.o: %.c $(BUILD)/flags
	@mkdir -p $(@D)
	$(call say,CC,$<)$(COMPILE) -c -o $@ $<

$(DATA_OBJECTS) $(BUILD)/page_files.o: %.o: %.c $(BUILD)/flags
	$(call say,CC,$<)$(COMPILE) -c -o $@ $<

AS_C_STRINGS := sed 's/[\\"?]/\\&/g; s/.*/"&",/'
AS_C_BYTES := sh -c 'od -An -v -tu1 "$$0" | sed "s/[0-9][0-9]*/&,/g"'

# ---- The page's module ----

MODULE := $(BUILD)/wasm
WASM_CC ?= clang
WASM_COMPILE = $(WASM_CC) --target=$(WASM_TARGET)
WASM_FLAGS := $(filter-out -pthread,$(LANGUAGE)) -Icli $(WARNINGS) -O2 -ffp-contract=off
WASM_LINK := -mexec-model=reactor -Wl,-z,stack-size=4194304,--stack-first,--strip-all
MODULE_OBJECTS := $(patsubst %.c,$(MODULE)/%.o,$(BROWSER_SOURCES) cli/web/fragments.c \
    $(filter-out %/atomic_file.c %/encoding.c engine/slither%,$(UNTHREADED_SOURCES)) variants.c)

$(MODULE)/%.o: %.c
	@mkdir -p $(@D)
	$(call say,WASM,$<)$(WASM_COMPILE) $(WASM_FLAGS) -MMD -MP -c -o $@ $<

$(MODULE)/variants.o: $(BUILD)/variants.c
	$(call say,WASM,$<)$(WASM_COMPILE) $(WASM_FLAGS) -c -o $@ $<

$(MODULE)/slither.wasm: $(MODULE_OBJECTS)
	$(call say,LINK,$@)$(WASM_COMPILE) $(WASM_LINK) -Wl,--export=module_input,--export=module_take_event -o $@ $^

$(MODULE)/module.txt: $(MODULE)/slither.wasm
	@gzip -9n < $< | base64 | fold -w 76 > $@

# The tools are looked for only now, since "make deps" may have brought them. Clang has renamed the
# target, so both names are tried. If neither works, the reason is shown and the module is left empty.
$(BUILD)/module.txt: always | $(BUILD)/variants.c
	+@trial=$$(mktemp); trap 'rm -f "$$trial"' EXIT; \
	for target in wasm32-wasip1 wasm32-wasi; do \
	    error=$$(echo 'int main(void) { return 0; }' | $(WASM_CC) --target=$$target -x c -o "$$trial" - 2>&1) || continue; \
	    $(MAKE) -s --no-print-directory WASM_TARGET=$$target $(MODULE)/module.txt || exit; \
	    cmp -s $(MODULE)/module.txt $@ || cp $(MODULE)/module.txt $@; exit; \
	done; \
	[ -e $@ ] || : > $@; \
	[ '$(WASM_CC)' = false ] || printf '%s\n' "$$error" 'Building without "slither page", which needs Clang and wasi-libc.' >&2

# ---- Files that are embedded ----

$(BUILD)/page_files.c: $(wildcard cli/web/*.css cli/web/*.js cli/web/*.html) $(BUILD)/module.txt Makefile | $(AFTER_DEPS)
	@mkdir -p $(@D)
	@for file in $(filter-out Makefile,$^); do \
	    echo "const char *const $$(basename $$file | tr . _)[] = {"; $(AS_C_STRINGS) $$file; echo '0};'; \
	done > $@

NETS := $(wildcard rules/*.net)

LESSONS := $(sort $(wildcard rules/lessons/*.slither))

# Each file is known by its name, less any number before it.
define as_builtins
echo 'const Builtin $(1)[] = {'; for file in $(2); do \
    echo "{\"$$(basename $${file%.*} | sed 's/^[0-9]*-//')\", (const char *const[]){"; \
    $(AS_C_STRINGS) $$file; echo '0}},'; done; echo '{0, 0}};'
endef

$(BUILD)/variants.c: $(VARIANTS:%=rules/%.ini) $(LESSONS) Makefile | $(AFTER_DEPS)
	@mkdir -p $(@D)
	@{ echo '#include "config/builtin.h"'; $(call as_builtins,builtin_variants,$(filter %.ini,$^)); \
	   $(call as_builtins,builtin_lessons,$(LESSONS)); } > $@

$(BUILD)/nets.c: $(NETS) Makefile | $(AFTER_DEPS)
	@mkdir -p $(@D)
	@{ echo '#include "ai/net.h"'; echo 'const ShippedNet shipped_nets[] = {'; \
	   for net in $(NETS); do echo '{(const uint8_t[]){'; $(AS_C_BYTES) $$net; echo "}, $$(wc -c < $$net)},"; done; \
	   echo '{0, 0}};'; } > $@

# ---- The library, and installing ----

# The engine's objects serve the library too, which may end up in a shared one.
FOR_LIBRARY := -fPIC -fno-semantic-interposition -fno-lto
PUBLIC_NAMES = ${shell sed -n 's/^[a-z].*[ *]\(slither_[a-z_]*\)(.*/\1/p' engine/slither.h}

# One object, so that every name but the public ones can be made local to it.
$(BUILD)/libslither.a: $(call objects,$(LIBRARY_SOURCES)) $(DATA_OBJECTS)
ifeq ($(SYSTEM),Darwin)
	$(call say,LINK,$@)$(LD) -r $(PUBLIC_NAMES:%=-exported_symbol _%) -o $(@:.a=.o) $^
else
	$(call say,LINK,$@)$(LD) -r -o $(@:.a=.o) $^ && $(OBJCOPY) $(PUBLIC_NAMES:%=-G %) $(@:.a=.o)
endif
	@$(AR) rcs $@ $(@:.a=.o)

library: $(BUILD)/libslither.a ## build libslither

ROOT = $(DESTDIR)$(PREFIX)
INSTALLED = bin/slither share/man/man1/slither.1 share/bash-completion/completions/slither \
    $(VARIANTS:%=share/slither/rules/%.ini) include/slither.h lib/libslither.a lib/pkgconfig/slither.pc

install: all ## install under prefix (/usr/local), staged in DESTDIR if that is set
	$(call say,INSTALL,"$(ROOT)")for folder in $(sort $(dir $(INSTALLED))); do \
	    (umask 022; mkdir -p "$(ROOT)/$$folder") || exit; done
	@install -m 755 $(BUILD)/slither "$(ROOT)/bin"
	@install -m 644 docs/slither.1 "$(ROOT)/share/man/man1"
	@install -m 644 cli/slither.bash "$(ROOT)/share/bash-completion/completions/slither"
	@install -m 644 $(VARIANTS:%=rules/%.ini) "$(ROOT)/share/slither/rules"
	@install -m 644 engine/slither.h "$(ROOT)/include"
	@install -m 644 $(BUILD)/libslither.a "$(ROOT)/lib"
	@umask 022; printf '%s\n' 'prefix=$(PREFIX)' 'Name: slither' 'Description: The board game Slither' \
	    'Version: $(VERSION)' 'Cflags: -I$${prefix}/include' 'Libs: -L$${prefix}/lib -lslither $(ICONV)' \
	    > "$(ROOT)/lib/pkgconfig/slither.pc"

uninstall: ## remove that; saved games stay
	$(call say,UNINSTALL,"$(ROOT)")for file in $(INSTALLED); do rm -f "$(ROOT)/$$file"; done
	@rmdir "$(ROOT)/share/slither/rules" "$(ROOT)/share/slither" 2>/dev/null || true

TARBALL := $(BUILD)/slither-$(VERSION).tar.gz

dist: ## make a tarball of the source, with GNU tar
	@mkdir -p $(BUILD)
	$(call say,TAR,$(TARBALL))tar -czf $(TARBALL) --transform 's,^,slither-$(VERSION)/,' --sort=name \
	    --owner=0 --group=0 Makefile README.md .clang-format .clang-tidy engine cli rules tests docs

# ---- Packages ----

PACKAGES := gcc libc6-dev pkg-config libreadline-dev libncurses-dev libjansson-dev check libvterm-dev procps \
    clang lld wasi-libc libclang-rt-dev-wasm32
DEV_PACKAGES := clang-format clang-tidy libclang-rt-dev git parallel gcovr chromium flake8 mypy

define install_packages
@if ! command -v apt-get >/dev/null; then \
    echo "Not Debian or Ubuntu: install your system's packages for $(1)"; exit 0; fi; \
missing=$$(for package in $(1); do \
    dpkg-query -W -f '$${Status}\n' $$package 2>/dev/null | grep -q 'ok installed' || echo $$package; done); \
[ -n "$$missing" ] || exit 0; \
echo Installing $$missing; [ "$$(id -u)" = 0 ] && sudo= || sudo=sudo; \
$$sudo apt-get update -qq && \
$$sudo env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends $$missing
endef

deps: ## install the missing packages that building and testing need
	$(call install_packages,$(PACKAGES))

dev-deps: deps ## and those for the checks below
	$(call install_packages,$(DEV_PACKAGES))

# ---- Tests and checks ----

# The manual's playtests are long, and reach no code that the other tests do not.
SKIP ?= manual
BRIEFLY := SKIP_SUITE=$(SKIP) SAMPLE_SUITE=$(SAMPLE)
SANITIZE := -O1 -g1 -DSLITHER_DEBUG -fsanitize=address,undefined -fno-sanitize-recover=all

$(BUILD)/run-tests: $(TEST_OBJECTS) $(ENGINE_OBJECTS)
	$(call say,LINK,$@)$(LINK) -o $@ $^ $(TEST_LIBS) $(LDLIBS)

WRAPPED := malloc calloc realloc strdup strndup flock poll
$(BUILD)/slither-faulty: $(call objects,tests/faulty/faults.c) $(CLI_OBJECTS) $(ENGINE_OBJECTS)
	$(call say,LINK,$@)$(LINK) $(WRAPPED:%=-Wl,--wrap=%) -o $@ $^ $(CLI_LIBS) $(LDLIBS)

TEST_PROGRAMS := $(addprefix $(BUILD)/,run-tests slither $(if $(filter Darwin,$(SYSTEM)),,slither-faulty))

test: $(TEST_PROGRAMS) ## run the tests; CK_RUN_SUITE=name picks one file's
	@$(BUILD)/run-tests

check: test ## the same

manual: $(TEST_PROGRAMS) ## refresh the manual's sample output and picture
	@REFRESH_MANUAL=yes CK_RUN_SUITE=manual $(BUILD)/run-tests

strict: | cli-libraries ## have the compiler check the source, with warnings as errors
	@$(CC) $(LANGUAGE) $(CLI_INCLUDES) $(WARNINGS) -Werror -fsyntax-only $(ENGINE_SOURCES) $(CLI_SOURCES) $(BROWSER_SOURCES)

circles: $(BUILD)/slither ## check that no files or folders depend on each other in a circle
	@tests/scripts/circles.sh $(BUILD)

portable: ## compile for macOS and FreeBSD, with zig
	@tests/scripts/portable.sh $(LANGUAGE) $(WARNINGS)

sanitize: ## run the tests under AddressSanitizer and UBSan, checking invariants
	$(BRIEFLY) $(MAKE) BUILD=$(BUILD)/asan WASM_CC=false CFLAGS='$(SANITIZE)' test

SOAK_VARIANTS ?= 3000

soak: ## play and draw SOAK_VARIANTS random variants under those sanitizers
	SOAK=$(SOAK_VARIANTS) CK_RUN_SUITE=any_variant CK_TIMEOUT_MULTIPLIER=100 $(MAKE) sanitize

threads: ## run a playtest and a training under ThreadSanitizer
	$(MAKE) BUILD=$(BUILD)/tsan WASM_CC=false CFLAGS='-g1 -fsanitize=thread' $(BUILD)/tsan/slither
	setarch -R $(BUILD)/tsan/slither playtest mini orbs --orange search:20 --blue random --games 40 \
	    --set end.turn_limit=10 --probes all --jobs 4 --format jsonl > /dev/null
	XDG_CACHE_HOME=/dev/null/cache setarch -R $(BUILD)/tsan/slither train mini --effort 0.001 --jobs 4 > /dev/null

FUZZ_RUNS ?= 30000

# Only the readers guide the fuzzer: tracing the rules' tables too would make it ten times slower.
$(foreach folder,notation record config import controller,$(BUILD)/engine/$(folder)/%.o): COMPILE += $(READER_FLAGS)
$(BUILD)/fuzz-%: $(call objects,tests/fuzz/%.c $(UNTHREADED_SOURCES)) $(DATA_OBJECTS)
	$(call say,LINK,$@)$(LINK) -fsanitize=fuzzer -o $@ $^ -lm $(LDLIBS)

fuzz: ## give the log, rules and move readers FUZZ_RUNS inputs each, from FUZZ_SEED
	$(MAKE) BUILD=$(BUILD)/fuzz CC=clang CFLAGS='$(SANITIZE)' READER_FLAGS=-fsanitize=fuzzer-no-link \
	    $(patsubst tests/fuzz/%.c,$(BUILD)/fuzz/fuzz-%,$(wildcard tests/fuzz/*.c))
	tests/scripts/fuzz.sh $(BUILD)/fuzz $(FUZZ_RUNS)

coverage: ## measure line coverage, and fail below 95% of engine/ or 85% of cli/
	rm -rf $(BUILD)/coverage
	CK_TIMEOUT_MULTIPLIER=5 $(BRIEFLY) $(MAKE) BUILD=$(BUILD)/coverage CC=gcc CFLAGS='-Og --coverage' test
	gcovr $(BUILD)/coverage -f engine/ --fail-under-line 95
	gcovr $(BUILD)/coverage -f cli/ --fail-under-line 85

mutants: ## break the rules and move generation in many ways, and see a test fail for each
	+tests/scripts/mutants.sh

# The tools for JavaScript are installed beside a copy of it, so that the source stays clean.
WEB := $(BUILD)/web
$(WEB)/node_modules: tests/browser/package.json
	@mkdir -p $(WEB) && cp $< $(WEB) && cd $(WEB) && npm install --silent --no-package-lock && touch node_modules

browser: $(BUILD)/slither $(WEB)/node_modules ## lint and type-check the page's script, and test it in Chromium
	@cp cli/web/*.js tests/browser/*.js $(WEB)
	@cd $(WEB) && npx eslint *.js && npx tsc --noEmit --strict --allowJs --checkJs --target es2022 --module es2022 --skipLibCheck $(notdir $(wildcard cli/web/*.js))
	@cd $(WEB) && SLITHER=$(abspath $<) TEST_DATA=$(abspath tests/data) node --test --test-timeout=300000 *.test.js

other-browsers: $(BUILD)/slither ## run the page's main paths in WebKit and Firefox
	$(call install_packages,firefox-esr webkit2gtk-driver xvfb xauth)
	SLITHER=$(abspath $<) node --test tests/browser/other-browsers.js

python: ## lint and type-check the example bot
	@flake8 --max-line-length 100 docs/examples/*.py
	@mypy --strict --no-error-summary --cache-dir $(BUILD)/mypy docs/examples/*.py

cluster: $(BUILD)/slither ## check that shards under GNU Parallel add up
	tests/scripts/cluster.sh $(BUILD)/slither

install-check: dist $(BUILD)/slither ## install from the tarball and from a clone, and use both
	+tests/scripts/install.sh $(TARBALL) $(BUILD)/slither

verdicts: $(BUILD)/slither ## check that the intervals of balance hold from seed to seed
	tests/scripts/verdicts.sh $^

# ---- Benchmarks ----

$(BUILD)/bench-speed: $(call objects,tests/bench/workloads.c)
$(BUILD)/bench-%: $(call objects,tests/bench/%.c tests/bench/harness.c) $(ENGINE_OBJECTS)
	$(call say,LINK,$@)$(LINK) -o $@ $^ -lm $(LDLIBS)

$(BUILD)/at-%/build/slither:
	mkdir -p $(BUILD)/at-$* && git archive $* | tar -x -C $(BUILD)/at-$*
	$(MAKE) -C $(BUILD)/at-$* BUILD=build build/slither

bench: $(BUILD)/bench-speed $(BUILD)/slither $(AGAINST:%=$(BUILD)/at-%/build/slither) ## speed; AGAINST=commit compares with that one
	$^

strength: $(BUILD)/bench-strength ## matches between the bots' levels
	$<

# The rival is 1.2.0's library, with its own nets for the benchmark's variants built in.
RIVAL := $(BUILD)/at-cb30fa9
$(RIVAL)/build/libslither.a: $(RIVAL)/build/slither $(wildcard tests/bench/variants/*.ini)
	for file in $(filter %.ini,$^); do \
	    XDG_CACHE_HOME=$(abspath $(RIVAL)) $< train $$file -o $(RIVAL)/rules/$$(basename $$file .ini).net || exit; done
	$(MAKE) -C $(RIVAL) BUILD=build library

$(BUILD)/bench-learning: $(call objects,tests/bench/learning.c tests/bench/harness.c) \
    $(filter-out $(BUILD)/engine/slither_%,$(ENGINE_OBJECTS)) $(RIVAL)/build/libslither.a
	$(call say,LINK,$@)$(LINK) -o $@ $^ -lm $(LDLIBS)

learning: $(BUILD)/bench-learning ## training and search against 1.2.0's, at equal time
	$< chase coil duel $(wildcard tests/bench/variants/*.ini)

# Each is a variant and the effort that its net is trained with.
NET_EFFORTS := chase:30 coil:12 duel:12 classic:2 one-visit:1 mini:1 orbs:2

nets: $(BUILD)/slither ## train the built-in variants' nets again, which gives the same bytes
	for each in $(NET_EFFORTS); do \
	    XDG_CACHE_HOME=$(abspath $(BUILD)) $< train $${each%:*} --afresh --effort $${each#*:} -o rules/$${each%:*}.net --force || exit; done

# ---- Style ----

TIDY := $(addprefix tidy/,$(filter %.c,$(C_FILES)))
.PHONY: $(TIDY)
$(TIDY): tidy/%:
	@clang-tidy --quiet $* -- $(LANGUAGE) $(CLI_INCLUDES) $(TEST_INCLUDES) $(WARNINGS) 2>/dev/null

lint: $(TIDY) ## clang-tidy and clang-format
	@clang-format --dry-run --Werror $(C_FILES)

format: ## reformat the code
	@clang-format -i $(C_FILES)

clean: ## remove what was built
	rm -rf $(BUILD)

help:
	@sed -n 's/^\([a-z-]*\):.*## /\1:/p' Makefile | awk -F: '{ printf "  %-14s %s\n", $$1, $$2 }'

-include $(wildcard $(BUILD)/*.d $(BUILD)/*/*.d $(BUILD)/*/*/*.d $(MODULE)/*/*/*.d)
