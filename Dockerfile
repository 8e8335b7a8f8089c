# docker build --build-arg VERSION=v1.2.3 -t purser .
# The image holds the program and nothing of yours. docs/running.md says how to give it a home and its secrets.

FROM --platform=$BUILDPLATFORM golang:1.26-alpine AS build
WORKDIR /src
COPY go.mod go.sum ./
RUN go mod download
COPY . .
ARG TARGETOS TARGETARCH VERSION=dev
RUN CGO_ENABLED=0 GOOS=$TARGETOS GOARCH=$TARGETARCH \
    go build -trimpath -ldflags "-s -w -X main.version=$VERSION" -o /out/purser ./cmd/purser
RUN scripts/licenses /out/licenses

# Alpine brings the root certificates, and wget for health checks.
FROM alpine:3.22
COPY --from=build /out/purser /usr/local/bin/purser
COPY --from=build /out/licenses /usr/share/doc/purser/licenses
COPY LICENSE NOTICE /usr/share/doc/purser/
# The audit log names whoever runs a command by USER, if their id has no name.
ENV PURSER_HOME=/var/lib/purser USER=purser
USER 65532:65532
EXPOSE 8402
ENTRYPOINT ["purser"]
# Only you know who ends TLS, so serving beyond loopback takes your own flags.
CMD ["--help"]
