package io.github.benchsuite.internal.remote;

import static java.util.Objects.requireNonNullElse;

import io.github.benchsuite.internal.message.Quantities;
import java.io.IOException;
import java.net.ConnectException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.channels.UnresolvedAddressException;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.apache.commons.lang3.exception.ExceptionUtils;

/** Gets a request to the server, with retries. That is safe, as the server takes nothing twice. */
final class Transport {
  private static final Duration FIRST_PAUSE = Duration.ofMillis(250);

  /**
   * A restart takes about this long, and a build should not wait much longer for a server that is
   * down.
   */
  private static final Duration PATIENCE = Duration.ofSeconds(8);

  /** A server that asks for a pause is there, and worth waiting for. */
  private static final Duration PATIENCE_WITH_THE_RATE = Duration.ofMinutes(2);

  private static final Set<Integer> PASSING = Set.of(500, 502, 503, 504);
  private static final int TOO_MANY_REQUESTS = 429;

  // It follows no redirect, which would take the secret along.
  private final HttpClient client =
      HttpClient.newBuilder()
          .version(HttpClient.Version.HTTP_1_1)
          .connectTimeout(Duration.ofSeconds(5))
          .build();
  private final URI server;

  Transport(URI server) {
    this.server = server;
  }

  /** Returns the last response, whatever its status. */
  HttpResponse<byte[]> send(HttpRequest request) {
    long start = System.nanoTime();
    try {
      for (Duration pause = FIRST_PAUSE;
          ;
          pause = Collections.min(List.of(pause.multipliedBy(2), PATIENCE))) {
        try {
          HttpResponse<byte[]> response = sendOnce(request);
          boolean again =
              response.statusCode() == TOO_MANY_REQUESTS
                  ? hasTime(start, pause, PATIENCE_WITH_THE_RATE)
                  : PASSING.contains(response.statusCode()) && hasTime(start, pause, PATIENCE);
          if (!again) {
            return response;
          }
        } catch (IOException e) {
          if (!hasTime(start, pause, PATIENCE)) {
            throw new Unavailable("Could not reach " + server + ": " + causeOf(e) + ".");
          }
        }
        Thread.sleep(pause.toMillis());
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new Unavailable("A request to " + server + " was interrupted.");
    }
  }

  /** The client's own timeout ends with the headers, and would let a body take for ever. */
  private HttpResponse<byte[]> sendOnce(HttpRequest request)
      throws IOException, InterruptedException {
    Duration limit = request.timeout().orElseThrow();
    Future<HttpResponse<byte[]>> response =
        client.sendAsync(request, HttpResponse.BodyHandlers.ofByteArray());
    try {
      return response.get(limit.toMillis(), TimeUnit.MILLISECONDS);
    } catch (ExecutionException e) {
      throw e.getCause() instanceof IOException cause ? cause : new IOException(e.getCause());
    } catch (TimeoutException e) {
      throw new IOException("it did not answer within " + Quantities.duration(limit), e);
    } finally {
      response.cancel(true);
    }
  }

  private static boolean hasTime(long startNanos, Duration pause, Duration patience) {
    return System.nanoTime() - startNanos + pause.toNanos() < patience.toNanos();
  }

  /** The client gives the two commonest failures no message. */
  private static String causeOf(IOException e) {
    if (e instanceof ConnectException) {
      return ExceptionUtils.indexOfType(e, UnresolvedAddressException.class) >= 0
          ? "no host has that name"
          : "nothing takes a connection there";
    }
    return requireNonNullElse(e.getMessage(), e.toString());
  }
}
