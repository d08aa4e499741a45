# Slither. "make help" lists the targets; everything built goes to $(BUILD).

BUILD ?= build
CFLAGS ?= -O2 -g
PKG_CONFIG ?= pkg-config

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
TEST_SOURCES := $(wildcard $(patsubst %,tests/%/*.c,support engine cli terminal))
C_FILES := $(wildcard engine/*.[ch] engine/*/*.[ch] cli/*.[ch] cli/*/*.[ch] tests/*/*.[ch] docs/*/*.c)

objects = $(patsubst %.c,$(BUILD)/%.o,$(1))
ENGINE_OBJECTS := $(call objects,$(ENGINE_SOURCES)) $(BUILD)/variants.o
CLI_OBJECTS := $(call objects,$(CLI_SOURCES))
TEST_OBJECTS := $(call objects,$(TEST_SOURCES))
AFTER_DEPS := $(filter deps dev-deps,$(MAKECMDGOALS))

.DELETE_ON_ERROR:
.SECONDARY:
.PHONY: all play deps dev-deps test sanitize bench strength tune lint format clean help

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

# ---- Packages ----

PACKAGES := gcc libc6-dev pkg-config libreadline-dev libncurses-dev libjansson-dev check
DEV_PACKAGES := clang clang-format clang-tidy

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

SANITIZE := -O1 -g -fsanitize=address,undefined -fno-sanitize-recover=all

$(BUILD)/run-tests: $(TEST_OBJECTS) $(ENGINE_OBJECTS)
	$(LINK) -o $@ $^ $(TEST_LIBS) $(LDLIBS)

test: $(BUILD)/run-tests $(BUILD)/slither ## run the tests; CK_RUN_SUITE=name picks one file's
	$(BUILD)/run-tests

sanitize: ## run them under AddressSanitizer and UBSan
	$(MAKE) BUILD=$(BUILD)/asan CFLAGS='$(SANITIZE)' test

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
	@sed -n 's/^\([a-z-]*\):.*## /\1:/p' Makefile | awk -F: '{ printf "  %-12s %s\n", $$1, $$2 }'

-include $(wildcard $(BUILD)/*.d $(BUILD)/*/*.d $(BUILD)/*/*/*.d)
