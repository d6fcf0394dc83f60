package io.github.benchsuite.internal.remote;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.benchsuite.internal.host.HttpProxy;
import io.github.benchsuite.internal.message.Credentials;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.net.URI;
import java.security.SecureRandom;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Only loopback is ever connected to. A name under .invalid goes no further than the proxy. */
class ConnectionTest {
  private static final String KEY = Credentials.create(new SecureRandom());
  private static final String LOGIN = "Proxy-Authorization: Basic YW5uOnB3";

  private final List<String> heard = new CopyOnWriteArrayList<>();
  private ServerSocket listener;

  @BeforeEach
  void listen() throws IOException {
    listener = new ServerSocket(0, 0, InetAddress.getLoopbackAddress());
  }

  @AfterEach
  void stop() throws IOException {
    listener.close();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "http://bench.invalid",
        "http://localhost.invalid",
        "http://127.0.0.1.invalid",
        "http://192.0.2.1"
      })
  void aKeyIsNeitherSentNorFetchedOverPlainHttpUnlessThatIsAllowed(String address) {
    URI server = URI.create(address);

    assertThatThrownBy(() -> access("0").connect(server))
        .hasMessageContainingAll(address, "BENCHSUITE_ALLOW_HTTP=1");
    assertThatThrownBy(() -> new DeviceLogin(access(""), server)).isInstanceOf(Unencrypted.class);
    assertThat(access("1").connect(server).server()).isEqualTo(server);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "https://bench.invalid",
        "http://localhost:1",
        "http://127.0.0.2",
        "http://[::1]:1"
      })
  void httpsAndLoopbackNeedNoPermission(String address) {
    assertThat(access("").connect(URI.create(address)).server()).hasToString(address);
  }

  @Test
  void aRedirectIsReportedAndNotFollowedAndLoopbackGetsNoProxy() {
    answer("308 Moved\r\nLocation: https://new.invalid/x?session=1");

    assertThatThrownBy(() -> access("").connect(here("http")).download("/x"))
        .hasMessageContaining("redirects to https://new.invalid/x, ");
    assertThat(heard).contains("GET /x HTTP/1.1").doesNotContain(LOGIN);
  }

  @Test
  void aProxyGetsItsLoginAndPassesTheKeyOn() {
    answer("200 OK");

    access("1").connect(URI.create("http://bench.invalid")).download("/x");

    assertThat(heard)
        .contains("GET http://bench.invalid/x HTTP/1.1", LOGIN, "Authorization: Bearer " + KEY);
  }

  @Test
  void aProxyThatRefusesATunnelIsNamedAndHasNotSeenTheKey() {
    answer("407 Who\r\nProxy-Authenticate: Basic realm=\"x\"");

    assertThatThrownBy(() -> access("").connect(URI.create("https://bench.invalid")).download("/x"))
        .hasMessageContainingAll(
            "through the proxy", ":" + listener.getLocalPort(), "user and password");
    assertThat(heard)
        .contains("CONNECT bench.invalid:443 HTTP/1.1")
        .noneMatch(line -> line.contains(KEY));
  }

  @Test
  void aConnectTimeoutIsTriedAgain() throws IOException {
    // Nobody answers the handshake, which counts as connecting.
    Transport transport = new Transport(here("https"), Optional.empty(), Duration.ofMillis(500));

    assertThatThrownBy(
            () -> transport.send(transport.request("/").timeout(Duration.ofMinutes(1)).build()))
        .hasMessageContaining("timed out");

    listener.setSoTimeout(10_000);
    for (int attempt = 0; attempt < 2; attempt++) {
      listener.accept().close();
    }
  }

  private Access access(String allowHttp) {
    HttpProxy proxy =
        new HttpProxy(
            (InetSocketAddress) listener.getLocalSocketAddress(), Optional.of("ann"), "pw");
    return new Access(
        Map.of(Credentials.KEY_VARIABLE, KEY, "BENCHSUITE_ALLOW_HTTP", allowHttp),
        Optional::empty,
        server -> Optional.of(proxy));
  }

  private URI here(String scheme) {
    return URI.create(scheme + "://localhost:" + listener.getLocalPort());
  }

  /** Answers one request. */
  private void answer(String head) {
    new Thread(
            () -> {
              try (Socket caller = listener.accept()) {
                new BufferedReader(new InputStreamReader(caller.getInputStream(), UTF_8))
                    .lines()
                    .takeWhile(line -> !line.isEmpty())
                    .forEach(heard::add);
                caller
                    .getOutputStream()
                    .write(("HTTP/1.1 " + head + "\r\nContent-Length: 0\r\n\r\n").getBytes(UTF_8));
              } catch (IOException e) {
                throw new UncheckedIOException(e);
              }
            })
        .start();
  }
}
