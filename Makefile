# Slither. "make help" lists the targets; everything built goes to $(BUILD).

BUILD ?= build
CFLAGS ?= -O2 -g
PKG_CONFIG ?= pkg-config
OBJCOPY ?= objcopy
PREFIX ?= /usr/local
VERSION := $(shell sed -n 's/.*SLITHER_VERSION "\(.*\)"/\1/p' engine/slither.h)

WARNINGS := -Wall -Wextra -Wconversion -Wshadow -Wstrict-prototypes -Wmissing-prototypes -Wformat=2
LANGUAGE := -std=c11 -D_XOPEN_SOURCE=700 -pthread -Iengine
# Expanded late, so that "make deps play" asks after the libraries are there.
CLI_INCLUDES = -Icli $(shell $(PKG_CONFIG) --cflags-only-I readline ncursesw jansson)
CLI_LIBS = $(shell $(PKG_CONFIG) --libs readline ncursesw jansson) -lm
TEST_INCLUDES = -Itests $(shell $(PKG_CONFIG) --cflags-only-I check jansson)
TEST_LIBS = $(shell $(PKG_CONFIG) --libs check jansson) -lm
COMPILE = $(CC) $(LANGUAGE) $(INCLUDES) $(WARNINGS) $(CPPFLAGS) $(CFLAGS) -MMD -MP
LINK = $(CC) -pthread $(CFLAGS) $(LDFLAGS)

VARIANTS := classic one-visit duel mini orbs snake snake-walls snake-dot
ENGINE_SOURCES := $(wildcard engine/*.c engine/*/*.c)
CLI_SOURCES := $(wildcard cli/*.c cli/*/*.c)
LIBRARY_SOURCES := $(wildcard engine/*.c engine/core/*.c engine/text/*.c)
TEST_SOURCES := $(wildcard $(patsubst %,tests/%/*.c,support engine cli terminal))
C_FILES := $(wildcard engine/*.[ch] engine/*/*.[ch] cli/*.[ch] cli/*/*.[ch] tests/*/*.[ch] docs/*/*.c)

objects = $(patsubst %.c,$(BUILD)/%.o,$(1))
ENGINE_OBJECTS := $(call objects,$(ENGINE_SOURCES)) $(BUILD)/variants.o
CLI_OBJECTS := $(call objects,$(CLI_SOURCES))
TEST_OBJECTS := $(call objects,$(TEST_SOURCES))
AFTER_DEPS := $(filter deps dev-deps,$(MAKECMDGOALS))

.DELETE_ON_ERROR:
.SECONDARY:
.PHONY: all play library install uninstall dist deps dev-deps test strict sanitize threads soak fuzz \
        coverage mutants cluster install-check bench strength tune lint format clean help

all: $(BUILD)/slither ## build the program

play: all ## start a game
	@$(BUILD)/slither

$(BUILD)/slither: $(CLI_OBJECTS) $(ENGINE_OBJECTS)
	$(LINK) -o $@ $^ $(CLI_LIBS) $(LDLIBS)

$(BUILD)/cli/%.o: INCLUDES = $(CLI_INCLUDES)
$(BUILD)/tests/%.o: INCLUDES = $(TEST_INCLUDES)
$(BUILD)/%.o: %.c | $(AFTER_DEPS)
	@mkdir -p $(@D)
	$(COMPILE) -c -o $@ $<

$(BUILD)/variants.o: $(BUILD)/variants.c
	$(COMPILE) -c -o $@ $<

$(BUILD)/variants.c: $(VARIANTS:%=rules/%.ini) Makefile | $(AFTER_DEPS)
	@mkdir -p $(@D)
	@{ echo '#include "text/builtin.h"'; echo 'const Builtin builtin_variants[] = {'; \
	   for name in $(VARIANTS); do \
	       echo "{\"$$name\", (const char *const[]){"; \
	       sed 's/[\\"?]/\\&/g; s/.*/"&",/' rules/$$name.ini; echo '0}},'; \
	   done; echo '{0, 0}};'; } > $@

# ---- The library, and installing ----

# One object, so that every name but the public ones can be made local to it.
$(BUILD)/libslither.a: $(LIBRARY_SOURCES) $(BUILD)/variants.c $(wildcard engine/*.h engine/*/*.h)
	$(CC) $(LANGUAGE) $(WARNINGS) $(CPPFLAGS) $(CFLAGS) -Wno-unused-command-line-argument \
	    -fPIC -fno-lto -r -nostdlib -o $(BUILD)/libslither.o $(filter %.c,$^)
	$(OBJCOPY) --wildcard --keep-global-symbol='slither_*' $(BUILD)/libslither.o
	$(AR) rcs $@ $(BUILD)/libslither.o

library: $(BUILD)/libslither.a ## build libslither

ROOT = $(DESTDIR)$(PREFIX)

install: all library ## install under PREFIX (/usr/local), staged in DESTDIR if that is set
	install -D -m 755 $(BUILD)/slither "$(ROOT)/bin/slither"
	install -D -m 644 docs/slither.1 "$(ROOT)/share/man/man1/slither.1"
	install -D -m 644 cli/slither.bash "$(ROOT)/share/bash-completion/completions/slither"
	install -D -m 644 -t "$(ROOT)/share/slither/rules" $(VARIANTS:%=rules/%.ini)
	install -D -m 644 engine/slither.h "$(ROOT)/include/slither.h"
	install -D -m 644 $(BUILD)/libslither.a "$(ROOT)/lib/libslither.a"
	printf '%s\n' 'prefix=$(PREFIX)' 'Name: slither' 'Description: The board game Slither' \
	    'Version: $(VERSION)' 'Cflags: -I$${prefix}/include' 'Libs: -L$${prefix}/lib -lslither' \
	    > $(BUILD)/slither.pc
	install -D -m 644 $(BUILD)/slither.pc "$(ROOT)/lib/pkgconfig/slither.pc"

