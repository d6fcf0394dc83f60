package io.github.benchsuite.internal.web;

import java.net.URI;

/**
 * Where a server listens.
 *
 * @param port 0 for any that is free
 * @param path what all its paths begin with, such as {@code /bench}, or empty text
 */
public record ListenAddress(String host, int port, String path) {
  URI uriWith(int boundPort) {
    return URI.create(
        "http://" + (host.contains(":") ? "[" + host + "]" : host) + ":" + boundPort + path);
  }
}
