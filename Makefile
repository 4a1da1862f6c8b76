# Every target fetches what it needs, and keeps it under the user's cache directory.

VERSION ?= $(shell git describe --tags --always --dirty 2>/dev/null || echo devel)
PREFIX  ?= /usr/local
CACHE   ?= $(or $(XDG_CACHE_HOME),$(HOME)/.cache)/slipway

export CGO_ENABLED := 0
ARCH      := $(shell go env GOARCH)
OS        := $(shell go env GOOS)
LDFLAGS   := -s -w -X github.com/slipway-k8s/slipway/internal/cli.Version=$(VERSION)
BUILD     := go build -trimpath -ldflags '$(LDFLAGS)'
HOST_CMDS := ./cmd/nodeup ./cmd/protokube ./cmd/channels
# -trimpath is part of the build cache's key, so everything that compiles has it.
TEST      := go test -trimpath

GOLANGCI_VERSION := v2.15.0
GOLANGCI         := $(CACHE)/golangci-lint-$(GOLANGCI_VERSION)/golangci-lint
NFPM_VERSION     := v2.48.0
NFPM             := $(CACHE)/nfpm-$(NFPM_VERSION)/nfpm

FUZZ_TIME         ?= 5m
PLATFORMS         ?= linux-amd64 linux-arm64 darwin-amd64 darwin-arm64
SOURCE_DATE_EPOCH ?= $(shell git log -1 --format=%ct)
# Only GNU tar makes the same archive twice.
TAR               ?= $(if $(filter darwin,$(OS)),gtar,tar)

.PHONY: build demo up down test e2e e2e-slow lint bench microbench fuzz dist install clean bin/lab

# Hosts run Linux, so elsewhere their programs go in a folder of their own.
build:
	$(BUILD) -o bin/ ./cmd/slipway $(if $(filter linux,$(OS)),$(HOST_CMDS),./cmd/nodeup)
ifneq ($(OS),linux)
	GOOS=linux $(BUILD) -o bin/linux-$(ARCH)/ $(HOST_CMDS)
else
build: bin/lab
endif

bin/lab:
	$(BUILD) -o bin/ ./integration/cmd/lab

demo: build
	@examples/demo.sh

up: build
	bin/lab up -f examples/lab.yaml

down: bin/lab
	bin/lab down

# To cache results, Go looks again at every file that a test touched, which adds a third to the time.
test:
	$(TEST) -count 1 -p 4 ./...

e2e: build
	bin/lab prepare
	$(TEST) -tags e2e -count 1 -p 1 -timeout 25m -v ./integration/e2e/...

e2e-slow: build
	bin/lab prepare
	$(TEST) -tags e2e,slow -count 1 -p 1 -timeout 4h -v -run '^TestSlow' ./integration/offline ./integration/e2e/...

lint: $(GOLANGCI)
	go vet -trimpath -tags e2e,slow ./...
	GOFLAGS="$$(go env GOFLAGS) -trimpath" $(GOLANGCI) run
	GOOS=darwin GOARCH=arm64 $(BUILD) -o /dev/null ./cmd/slipway

$(GOLANGCI):
	GOBIN=$(@D) go install -trimpath github.com/golangci/golangci-lint/v2/cmd/golangci-lint@$(GOLANGCI_VERSION)

bench: build
	$(BUILD) -o bin/ ./integration/bench
	bin/bench $(BENCH_FLAGS)

microbench:
	$(TEST) -run '^$$' -bench . -benchmem ./...

# Go fuzzes one test at a time.
fuzz:
	grep -ro --include '*_test.go' '^func Fuzz[A-Za-z]*' . | while IFS=': ' read -r file _ name; do \
		$(TEST) -run '^$$' -fuzz "^$$name\$$" -fuzztime $(FUZZ_TIME) "$$(dirname $$file)" || exit; \
	done

dist: $(NFPM)
	VERSION='$(VERSION)' LDFLAGS='$(LDFLAGS)' PLATFORMS='$(PLATFORMS)' NFPM='$(NFPM)' TAR='$(TAR)' \
		SOURCE_DATE_EPOCH='$(SOURCE_DATE_EPOCH)' packaging/dist.sh

$(NFPM):
	GOBIN=$(@D) go install -trimpath github.com/goreleaser/nfpm/v2/cmd/nfpm@$(NFPM_VERSION)

# slipway finds the hosts' programs beside itself.
install: build
	install -d "$(DESTDIR)$(PREFIX)/bin" "$(DESTDIR)$(PREFIX)/lib/slipway"
	cp -Rf bin/slipway $(if $(filter linux,$(OS)),$(HOST_CMDS:./cmd/%=bin/%),bin/nodeup bin/linux-$(ARCH)) "$(DESTDIR)$(PREFIX)/lib/slipway/"
	ln -sf ../lib/slipway/slipway ../lib/slipway/nodeup "$(DESTDIR)$(PREFIX)/bin/"
ifeq ($(OS),linux)
	ln -sf ../lib/slipway/channels "$(DESTDIR)$(PREFIX)/bin/"
endif

clean:
	rm -rf bin dist
