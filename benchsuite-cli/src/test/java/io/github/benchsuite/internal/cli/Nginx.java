package io.github.benchsuite.internal.cli;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.KeyStore;
import java.util.Base64;
import java.util.List;
import java.util.stream.Stream;

/** A real nginx on loopback, with the manual's configuration and a certificate of its own. */
record Nginx(Process process, int port, Path trustStore) implements AutoCloseable {
  static final String PASSWORD = "changeit";
  private static final Path PROGRAM = Path.of("/usr/sbin/nginx");

  static boolean isInstalled() {
    return Files.isExecutable(PROGRAM);
  }

  static Nginx before(int serverPort, Jar jar) throws Exception {
    Path folder = jar.folder();
    Path store = makeCertificate(jar);
    int port = freePort();
    String server =
        Files.readString(Path.of("../docs/server.md"))
            .replaceFirst("(?s).*```nginx(.*?)```.*", "$1")
            .replace("listen 443", "listen 127.0.0.1:" + port)
            .replace(":8080", ":" + serverPort)
            .replace("/etc/ssl", folder.toString());
    String buffers =
        Stream.of("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
            .map(kind -> kind + "_temp_path " + kind + ";")
            .collect(joining());
    Files.writeString(
        folder.resolve("nginx.conf"),
        "daemon off; master_process off; pid nginx.pid; error_log stderr notice; events {} http { access_log off; "
            + buffers
            + server
            + "}");
    Jar.Running nginx =
        jar.startProgram(
            List.of(
                PROGRAM.toString(), "-e", "stderr", "-p", folder.toString(), "-c", "nginx.conf"));
    // It logs this once it listens.
    nginx.awaitText("RLIMIT_NOFILE");
    return new Nginx(nginx.process(), port, store);
  }

  @Override
  public void close() {
    process.destroyForcibly();
  }

  /** It lies below the range from which the system hands out ports, so no other test gets it. */
  private static int freePort() {
    for (int port = 18_443; ; port++) {
      try (ServerSocket free = new ServerSocket(port, 0, InetAddress.getLoopbackAddress())) {
        return free.getLocalPort();
      } catch (IOException taken) {
        assertThat(port).isLessThan(19_000);
      }
    }
  }

  private static Path makeCertificate(Jar jar) throws Exception {
    Path file = jar.folder().resolve("bench.p12");
    String keytool =
        "keytool -genkeypair -alias bench -keyalg EC -dname CN=bench -ext san=ip:127.0.0.1 -keystore bench.p12 -storepass "
            + PASSWORD;
    assertThat(jar.startProgram(List.of("sh", "-c", keytool)).await().exitCode()).isZero();
    KeyStore store = KeyStore.getInstance(file.toFile(), PASSWORD.toCharArray());
    writePem(
        file.resolveSibling("bench.pem"),
        "CERTIFICATE",
        store.getCertificate("bench").getEncoded());
    writePem(
        file.resolveSibling("bench.key"),
        "PRIVATE KEY",
        store.getKey("bench", PASSWORD.toCharArray()).getEncoded());
    return file;
  }

  private static void writePem(Path file, String kind, byte[] content) throws IOException {
    Files.writeString(
        file,
        "-----BEGIN %1$s-----\n%2$s\n-----END %1$s-----\n"
            .formatted(kind, Base64.getMimeEncoder().encodeToString(content)));
  }
}
