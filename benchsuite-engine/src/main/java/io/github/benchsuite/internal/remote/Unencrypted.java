package io.github.benchsuite.internal.remote;

import io.github.benchsuite.internal.message.UserError;
import java.net.URI;

/** A key would cross a network in clear. Unlike trouble with the server, this fails a build. */
public final class Unencrypted extends UserError {
  static final String ALLOWING_VARIABLE = "BENCHSUITE_ALLOW_HTTP";

  private static final long serialVersionUID = 1;

  Unencrypted(URI server) {
    super(
        "A key would travel unencrypted between this machine and "
            + server
            + ". Use https, or set "
            + ALLOWING_VARIABLE
            + "=1 if you trust the network.");
  }
}
