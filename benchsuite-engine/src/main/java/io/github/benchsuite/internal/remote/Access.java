package io.github.benchsuite.internal.remote;

import static java.util.Objects.requireNonNullElse;

import io.github.benchsuite.internal.host.Host;
import io.github.benchsuite.internal.host.HttpProxy;
import io.github.benchsuite.internal.message.Credentials;
import io.github.benchsuite.internal.message.Literals;
import io.github.benchsuite.internal.message.UserError;
import io.github.benchsuite.internal.protocol.Address;
import io.github.benchsuite.internal.settings.Setting;
import io.github.benchsuite.internal.settings.Settings;
import java.net.URI;
import java.net.URISyntaxException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Finds the server, the way there, and the secret for it. Every connection is made here.
 *
 * @param ofMaven the password of the server in Maven's settings.xml
 * @param proxyOfMaven the proxy that Maven would use for an address
 */
public record Access(
    Map<String, String> environment,
    Supplier<Optional<String>> ofMaven,
    Function<URI, Optional<HttpProxy>> proxyOfMaven) {
  public static final String URL_VARIABLE = "BENCHSUITE_URL";
  private static final String MAVEN_SERVER = "benchsuite";
  private static final String NO_INGEST_VARIABLE = "BENCHSUITE_NO_INGEST";

  private static final Duration TO_CONNECT = Duration.ofSeconds(10);
  private static final Pattern LOOPBACK = Pattern.compile("localhost|127(\\.\\d+){3}|\\[[0:]+1]");

  /** A secret, and where it came from. */
  public record Secret(String value, String source) {
    @Override
    public String toString() {
      return source;
    }
  }

  public static Access of(Host host) {
    return new Access(host.environment(), host::serverKey, host::proxyFor);
  }

  /** Returns the access of a program that has no settings of a build tool. */
  public static Access in(Map<String, String> environment) {
    return new Access(environment, Optional::empty, server -> Optional.empty());
  }

  /** The server that the environment names. Nothing is sent without one. */
  public Optional<URI> server() {
    return variable(URL_VARIABLE).map(typed -> serverAt(typed, URL_VARIABLE));
  }

  /** The server that goals use by themselves, unless there is none or it is to be left alone. */
  public Optional<URI> serverUnlessOff(Settings settings) {
    return isOff(settings) ? Optional.empty() : server();
  }

  /** Whether the settings or the environment say to leave the server alone. */
  public boolean isOff(Settings settings) {
    return settings.get(Setting.NO_INGEST) || isOn(NO_INGEST_VARIABLE);
  }

  public SavedLogins logins() {
    Path home = Path.of(variable("HOME").orElse(System.getProperty("user.home")));
    Path config = variable("XDG_CONFIG_HOME").map(Path::of).orElse(home.resolve(".config"));
    return new SavedLogins(config.toAbsolutePath().resolve("benchsuite/credentials.json"));
  }

  /** The first that there is. A saved login counts only for the server that issued it. */
  public Secret secretFor(URI server) {
    Secret secret =
        Stream.of(Credentials.KEY_VARIABLE, Credentials.TOKEN_VARIABLE)
            .flatMap(name -> variable(name).map(value -> new Secret(value, name)).stream())
            .findFirst()
            .or(
                () ->
                    ofMaven
                        .get()
                        .filter(value -> !value.isBlank())
                        .map(
                            value ->
                                new Secret(
                                    value.strip(),
                                    "the server " + MAVEN_SERVER + " in settings.xml")))
            .or(() -> logins().currentAt(server).map(SavedLogins.Login::secret))
            .orElseThrow(
                () ->
                    new Unavailable(
                        "There is no key for "
                            + server
                            + ". Set "
                            + Credentials.KEY_VARIABLE
                            + ", or sign in with the jar's auth login."));
    if (!Credentials.isOne(secret.value())) {
      throw new Unavailable(
          "What "
              + secret.source()
              + " holds is no key. Give it the whole line that admin create-key printed, without quotes.");
    }
    return secret;
  }

  public Connection connect(URI server) {
    return connect(server, Optional.of(secretFor(server)));
  }

  /** Connects with a given secret, or without one in order to get one. */
  public Connection connect(URI server, Optional<Secret> secret) {
    return new Connection(server, transportTo(server), secret);
  }

  /** Returns the way to any server that is to get a secret. It refuses plain HTTP. */
  public Transport transportTo(URI server) {
    if (LOOPBACK.matcher(server.getHost()).matches()) {
      // A proxy would take the key off this machine, and would reach its own loopback.
      return new Transport(server, Optional.empty(), TO_CONNECT);
    }
    if (server.getScheme().equals("http") && !isOn(Unencrypted.ALLOWING_VARIABLE)) {
      throw new Unencrypted(server);
    }
    return new Transport(
        server, proxyOfMaven.apply(server).or(() -> HttpProxy.ofJvm(server)), TO_CONNECT);
  }

  /** Reads a server's address. It is never quoted, since a mistyped one may hold a secret. */
  public static URI serverAt(String typed, String source) {
    try {
      URI uri = new URI(typed.strip());
      String scheme = requireNonNullElse(uri.getScheme(), "").toLowerCase(Locale.ROOT);
      String path =
          requireNonNullElse(uri.getRawPath(), "").replaceFirst("(" + Address.API + ")?/*$", "");
      if (scheme.matches("https?")
          && uri.getHost() != null
          && uri.getPort() <= 0xFFFF
          && uri.getUserInfo() == null
          && uri.getQuery() == null
          && uri.getFragment() == null
          && Address.isSubPath(path)
          && !Credentials.areIn(path)) {
        return new URI(
            scheme, null, uri.getHost().toLowerCase(Locale.ROOT), uri.getPort(), path, null, null);
      }
    } catch (URISyntaxException e) {
      // It gets the same advice.
    }
    throw new UserError(
        source
            + " is no address of a server. Write it like https://bench.example.org, https://example.org/bench or http://localhost:8080, with no user, key or query.");
  }

  private boolean isOn(String name) {
    try {
      return variable(name).map(Literals::flag).orElse(false);
    } catch (IllegalArgumentException e) {
      throw new UserError(name + " is neither on nor off. " + e.getMessage());
    }
  }

  /** The value of a variable, unless it is blank. */
  public Optional<String> variable(String name) {
    return Optional.ofNullable(environment.get(name))
        .map(String::strip)
        .filter(value -> !value.isEmpty());
  }

  /** The environment is full of secrets. */
  @Override
  public String toString() {
    return "Access";
  }
}
