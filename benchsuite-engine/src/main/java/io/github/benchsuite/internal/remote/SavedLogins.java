package io.github.benchsuite.internal.remote;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import io.github.benchsuite.internal.files.AtomicFile;
import io.github.benchsuite.internal.files.OwnerOnly;
import io.github.benchsuite.internal.message.UserError;
import io.github.benchsuite.internal.results.Json;
import io.github.benchsuite.internal.results.ResultsFile;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The file of a user's logins, which only that user can read. */
public record SavedLogins(Path file) {
  private static final int FORMAT = 1;

  /** One organisation on one server. */
  public record Login(String url, String org, boolean readOnly, String token) {
    public Login {
      requireNonNull(url, "url");
      requireNonNull(org, "org");
      requireNonNull(token, "token");
    }

    public Access.Secret secret() {
      return new Access.Secret(token, "the saved login of " + org);
    }

    public URI server() {
      return Access.serverAt(url, "The url of a saved login");
    }

    public boolean isLike(Login other) {
      return url.equals(other.url) && org.equals(other.org);
    }

    @Override
    public String toString() {
      return org + " at " + url;
    }
  }

  private record Content(int format, List<Login> logins) {
    Content {
      logins = List.copyOf(logins);
    }
  }

  /** The one in use comes first. */
  public List<Login> all() {
    if (!Files.exists(file)) {
      return List.of();
    }
    try {
      return ResultsFile.read(file, file.toString(), Content.class, FORMAT).logins();
    } catch (ResultsFile.Damaged e) {
      // Its message may quote a token.
      throw new UserError(file + " is damaged. Remove it, and sign in again with auth login.");
    }
  }

  public Optional<Login> currentAt(URI server) {
    return all().stream().filter(login -> login.server().equals(server)).findFirst();
  }

  /** Makes it the one in use, in the place of any for the same organisation. */
  public void use(Login login) {
    write(Stream.concat(Stream.of(login), others(login)).toList());
  }

  public void forget(Login login) {
    write(others(login).toList());
  }

  private Stream<Login> others(Login login) {
    return all().stream().filter(other -> !other.isLike(login));
  }

  private void write(List<Login> logins) {
    AtomicFile.write(
        file, Json.write(new Content(FORMAT, logins)).getBytes(UTF_8), OwnerOnly.file());
  }
}