uninstall: ## remove that; saved games stay
	for file in bin/slither share/man/man1/slither.1 share/bash-completion/completions/slither \
	    $(VARIANTS:%=share/slither/rules/%.ini) include/slither.h lib/libslither.a \
	    lib/pkgconfig/slither.pc; do rm -f "$(ROOT)/$$file"; done
	rmdir "$(ROOT)/share/slither/rules" "$(ROOT)/share/slither" 2>/dev/null || true

TARBALL := $(BUILD)/slither-$(VERSION).tar.gz

dist: ## make a tarball of the source
	@mkdir -p $(BUILD)
	tar -czf $(TARBALL) --transform 's,^,slither-$(VERSION)/,' --sort=name --owner=0 --group=0 \
	    Makefile README.md .clang-format .clang-tidy engine cli rules tests docs

# ---- Packages ----

PACKAGES := gcc libc6-dev pkg-config libreadline-dev libncurses-dev libjansson-dev check
DEV_PACKAGES := clang clang-format clang-tidy libclang-rt-dev git parallel gcovr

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
BRIEFLY := CK_EXCLUDE_TAGS=manual
SANITIZE := -O1 -g -fsanitize=address,undefined -fno-sanitize-recover=all

$(BUILD)/run-tests: $(TEST_OBJECTS) $(ENGINE_OBJECTS)
	$(LINK) -o $@ $^ $(TEST_LIBS) $(LDLIBS)

$(BUILD)/%.so: tests/preload/%.c | $(AFTER_DEPS)
	@mkdir -p $(@D)
	$(CC) $(LANGUAGE) $(WARNINGS) -fPIC -shared -o $@ $<

test: $(BUILD)/run-tests $(BUILD)/slither $(BUILD)/nfs_locks.so ## run the tests; CK_RUN_SUITE=name picks one file's
	$(BUILD)/run-tests

strict: ## have the compiler check the source, with warnings as errors
	$(CC) $(LANGUAGE) $(CLI_INCLUDES) $(WARNINGS) -Werror -fsyntax-only $(ENGINE_SOURCES) $(CLI_SOURCES)

sanitize: ## run the tests under AddressSanitizer and UBSan
	$(BRIEFLY) $(MAKE) BUILD=$(BUILD)/asan CFLAGS='$(SANITIZE)' test

SOAK_VARIANTS ?= 3000

soak: ## play and draw SOAK_VARIANTS random variants under those sanitizers
	SOAK=$(SOAK_VARIANTS) CK_RUN_SUITE=any_variant CK_TIMEOUT_MULTIPLIER=100 $(MAKE) sanitize

threads: ## run a playtest under ThreadSanitizer
	$(MAKE) BUILD=$(BUILD)/tsan CFLAGS='-O1 -g -fsanitize=thread' all
	setarch -R $(BUILD)/tsan/slither playtest mini orbs --orange search:20 --blue random --games 40 \
	    --set end.turn_limit=10 --probes all --jobs 4 --format jsonl > /dev/null

FUZZ_RUNS ?= 30000

# Only the readers guide the fuzzer: tracing the rules' tables too would make it ten times slower.
$(BUILD)/engine/text/%.o: COMPILE += $(READER_FLAGS)
$(BUILD)/fuzz-%: $(call objects,tests/fuzz/%.c $(LIBRARY_SOURCES)) $(BUILD)/variants.o
	$(LINK) -fsanitize=fuzzer -o $@ $^

fuzz: ## give the log, rules and move readers FUZZ_RUNS inputs each, from FUZZ_SEED
	$(MAKE) BUILD=$(BUILD)/fuzz CC=clang CFLAGS='$(SANITIZE)' READER_FLAGS=-fsanitize=fuzzer-no-link \
	    $(patsubst tests/fuzz/%.c,$(BUILD)/fuzz/fuzz-%,$(wildcard tests/fuzz/*.c))
	tests/scripts/fuzz.sh $(BUILD)/fuzz $(FUZZ_RUNS)

coverage: ## measure line coverage, and fail below 95% of engine/ or 85% of cli/
	rm -rf $(BUILD)/coverage
	$(BRIEFLY) $(MAKE) BUILD=$(BUILD)/coverage CC=gcc CFLAGS='-Og --coverage' test
	gcovr $(BUILD)/coverage -f engine/ --fail-under-line 95
	gcovr $(BUILD)/coverage -f cli/ --fail-under-line 85

mutants: ## break ten rules in turn, and see a test fail for each
	+tests/scripts/mutants.sh

cluster: all ## check that shards under GNU Parallel add up
	tests/scripts/cluster.sh $(BUILD)/slither

install-check: dist ## install from the tarball and from a clone, and use both
	+tests/scripts/install.sh $(TARBALL)

# ---- Benchmarks ----

$(BUILD)/bench-speed: $(call objects,tests/bench/workloads.c)
$(BUILD)/bench-%: $(call objects,tests/bench/%.c tests/bench/harness.c) $(ENGINE_OBJECTS)
	$(LINK) -o $@ $^ -lm $(LDLIBS)

bench: $(BUILD)/bench-speed $(BUILD)/slither ## speed, beside stockfish and fairy-stockfish
	PATH="$(abspath $(BUILD)):$$PATH" $<

strength: $(BUILD)/bench-strength ## matches between the bots' levels
	$<

tune: $(BUILD)/bench-tune ## tune the evaluation for RULES=name with BOT=search:NODES
	$< $(RULES) $(BOT)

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

-include $(wildcard $(BUILD)/*.d $(BUILD)/*/*.d $(BUILD)/*/*/*.d)
