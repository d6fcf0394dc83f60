package io.github.benchsuite.internal.remote;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.benchsuite.internal.message.Printable;
import io.github.benchsuite.internal.message.Quantities;
import io.github.benchsuite.internal.message.UserError;
import io.github.benchsuite.internal.protocol.Address;
import io.github.benchsuite.internal.protocol.Limits;
import io.github.benchsuite.internal.protocol.Listing;
import io.github.benchsuite.internal.protocol.Problem;
import io.github.benchsuite.internal.protocol.Receipt;
import io.github.benchsuite.internal.results.Json;
import java.io.UncheckedIOException;
import java.net.URI;
import java.net.URLEncoder;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/** Speaks the API of one server. A refusal becomes an error in the server's own words. */
public final class Connection {
  private static final Duration TO_WRITE = Duration.ofSeconds(45);
  private static final Duration TO_READ = Duration.ofMinutes(2);
  private static final int SLOWEST_BYTES_PER_SECOND = 100_000;
  private static final String JSON = "application/json";

  private final URI server;
  private final Optional<Access.Secret> secret;
  private final Transport transport;

  Connection(URI server, Transport transport, Optional<Access.Secret> secret) {
    this.server = server;
    this.secret = secret;
    this.transport = transport;
  }

  public URI server() {
    return server;
  }

  /** Returns the address of a run's page on the dashboard. */
  public URI pageOf(String slug, String run) {
    return URI.create(server + Address.ofRun(slug, run));
  }

  public <T> T get(String path, Class<T> type) {
    return read(download(path), text -> Json.read(text, type));
  }

  public byte[] download(String path) {
    return accepted(transport.send(request(path).timeout(TO_READ).build()));
  }

  /** The items of a list, up to a number. Each page is fetched when its first item is needed. */
  public <T> Stream<T> list(String path, long most, Class<T> type) {
    String first = path + (path.contains("?") ? "&" : "?") + "limit=" + Math.min(most, Limits.PAGE);
    return Stream.iterate(
            Optional.of(page(first, type)),
            Optional::isPresent,
            last ->
                last.map(Listing::next)
                    .map(next -> page(first + "&after=" + URLEncoder.encode(next, UTF_8), type)))
        .flatMap(page -> page.orElseThrow().items().stream())
        .limit(most);
  }

  public Receipt put(String path, Object body) {
    return send("PUT", path, JSON, Json.inOneLine(body).getBytes(UTF_8));
  }

  public Receipt send(String method, String path, String contentType, byte[] body) {
    if (body.length > Limits.BODY_BYTES) {
      throw new UserError(
          path
              + " has "
              + Quantities.bytes(body.length)
              + ", and a server takes up to "
              + Quantities.bytes(Limits.BODY_BYTES)
              + " at once. Record less, or split the run.");
    }
    return read(
        accepted(exchange(method, path, contentType, body)),
        text -> Json.read(text, Receipt.class));
  }

  public void delete(String path) {
    accepted(transport.send(request(path).timeout(TO_WRITE).DELETE().build()));
  }

  HttpResponse<byte[]> exchange(String method, String path, String contentType, byte[] body) {
    return transport.send(
        request(path)
            .timeout(TO_WRITE.plusSeconds(body.length / SLOWEST_BYTES_PER_SECOND))
            .header("Content-Type", contentType)
            .method(method, HttpRequest.BodyPublishers.ofByteArray(body))
            .build());
  }

  /** The body of a response, unless it is a refusal. */
  byte[] accepted(HttpResponse<byte[]> response) {
    int status = response.statusCode();
    if (status / 100 == 2) {
      return response.body();
    }
    Optional<String> target = response.headers().firstValue("Location");
    if (status / 100 == 3 && target.isPresent()) {
      throw new Unavailable(
          server
              + " redirects to "
              // The query of a sign-in page can hold a session's secrets.
              + Printable.withoutControls(target.get().replaceFirst("[?#].*", ""))
              + ", and a key follows no redirect. If the server is there, use that address.");
    }
    if (status == 407) {
      throw new Unavailable(
          transport
              + " needs the right user and password for that proxy. Give them in its <proxy> in settings.xml, or as -D"
              + server.getScheme()
              + ".proxyUser and -D"
              + server.getScheme()
              + ".proxyPassword.");
    }
    Optional<Problem> problem = problemIn(response);
    if (problem.isEmpty()) {
      throw new Unavailable(
          transport
              + " answered with the status "
              + status
              + ", and not as a benchsuite server does. Check the address, and any proxy before it.");
    }
    String why = problem.get().errorDescription();
    if (status == 401 || status == 403) {
      throw new Unavailable(
          server
              + " refused "
              + secret.map(Access.Secret::source).orElse("the request")
              + ". "
              + why);
    }
    throw status >= 429
        ? new Unavailable(server + " cannot serve now. " + why)
        : new UserError(why);
  }

  static Optional<Problem> problemIn(HttpResponse<byte[]> response) {
    return parse(response.body(), text -> Json.read(text, Problem.class));
  }

  <T> T read(byte[] body, Function<String, T> parser) {
    return parse(body, parser)
        .orElseThrow(
            () ->
                new Unavailable(
                    server + " answered, but not as a benchsuite server does. Check the address."));
  }

  private static <T> Optional<T> parse(byte[] body, Function<String, T> parser) {
    try {
      return Optional.ofNullable(parser.apply(new String(body, UTF_8)));
    } catch (UncheckedIOException notOurs) {
      return Optional.empty();
    }
  }

  @SuppressWarnings("unchecked") // Jackson was given the type of the items.
  private <T> Listing<T> page(String path, Class<T> type) {
    return read(download(path), text -> (Listing<T>) Json.read(text, Listing.class, type));
  }

  private HttpRequest.Builder request(String path) {
    HttpRequest.Builder request = transport.request(server.getRawPath() + path);
    secret.ifPresent(known -> request.header("Authorization", "Bearer " + known.value()));
    return request;
  }
}
