package io.github.benchsuite.internal.cli;

import io.github.benchsuite.internal.message.UserError;
import io.github.benchsuite.internal.remote.Access;
import io.github.benchsuite.internal.remote.Queries;
import io.github.benchsuite.internal.remote.SavedLogins;
import java.net.URI;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** Which server a command asks. */
final class ServerOptions {
  final Access access = Access.in(System.getenv());

  @Option(
      names = "--url",
      paramLabel = "URL",
      description =
          "The server. Default: " + Access.URL_VARIABLE + ", or that of the login in use.")
  private @Nullable String url;

  /** The one that the user names outright, if any. */
  Optional<URI> named() {
    return Optional.ofNullable(url)
        .map(typed -> Access.serverAt(typed, "--url"))
        .or(access::server);
  }

  URI server() {
    return named()
        .or(() -> logins().stream().findFirst().map(SavedLogins.Login::server))
        .orElseThrow(
            () ->
                new UserError(
                    "No server is named. Give its address with --url, or in "
                        + Access.URL_VARIABLE
                        + "."));
  }

  /** The saved ones, as far as they are for a server that is named. The first is in use. */
  List<SavedLogins.Login> logins() {
    return access.logins().all().stream()
        .filter(login -> named().map(login.server()::equals).orElse(true))
        .toList();
  }

  Queries queries() {
    return new Queries(access.connect(server()));
  }
}
